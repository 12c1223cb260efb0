#include "tests/support/generators.h"

namespace axiomat::test {
namespace {

using enum Construct;

constexpr std::size_t entitiesPerKind = 6;

std::vector<Construct> constructsFitting(Sort sort)
{
    std::vector<Construct> found;
    for (int index = 0; index <= static_cast<int>(AnnotationPropertyRange); ++index) {
        if (fits(static_cast<Construct>(index), sort))
            found.push_back(static_cast<Construct>(index));
    }
    return found;
}

} // namespace

std::vector<Construct> axiomConstructs()
{
    return constructsFitting(Sort::Axiom);
}

TermId Generator::literal()
{
    constexpr std::array parts{"a",     " ",   "\"",           "'",  "\\", "\n", "\r", "\t", "<b>",
                               "&amp;", "]]>", "# no comment", " .", "猫", "😀",  "%1", ")",  "10"};
    std::string text;
    for (std::size_t count = below(5); count > 0; --count)
        text += parts[below(parts.size())];
    switch (below(6)) {
    case 0: return m_terms.taggedLiteral(text, "en-GB");
    case 1: return m_terms.literal(text, "xsd:string"_term);
    case 2: return m_terms.literal("010", "xsd:decimal"_term);
    case 3: return m_terms.literal("INF", "xsd:double"_term);
    default: return m_terms.literal(text);
    }
}

std::vector<Triple> Generator::triples(std::size_t count)
{
    std::vector<TermId> nodes{"owl:Class"_term, "owl:Axiom"_term, "rdf:nil"_term};
    for (const char* name : {"a", "b.c", "1", "", "ä", "x/y?z=1&w", "a--b"}) {
        nodes.push_back(m_terms.iri(std::string("http://example.org/zoo#") + name));
        nodes.push_back(m_terms.newBlank());
    }
    const std::array predicates{"rdf:type"_term,   "rdf:first"_term,
                                "rdf:rest"_term,   "owl:annotatedSource"_term,
                                "rdfs:label"_term, m_terms.iri(std::string("urn:other:p1"))};
    const auto value = [&] { return below(3) == 0 ? literal() : nodes[below(nodes.size())]; };
    std::vector<Triple> made;
    while (made.size() < count) {
        TermId object = value();
        if (below(5) == 0) {
            object = "rdf:nil"_term;
            for (std::size_t length = below(4); length > 0; --length) {
                const TermId cell = m_terms.newBlank();
                made.insert(made.end(), {{cell, "rdf:first"_term, value()}, {cell, "rdf:rest"_term, object}});
                object = cell;
            }
            if (below(2) == 0)
                nodes.push_back(object);
        }
        made.push_back({nodes[below(nodes.size())], predicates[below(predicates.size())], object});
    }
    return made;
}

Expression Generator::entity(Construct kind, std::size_t number)
{
    // Every other name needs no angle brackets.
    const std::string name =
        std::string(nameOf(kind == Iri ? Class : kind)) + (number % 2 ? "_" : ".ä") + std::to_string(number);
    return leaf(kind, m_terms.iri("http://example.org/zoo#" + name));
}

Expression Generator::expression(Sort sort, int depth)
{
    if (sort == Sort::Facet)
        return make(FacetRestriction, leaf(Iri, below(2) ? "xsd:minInclusive"_term : "xsd:pattern"_term),
                    leaf(Literal, literal()));
    if (sort == Sort::DataKey)
        return below(2) ? make(KeyProperties) : make(KeyProperties, expression(Sort::DataProperty));
    if (sort == Sort::ObjectKey)
        return make(KeyProperties, expression(Sort::ObjectPropertyExpression));
    std::vector<Construct> choices = constructsFitting(sort);
    std::erase(choices, AnonymousIndividual);
    const Construct construct =
        isLeaf(choices.front()) && (depth > 2 || below(2) == 0) ? choices.front() : choices[below(choices.size())];
    if (construct == Literal)
        return leaf(Literal, literal());
    if (construct == Cardinality)
        return leaf(Cardinality, static_cast<TermId>(below(4)));
    return isLeaf(construct) ? entity(construct, below(entitiesPerKind)) : compound(construct, depth);
}

Expression Generator::compound(Construct construct, int depth)
{
    const Signature& signature = signatureOf(construct);
    const std::size_t least = signature.most > 3 ? signature.sorts.size() + 1 : signature.least;
    const std::size_t count = std::min(least + below(2), signature.most);
    Expression made{construct};
    while (made.operands.size() < count) {
        Expression operand = expression(signature.sortAt(made.operands.size()), depth + 1);
        if (std::ranges::count(made.operands, operand) == 0)
            made.operands.push_back(std::move(operand));
    }
    return made;
}

std::vector<Expression> Generator::annotations(int depth)
{
    std::vector<Expression> made;
    for (std::size_t number = 0; depth < 2 && number < 2 && below(3) == 0; ++number) {
        made.push_back(make(Annotation, entity(AnnotationProperty, number), expression(Sort::AnnotationValue)));
        made.back().annotations = annotations(depth + 1);
    }
    return made;
}

Axiom Generator::axiom(Construct construct)
{
    Axiom made = compound(construct, 0);
    // RDF has no form for these, and states them as other axioms that mean the same.
    if (made.is(EquivalentClasses) || made.is(EquivalentObjectProperties) || made.is(EquivalentDataProperties) ||
        made.is(SameIndividual))
        made.operands.resize(2);
    if (made.is(ObjectPropertyAssertion))
        made.operands[0] = expression(Sort::NamedObjectProperty);
    if (made.is(InverseObjectProperties))
        made.operands = {entity(ObjectProperty, 0), entity(ObjectProperty, 1 + below(entitiesPerKind - 1))};
    made.annotations = annotations(0);
    return made;
}

std::vector<Axiom> Generator::declarations()
{
    std::vector<Axiom> made;
    for (const Construct kind : constructsFitting(Sort::Entity)) {
        for (std::size_t number = 0; number < entitiesPerKind; ++number)
            made.push_back(make(Declaration, entity(kind, number)));
    }
    return made;
}

} // namespace axiomat::test
