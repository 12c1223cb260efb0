#include "model/syntax/owlxml/owlxmlformat.h"

#include "model/base/strings.h"
#include "model/syntax/functional/spelling.h"
#include "model/syntax/owlformat.h"
#include "model/syntax/owlxml/owlxmlreader.h"
#include "model/syntax/xml/xmlscanner.h"
#include "model/syntax/xml/xmltext.h"

#include <QRegularExpression>

namespace axiomat {
namespace {

using enum Construct;

/// Writes elements as Protégé lays them out. IRIs are never relative, so no xml:base can change them.
class Writer {
public:
    Writer(const Terms& terms, const Prefixes& prefixes, std::string labelPrefix = "genid")
        : m_terms(terms), m_prefixes(prefixes), m_spelling(terms, {}, std::move(labelPrefix))
    {
    }

    std::string out;

    void element(const Expression& expression, std::size_t depth = 1, bool bindsNamespace = false)
    {
        if (expression.is(KeyProperties))
            return children(expression.operands, depth);
        out.append(4 * depth, ' ');
        if (isLeaf(expression.construct))
            return leafElement(expression);
        append(out, '<', nameOf(expression.construct));
        if (bindsNamespace)
            appendXmlAttribute(out, "xmlns", owlNamespace);
        std::span<const Expression> operands = expression.operands;
        if (const std::string_view name = operandAttribute(expression.construct); !name.empty()) {
            const TermId value = operands[0].term;
            appendXmlAttribute(out, name, operands[0].is(Cardinality) ? std::to_string(value) : m_terms.text(value));
            operands = operands.subspan(1);
        }
        out += ">\n";
        children(expression.annotations, depth + 1);
        children(operands, depth + 1);
        append(out.append(4 * depth, ' '), "</", nameOf(expression.construct), ">\n");
    }

    void imports(const Structure& structure, std::string_view name = "Import")
    {
        for (const TermId import : structure.imports) {
            out += "    ";
            textElement(name, m_terms.text(import));
        }
    }

private:
    void textElement(std::string_view name, std::string_view text)
    {
        append(out, '<', name, '>');
        appendXmlText(out, text);
        append(out, "</", name, ">\n");
    }

    void children(std::span<const Expression> expressions, std::size_t depth)
    {
        for (const Expression& expression : expressions)
            element(expression, depth);
    }

    void leafElement(const Expression& expression)
    {
        if (expression.is(Literal))
            return literal(expression.term);
        const std::string_view iri = m_terms.text(expression.term);
        const std::string name = abbreviate(iri, m_prefixes);
        if (expression.is(Iri))
            return name.empty() ? textElement("IRI", iri) : textElement("AbbreviatedIRI", name);
        append(out, '<', nameOf(expression.construct));
        if (expression.is(AnonymousIndividual))
            appendXmlAttribute(out, "nodeID", m_spelling.labelOf(expression.term));
        else if (name.empty() || expression.is(Variable))
            appendXmlAttribute(out, "IRI", iri);
        else
            appendXmlAttribute(out, "abbreviatedIRI", name);
        out += "/>\n";
    }

    void literal(TermId term)
    {
        out += "<Literal";
        if (!m_terms.language(term).empty())
            appendXmlAttribute(out, "xml:lang", m_terms.language(term));
        else if (m_terms.datatype(term))
            appendXmlAttribute(out, "datatypeIRI", m_terms.text(m_terms.datatype(term)));
        appendXmlText(out += '>', m_terms.text(term));
        out += "</Literal>\n";
    }

    const Terms& m_terms;
    const Prefixes& m_prefixes;
    Spelling m_spelling;
};

std::string iriAttributes(const Structure& structure, const Terms& terms)
{
    std::string out;
    if (structure.iri)
        appendXmlAttribute(out += "\n    ", "ontologyIRI", terms.text(structure.iri));
    if (structure.versionIri)
        appendXmlAttribute(out += "\n    ", "versionIRI", terms.text(structure.versionIri));
    return out;
}

/// With "\n" line ends, as all that is written.
std::string withoutOntologyIris(std::string_view startTag)
{
    static const QRegularExpression attribute(R"(\s+(ontology|version)IRI\s*=\s*("[^"]*"|'[^']*')|\r)");
    return toQString(startTag).remove(attribute).toStdString();
}

class OwlXml : public OwlFormat {
public:
    Outline outline(std::string_view text) const override
    {
        Outline outline = outlineXml(text);
        for (const Span& element : std::exchange(outline.statements, {})) {
            const std::string_view name = findXmlRoot(element.in(text)).localName();
            (name == "Prefix" ? outline.directives : outline.statements).push_back(element);
            if (name == "Import" || name == "Annotation")
                (name == "Import" ? outline.header.imports : outline.header.annotations).push_back(element);
        }
        outline.header.name = {findXmlRoot(text).startTag};
        return outline;
    }

    Parsed parse(const Piece& piece, Terms& terms) const override { return readOwlXml(piece, terms); }

    std::string boundary() const override
    {
        std::string out;
        append(out, "<Declaration xmlns='", owlNamespace, "'><Class IRI='", boundaryIri, "'/></Declaration>");
        return out;
    }

    std::string madeExtensible(std::string_view text) const override { return withRootOpened(text); }

    Header<std::string> header(const Structure& header, const Fragment& fragment) const override
    {
        const Terms& terms = fragment.graph.terms();
        const XmlRoot root = findXmlRoot(fragment.prologue);
        std::string name = withoutOntologyIris(root.startTag.in(fragment.prologue));
        name.insert(name.size() - 1, iriAttributes(header, terms));
        const std::string_view prefix = root.name.substr(0, root.name.size() - root.localName().size());
        Writer imports(terms, fragment.prefixes);
        imports.imports(header, std::string(prefix) + "Import");
        return {std::move(name), std::move(imports.out), writeAxioms(header.annotations, fragment)};
    }

protected:
    std::string writeAxioms(const std::vector<Axiom>& axioms, const Fragment& fragment) const override
    {
        const XmlRoot root = findXmlRoot(fragment.prologue);
        Writer writer(fragment.graph.terms(), fragment.prefixes, fragment.labelPrefix);
        for (const Axiom& axiom : axioms)
            writer.element(axiom, 1, root.name != root.localName());
        return std::move(writer.out);
    }

    std::string writeDocument(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                              const Progress& progress) const override
    {
        Writer writer(terms, prefixes);
        std::string& out = writer.out;
        out = "<?xml version=\"1.0\"?>\n<Ontology";
        appendXmlAttribute(out, "xmlns", owlNamespace);
        append(out, iriAttributes(structure, terms), ">\n");
        for (const auto& [name, space] : prefixes) {
            appendXmlAttribute(out += "    <Prefix", "name", name);
            appendXmlAttribute(out, "IRI", space);
            out += "/>\n";
        }
        writer.imports(structure);
        for (const auto* parts : {&structure.annotations, &structure.axioms}) {
            for (const Expression& part : *parts) {
                progress.checkStop();
                writer.element(part);
            }
        }
        return std::move(out += "</Ontology>\n");
    }
};

} // namespace

const Format& owlXmlFormat()
{
    static const OwlXml format;
    return format;
}

} // namespace axiomat
