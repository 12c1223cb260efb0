#include "model/syntax/rdf/rdfxml.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/syntax/rdf/layout.h"
#include "model/syntax/rdf/rdfxmlmasks.h"
#include "model/syntax/rdf/redland.h"
#include "model/syntax/xml/xmlscanner.h"
#include "model/syntax/xml/xmltext.h"

#include <span>

namespace axiomat {
namespace {

constexpr std::string_view rdfNamespace = knownNamespaces[0].iri;

/// Where the longest end of an IRI starts that is an XML name; npos if none is.
std::size_t nameStart(std::string_view iri)
{
    const auto startsName = [](char c) {
        return (c & 0x80) != 0 || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    };
    std::size_t start = std::string_view::npos;
    for (std::size_t at = iri.size(); at-- > 1;) {
        const char c = iri[at];
        if (startsName(c))
            start = at;
        else if ((c < '0' || c > '9') && c != '-' && c != '.')
            break;
    }
    return start;
}

class Writer {
public:
    /// `bound` are the prefixes that the root element declares.
    Writer(const RdfLayout& layout, Prefixes bound, const Fragment* fragment = nullptr)
        : m_layout(layout), m_terms(layout.terms()), m_bound(std::move(bound)), m_fragment(fragment)
    {
    }

    std::string out;
    /// The prefixes that were needed beyond those bound.
    Prefixes added;

    void element(TermId subject)
    {
        if (!m_fragment)
            return node(subject, 1);
        // In another's document, each element declares what the root does not.
        added.clear();
        const std::size_t begin = out.size();
        node(subject, 1);
        std::string declarations;
        for (const auto& [name, space] : added)
            appendXmlAttribute(declarations, "xmlns:" + name, space);
        if (m_fragment->prologue.find("xml:lang") != std::string_view::npos)
            appendXmlAttribute(declarations, "xml:lang", "");
        out.insert(out.find('>', begin) - (out[out.find('>', begin) - 1] == '/' ? 1 : 0), declarations);
    }

private:
    std::string prefixFor(std::string_view space)
    {
        for (const Prefixes* prefixes : {&m_bound, &added}) {
            for (const auto& [name, bound] : *prefixes) {
                if (bound == space && !name.empty())
                    return name;
            }
        }
        const auto* known = std::ranges::find(knownNamespaces, space, &KnownNamespace::iri);
        std::string name(known == knownNamespaces.end() ? "ns1" : known->prefix);
        for (int number = 1; m_bound.contains(name) || added.contains(name); ++number)
            name = "ns" + std::to_string(number);
        added[name] = space;
        return name;
    }

    std::string qualifiedName(TermId term)
    {
        const std::string_view iri = m_terms.text(term);
        const std::size_t start = nameStart(iri);
        if (start == std::string_view::npos)
            throw Error(
                Tr::tr("RDF/XML cannot hold the property %1, which does not end in an XML name.").arg(toQString(iri)));
        return (prefixFor(iri.substr(0, start)) + ':').append(iri.substr(start));
    }

    std::string rdfName(std::string_view name) { return (prefixFor(rdfNamespace) + ':').append(name); }

    /// Points at an IRI by the given attribute, or at a blank node by its label.
    void reference(std::string_view attribute, TermId term)
    {
        if (m_terms.isIri(term))
            appendXmlAttribute(out, rdfName(attribute),
                               m_fragment ? relativeTo(*m_fragment, m_terms.text(term)) : m_terms.text(term));
        else if (const std::string label = m_layout.labelOf(term); !label.empty())
            appendXmlAttribute(out, rdfName("nodeID"), label);
    }

    void open(std::size_t depth, const std::string& name) { append(out.append(4 * depth, ' '), '<', name); }
    void close(std::size_t depth, const std::string& name) { append(out.append(4 * depth, ' '), "</", name, ">\n"); }

    void node(TermId subject, std::size_t depth)
    {
        const std::vector<Triple> triples = m_layout.statementsOf(subject);
        std::span<const Triple> rest = triples;
        const bool isTyped =
            !rest.empty() && rest[0].predicate == "rdf:type"_term && rest[0].object < knownTerms.size();
        const std::string name = isTyped ? qualifiedName(rest[0].object) : rdfName("Description");
        rest = rest.subspan(isTyped ? 1 : 0);
        open(depth, name);
        reference("about", subject);
        out += rest.empty() ? "/>\n" : ">\n";
        for (const Triple& triple : rest)
            property(triple, depth + 1);
        if (!rest.empty())
            close(depth, name);
    }

