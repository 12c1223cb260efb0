#include "model/syntax/rdf/turtle.h"

#include "model/base/strings.h"
#include "model/syntax/rdf/layout.h"
#include "model/syntax/rdf/redland.h"
#include "model/syntax/rdf/turtlescanner.h"

namespace axiomat {
namespace {

void appendEscaped(std::string& out, std::string_view text, bool isIri)
{
    for (const char c : text) {
        const bool isControl = (c >= 0 && c < ' ') || c == 0x7f;
        if (!isControl && c != '"' && c != '\\' &&
            !(isIri && std::string_view(" <>{}|^`").find(c) != std::string_view::npos))
            out += c;
        else if (const std::size_t at = std::string_view("\n\r\t\"\\").find(c); !isIri && at != std::string_view::npos)
            append(out, '\\', "nrt\"\\"[at]);
        else
            append(out, "\\u00", "01234567"[c >> 4], "0123456789ABCDEF"[c & 15]);
    }
}

/// Writes Turtle or, without prefixes and nesting, N-Triples.
class Writer {
public:
    Writer(const RdfLayout& layout, Prefixes prefixes, const Fragment* fragment = nullptr)
        : m_layout(layout), m_terms(layout.terms()), m_prefixes(std::move(prefixes)), m_fragment(fragment)
    {
    }

    std::string out;

    void iri(std::string_view text)
    {
        out += '<';
        appendEscaped(out, m_fragment ? relativeTo(*m_fragment, text) : text, true);
        out += '>';
    }

    void statement(TermId subject)
    {
        const std::size_t lineStart = out.size();
        if (m_terms.isBlank(subject) && m_layout.labelOf(subject).empty()) {
            nested(subject, lineStart);
        } else {
            term(subject);
            out += ' ';
            properties(subject, std::min<std::size_t>(out.size() - lineStart, 40));
        }
        out += " .\n";
    }

    /// One line a triple, for a subject and the blank nodes that the layout nests in it.
    void flatStatements(TermId top, const std::string& labelPrefix)
    {
        std::vector<TermId> subjects{top};
        for (std::size_t index = 0; index < subjects.size(); ++index) {
            for (const Triple& triple : m_layout.statementsOf(subjects[index])) {
                for (const TermId each : {triple.subject, triple.predicate, triple.object}) {
                    if (m_terms.isBlank(each) && m_layout.labelOf(each).empty())
                        append(out, "_:", labelPrefix, 'n',
                               std::to_string(m_numbers.try_emplace(each, m_numbers.size() + 1).first->second));
                    else
                        term(each);
                    out += ' ';
                }
                out += ".\n";
                if (m_layout.isNested(triple.object))
                    subjects.push_back(triple.object);
            }
        }
    }

private:
    void term(TermId value)
    {
        if (m_terms.isBlank(value)) {
            append(out, "_:", m_layout.labelOf(value));
        } else if (m_terms.isIri(value)) {
            if (const std::string name = abbreviate(m_terms.text(value), m_prefixes); !name.empty())
                out += name;
            else
                iri(m_terms.text(value));
        } else {
            out += '"';
            appendEscaped(out, m_terms.text(value), false);
            out += '"';
            if (!m_terms.language(value).empty()) {
                append(out, '@', m_terms.language(value));
            } else if (m_terms.datatype(value)) {
                out += "^^";
                term(m_terms.datatype(value));
            }
        }
    }

    void newLine(std::size_t indent) { append(out, '\n', std::string(indent, ' ')); }

    void properties(TermId subject, std::size_t indent)
    {
        TermId predicate = noTerm;
        std::size_t objectIndent = 0;
        for (const Triple& triple : m_layout.statementsOf(subject)) {
            if (predicate != noTerm) {
                out += triple.predicate == predicate ? " ," : " ;";
                newLine(triple.predicate == predicate ? objectIndent : indent);
            }
            if (std::exchange(predicate, triple.predicate) != triple.predicate) {
                const std::size_t begin = out.size();
                if (predicate == "rdf:type"_term && !m_prefixes.contains("rdf"))
                    out += 'a';
                else
                    term(predicate);
                out += ' ';
                objectIndent = indent + std::min<std::size_t>(out.size() - begin, 40);
            }
            object(triple.object, objectIndent);
        }
    }

