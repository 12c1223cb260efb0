#include "model/reasoning/koncludeinput.h"

#include "model/base/strings.h"
#include "model/reasoning/koncluderestrictions.h"
#include "model/syntax/functional/spelling.h"

#include <set>

namespace axiomat {
namespace {

using enum Construct;

/// Konclude passes over other datatypes and facets, or knows only some of their values.
bool isKnownToKonclude(const Terms& terms, TermId datatypeOrFacet)
{
    // clang-format off
    static const std::set<std::string_view> names{
        "Literal", "PlainLiteral", "string", "boolean", "anyURI", "dateTime", "real", "rational", "decimal", "float",
        "double", "integer", "nonNegativeInteger", "nonPositiveInteger", "positiveInteger", "negativeInteger", "long",
        "int", "short", "byte", "unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte",
        "minInclusive", "minExclusive", "maxInclusive", "maxExclusive"};
    // clang-format on
    return terms.isReserved(datatypeOrFacet) && names.contains(localName(terms.text(datatypeOrFacet)));
}

/// Konclude draws right conclusions from these, but not all of them.
bool isUsedInPart(const Expression& node)
{
    return node.is(AsymmetricObjectProperty) || node.is(DisjointObjectProperties) || node.is(DisjointDataProperties) ||
           node.is(DataComplementOf);
}

/// Real files have such groups, which Konclude refuses.
bool isGroupOfOne(const Expression& node)
{
    const Signature& signature = signatureOf(node.construct);
    return node.operands.size() == 1 && signature.most > 1 && !node.is(ObjectOneOf) && !node.is(DataOneOf);
}

class InputWriter {
public:
    InputWriter(const Terms& terms, std::span<const Axiom* const> axioms) : m_terms(terms), m_restrictions(axioms) {}

    void declare(TermId cls)
    {
        m_text += "Declaration(Class(";
        writeLeaf(namedClass(cls));
        m_text += "))\n";
    }

    void add(const Axiom& axiom)
    {
        if (isGroupOfOne(axiom))
            return;
        const std::size_t start = m_text.size();
        if (write(axiom))
            m_text += '\n';
        else
            m_text.resize(start);
    }

    KoncludeInput finish() { return {std::move(m_text += ")\n"), std::move(m_gaps)}; }

private:
    bool isUnusable(const Expression& node) const
    {
        switch (node.construct) {
        case HasKey:
        case DLSafeRule:
        case DatatypeDefinition: return true;
        case ObjectProperty: return node.term == "owl:topObjectProperty"_term;
        case DataProperty: return node.term == "owl:topDataProperty"_term;
        case Datatype: return !isKnownToKonclude(m_terms, node.term);
        case FacetRestriction: return !isKnownToKonclude(m_terms, node[0].term);
        case Literal:
            return m_terms.datatype(node.term) != noTerm && !isKnownToKonclude(m_terms, m_terms.datatype(node.term));
        default: return m_restrictions.areBrokenBy(node);
        }
    }

    /// False if the axiom must be left out.
    bool write(const Expression& node)
    {
        if ((node.is(SubObjectPropertyOf) || node.is(SubDataPropertyOf)) && isUnusable(node[1]))
            return false; // below the top property, which says nothing
        if (isUnusable(node)) {
            ++m_gaps[node.is(SubObjectPropertyOf) ? ObjectPropertyChain : node.construct];
            return false;
        }
        if (isUsedInPart(node))
            ++m_gaps[node.construct];
        if (isLeaf(node.construct)) {
            writeLeaf(node);
            return true;
        }
        if (node.is(DisjointUnion) && node.operands.size() == 2)
            return write(make(EquivalentClasses, node[0], node[1]));
        const bool isBare = isGroupOfOne(node) || node.is(FacetRestriction);
        if (!isBare)
            append(m_text, nameOf(node.construct), '(');
        const bool isWhole = std::ranges::all_of(node.operands, [&](const Expression& each) { return write(each); });
        if (!isBare)
            m_text += ") ";
        return isWhole;
    }

    void writeLeaf(const Expression& node)
    {
        const TermId term = node.term;
        if (node.is(Cardinality))
            m_text += std::to_string(term);
        else if (node.is(Literal))
            writeLiteral(term);
        else if (keepsItsIri(node))
            append(m_text, '<', m_terms.text(term), '>');
        else // An anonymous individual may as well have a name. The kind keeps punned entities apart.
            append(m_text, "<urn:", nameOf(node.construct), ':', std::to_string(term), '>');
        m_text += ' ';
    }

    static bool keepsItsIri(const Expression& node)
    {
        switch (node.construct) {
        case Class: return node.term == "owl:Thing"_term || node.term == "owl:Nothing"_term;
        case ObjectProperty: return node.term == "owl:bottomObjectProperty"_term;
        case DataProperty: return node.term == "owl:bottomDataProperty"_term;
        default: return node.is(Datatype) || node.is(Iri);
        }
    }

    void writeLiteral(TermId literal)
    {
        const TermId datatype = m_terms.datatype(literal);
        std::string_view text = m_terms.text(literal);
        if (datatype == "xsd:boolean"_term && (text == "0" || text == "1"))
            text = text == "1" ? "true" : "false";
        Spelling::appendQuoted(m_text, text);
        if (const std::string_view language = m_terms.language(literal); !language.empty())
            append(m_text, '@', toQString(language).toLower().toStdString());
        else
            append(m_text, "^^<", m_terms.text(datatype == noTerm ? "xsd:string"_term : datatype), '>');
    }

    const Terms& m_terms;
    GlobalRestrictions m_restrictions;
    std::string m_text = "Ontology(\n";
    std::map<Construct, int> m_gaps;
};

} // namespace

KoncludeInput koncludeInput(const Terms& terms, std::span<const TermId> classes, std::span<const Axiom* const> axioms,
                            const Progress& progress)
{
    InputWriter writer(terms, axioms);
    for (const TermId cls : classes)
        writer.declare(cls);
    for (const Axiom* axiom : axioms) {
        progress.checkStop();
        writer.add(*axiom);
    }
    return writer.finish();
}

TermId classOfKoncludeIri(QStringView iri)
{
    if (iri.endsWith(u"#Thing"))
        return "owl:Thing"_term;
    if (iri.endsWith(u"#Nothing"))
        return "owl:Nothing"_term;
    return iri.mid(iri.lastIndexOf(':') + 1).toUInt();
}

} // namespace axiomat