    void property(const Triple& triple, std::size_t depth)
    {
        const std::string name = qualifiedName(triple.predicate);
        const TermId value = triple.object;
        open(depth, name);
        if (m_terms.isLiteral(value)) {
            if (m_terms.datatype(value))
                reference("datatype", m_terms.datatype(value));
            else if (!m_terms.language(value).empty())
                appendXmlAttribute(out, "xml:lang", m_terms.language(value));
            out += '>';
            appendXmlText(out, m_terms.text(value));
            return close(0, name);
        }
        if (!m_layout.isNested(value)) {
            reference("resource", value);
            out += "/>\n";
            return;
        }
        const std::vector<TermId>* items = m_layout.listAt(value);
        if (items)
            appendXmlAttribute(out, rdfName("parseType"), "Collection");
        out += ">\n";
        for (const TermId item : items ? *items : std::vector{value})
            member(item, depth + 1);
        close(depth, name);
    }

    void member(TermId item, std::size_t depth)
    {
        if (m_layout.isNested(item))
            return node(item, depth);
        open(depth, rdfName("Description"));
        reference("about", item);
        out += "/>\n";
    }

    const RdfLayout& m_layout;
    const Terms& m_terms;
    Prefixes m_bound;
    const Fragment* m_fragment;
};

class RdfXml : public Format {
public:
    Outline outline(std::string_view text) const override
    {
        Outline found = outlineXml(text);
        // Without rdf:RDF around it, the root is the one statement.
        return findXmlRoot(text).localName() == "RDF" ? found : Outline();
    }

    Parsed parse(const Piece& piece, Terms& terms) const override
    {
        Piece utf8 = piece;
        const std::string text = withoutXmlDeclaration(piece.text);
        utf8.text = text;
        return parseWithRedland("rdfxml", utf8, masksForRdfXml(text), terms);
    }

    std::string boundary() const override
    {
        std::string element;
        append(element, "<r:List xmlns:r=\"", rdfNamespace, "\" r:about=\"", boundaryIri, "\"/>");
        return element;
    }

    std::string statements(const Fragment& fragment) const override
    {
        const RdfLayout layout(fragment, false);
        Writer writer(layout, fragment.prefixes, &fragment);
        for (const RdfLayout::Entry& entry : layout.entries()) {
            if (!writer.out.empty())
                writer.out += '\n';
            writer.element(entry.subject);
        }
        return std::move(writer.out);
    }

    Written document(const Ontology& ontology, const Progress& progress) const override
    {
        const RdfLayout layout(ontology.own(), false);
        Prefixes prefixes = withStandardPrefixes(ontology.context().prefixes);
        Writer writer(layout, prefixes);
        const std::string rule(87, '/');
        std::string_view section;
        for (const RdfLayout::Entry& entry : layout.entries()) {
            progress.checkStop();
            if (std::exchange(section, entry.section) != entry.section)
                append(writer.out, "\n    <!-- \n    ", rule, "\n    //\n    // ", section, "\n    //\n    ", rule,
                       "\n     -->\n");
            const std::string_view iri = layout.terms().text(entry.subject);
            if (!section.empty() && layout.terms().isIri(entry.subject) && iri.find("--") == std::string_view::npos)
                append(writer.out, "\n    <!-- ", iri, " -->\n");
            writer.out += '\n';
            writer.element(entry.subject);
        }
        prefixes.merge(writer.added);
        std::string start = "<?xml version=\"1.0\"?>\n<rdf:RDF";
        for (const auto& [name, space] : prefixes) {
            appendXmlAttribute(start, name.empty() ? "xmlns" : "xmlns:" + name, space);
            start += name == prefixes.rbegin()->first ? ">\n" : "\n    ";
        }
        return {std::move(writer.out.insert(0, start).append("</rdf:RDF>\n")), ontology.own()};
    }

    std::vector<Span> partsOf(std::string_view statement) const override { return outlineXml(statement).statements; }

    std::string madeExtensible(std::string_view text) const override
    {
        const XmlRoot root = findXmlRoot(text);
        if (root.localName() == "RDF")
            return withRootOpened(text);
        std::string wrapped;
        append(wrapped, text.substr(0, root.startTag.begin), "<rdf:RDF xmlns:rdf=\"", rdfNamespace, "\">\n",
               text.substr(root.startTag.begin), "\n</rdf:RDF>\n");
        return wrapped;
    }
};

} // namespace

const Format& rdfXmlFormat()
{
    static const RdfXml format;
    return format;
}

} // namespace axiomat