    void object(TermId value, std::size_t indent)
    {
        if (!m_layout.isNested(value))
            return term(value);
        const std::vector<TermId>* items = m_layout.listAt(value);
        if (!items)
            return nested(value, out.size() - indent);
        out += "( ";
        for (const TermId& item : *items) {
            if (&item != items->data())
                newLine(indent + 2);
            object(item, indent + 2);
        }
        newLine(indent);
        out += ')';
    }

    void nested(TermId node, std::size_t lineStart)
    {
        const std::size_t indent = out.size() - lineStart;
        out += "[ ";
        properties(node, indent + 2);
        newLine(indent);
        out += ']';
    }

    const RdfLayout& m_layout;
    const Terms& m_terms;
    Prefixes m_prefixes;
    const Fragment* m_fragment;
    std::unordered_map<TermId, std::size_t> m_numbers;
};

class Turtle : public Format {
public:
    Outline outline(std::string_view text) const override { return outlineTurtle(text); }
    std::vector<Span> partsOf(std::string_view statement) const override { return partsOfTurtle(statement, ';'); }
    std::vector<Span> valuesOf(std::string_view statement) const override { return partsOfTurtle(statement, ','); }
    Parsed parse(const Piece& piece, Terms& terms) const override
    {
        return parseWithRedland("turtle", piece, masksForTurtle(piece.text), terms);
    }

    std::string boundary() const override
    {
        std::string statement;
        append(statement, '<', boundaryIri, "> <", boundaryIri, "> \"\" .");
        return statement;
    }

    std::string statements(const Fragment& fragment) const override
    {
        const RdfLayout layout(fragment, true);
        Writer writer(layout, fragment.prefixes, &fragment);
        for (const RdfLayout::Entry& entry : layout.entries()) {
            if (!writer.out.empty())
                writer.out += '\n';
            writer.statement(entry.subject);
        }
        return std::move(writer.out);
    }

    Written document(const Ontology& ontology, const Progress& progress) const override
    {
        const RdfLayout layout(ontology.own(), true);
        const Prefixes prefixes = withStandardPrefixes(ontology.context().prefixes);
        Writer writer(layout, prefixes);
        for (const auto& [name, space] : prefixes) {
            append(writer.out, "@prefix ", name, ": ");
            writer.iri(space);
            writer.out += " .\n";
        }
        const std::string rule(65, '#');
        std::string_view section;
        for (const RdfLayout::Entry& entry : layout.entries()) {
            progress.checkStop();
            if (std::exchange(section, entry.section) != entry.section)
                append(writer.out, "\n", rule, "\n#    ", section, '\n', rule, '\n');
            writer.out += '\n';
            if (!section.empty() && layout.terms().isIri(entry.subject)) {
                writer.out += "###  ";
                appendEscaped(writer.out, layout.terms().text(entry.subject), true);
                writer.out += '\n';
            }
            writer.statement(entry.subject);
        }
        return {std::move(writer.out), ontology.own()};
    }
};

/// Read by the Turtle parser too, which unlike Redland's own for N-Triples keeps the case of language tags.
class NTriples : public Turtle {
public:
    std::string statements(const Fragment& fragment) const override
    {
        return lines(RdfLayout(fragment, true), fragment.labelPrefix, {});
    }

    Written document(const Ontology& ontology, const Progress& progress) const override
    {
        return {lines(RdfLayout(ontology.own(), true), {}, progress), ontology.own()};
    }

private:
    static std::string lines(const RdfLayout& layout, const std::string& labelPrefix, const Progress& progress)
    {
        Writer writer(layout, {});
        for (const RdfLayout::Entry& entry : layout.entries()) {
            progress.checkStop();
            writer.flatStatements(entry.subject, labelPrefix);
        }
        return std::move(writer.out);
    }
};

} // namespace

const Format& turtleFormat()
{
    static const Turtle format;
    return format;
}

const Format& nTriplesFormat()
{
    static const NTriples format;
    return format;
}

} // namespace axiomat
