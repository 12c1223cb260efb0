#include "model/syntax/functional/functionalformat.h"

#include "model/base/tr.h"
#include "model/syntax/functional/functionalparser.h"
#include "model/syntax/functional/spelling.h"
#include "model/syntax/owlformat.h"

namespace axiomat {
namespace {

constexpr std::size_t npos = std::string_view::npos;

void parsePrefixes(Cursor& cursor)
{
    while (cursor.peekWord() == "Prefix") {
        cursor.word();
        cursor.expect('(');
        const std::string_view name = cursor.peekWord();
        if (!name.ends_with(':'))
            cursor.failExpecting(Tr::tr("a prefix name with its colon"));
        cursor.word();
        cursor.expect('=');
        cursor.prefixes[std::string(name.substr(0, name.size() - 1))] = cursor.fullIri();
        cursor.expect(')');
    }
}

/// Reads `Ontology(` with its IRIs; gives the ontology's IRI and its version's.
std::pair<TermId, TermId> parseOpening(Cursor& cursor)
{
    if (cursor.peekWord() != "Ontology")
        cursor.failExpecting("“Ontology”");
    cursor.word();
    cursor.expect('(');
    const auto optionalIri = [&] {
        const std::size_t before = cursor.offset();
        if (cursor.peek() == '<' || cursor.peekWord().find(':') != npos)
            return parseFunctional(cursor, Sort::Iri).term;
        cursor.moveTo(before);
        return noTerm;
    };
    const TermId iri = optionalIri();
    return {iri, optionalIri()};
}

/// The offset of the quotation mark that closes a string; npos if none does.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    for (at = text.find('"', at + 1); at != npos; at = text.find('"', at + 1)) {
        if ((at - text.find_last_not_of('\\', at - 1)) % 2 == 1)
            break;
    }
    return at;
}

void addStatement(Outline& outline, std::string_view text, const Span& statement)
{
    outline.statements.push_back(statement);
    const std::string_view word = statement.in(text).substr(0, statement.in(text).find_first_of("( \t\r\n#"));
    if (word == "Import" || word == "Annotation")
        (word == "Import" ? outline.header.imports : outline.header.annotations).push_back(statement);
}

Header<std::string> headerText(const Structure& structure, const Terms& terms, Spelling& spelling)
{
    Header<std::string> header{"Ontology("};
    for (const TermId iri : {structure.iri, structure.versionIri}) {
        if (iri)
            append(header.name, '<', terms.text(iri), ">\n");
    }
    for (const TermId import : structure.imports)
        append(header.imports, "Import(<", terms.text(import), ">)\n");
    for (const Expression& annotation : structure.annotations) {
        spelling.appendFunctional(header.annotations, annotation);
        header.annotations += '\n';
    }
    return header;
}

class Functional : public OwlFormat {
public:
    Outline outline(std::string_view text) const override
    {
        Terms scratch;
        Cursor cursor(text, scratch);
        parsePrefixes(cursor);
        const std::size_t opening = cursor.offset();
        parseOpening(cursor);
        Outline outline{.directives = {{0, cursor.offset()}}, .closing = ")", .header = {{{opening, cursor.offset()}}}};
        int depth = 0;
        std::size_t begin = npos;
        for (std::size_t at = cursor.offset(); at < text.size(); at += at == npos ? 0 : 1) {
            const char c = text[at];
            if (c == '#' && (isSpace(text[at - 1]) || std::string_view("()>\"").find(text[at - 1]) != npos)) {
                const Span comment{at, at = std::min(text.find_first_of("\r\n", at), text.size())};
                if (begin != npos)
                    outline.comments.push_back(comment);
                continue;
            }
            if (begin == npos && !isSpace(c))
                begin = at;
            if (c == '"') {
                at = endOfString(text, at);
            } else if (c == '<') {
                at = text.find('>', at);
            } else if (c == '(') {
                ++depth;
            } else if (c == ')' && --depth == 0) {
                addStatement(outline, text, {std::exchange(begin, npos), at + 1});
            } else if (depth < 0) {
                outline.end = at;
                break;
            }
        }
        return outline;
    }

    Parsed parse(const Piece& piece, Terms& terms) const override
    {
        Cursor cursor(piece.text, terms, piece.hasCrLf);
        ParsedBuilder builder(terms, piece);
        parsePrefixes(cursor);
        const auto [iri, version] = parseOpening(cursor);
        builder.header(iri, version);
        while (!cursor.accept(')')) {
            if (const std::string_view word = cursor.peekWord(); word == "Import") {
                cursor.word();
                cursor.expect('(');
                builder.import(parseFunctional(cursor, Sort::Iri).term);
                cursor.expect(')');
            } else if (word == "Annotation") {
                for (const Expression& annotation : parseFunctionalAnnotations(cursor))
                    builder.annotate(annotation);
            } else {
                builder.add(parseFunctional(cursor, Sort::Axiom));
            }
        }
        cursor.expectEnd();
        return builder.finish(std::move(cursor.prefixes));
    }

    std::string boundary() const override { return "Declaration(Class(<" + std::string(boundaryIri) + ">))"; }

    Header<std::string> header(const Structure& header, const Fragment& fragment) const override
    {
        Spelling spelling(fragment.graph.terms(), fragment.prefixes, fragment.labelPrefix);
        return headerText(header, fragment.graph.terms(), spelling);
    }

protected:
    std::string writeAxioms(const std::vector<Axiom>& axioms, const Fragment& fragment) const override
    {
        Spelling spelling(fragment.graph.terms(), fragment.prefixes, fragment.labelPrefix);
        std::string out;
        for (const Axiom& axiom : axioms) {
            spelling.appendFunctional(out, axiom);
            out += '\n';
        }
        return out;
    }

    std::string writeDocument(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                              const Progress& progress) const override
    {
        std::string out;
        for (const auto& [name, space] : prefixes)
            append(out, "Prefix(", name, ":=<", space, ">)\n");
        Spelling spelling(terms, prefixes);
        const Header<std::string> header = headerText(structure, terms, spelling);
        append(out, '\n', header.name, header.imports, header.annotations);
        std::optional<TermId> group;
        for (const Axiom& axiom : structure.axioms) {
            progress.checkStop();
            const Expression* subject = axiom.is(Construct::Declaration) ? nullptr : subjectOf(axiom);
            if (const TermId next = subject ? subject->term : noTerm; std::exchange(group, next) != next)
                out += '\n';
            spelling.appendFunctional(out, axiom);
            out += '\n';
        }
        return std::move(out += ")\n");
    }
};

} // namespace

const Format& functionalFormat()
{
    static const Functional format;
    return format;
}

} // namespace axiomat
