#include "model/mapping/axiomwriter.h"

#include "model/mapping/forms.h"

#include <string>

namespace axiomat {

using enum Construct;

void AxiomWriter::add(const Axiom& axiom)
{
    const std::span<const Expression> operands = axiom.operands;
    const auto stateLink = [&](const Expression& subject, TermId predicate, TermId object) {
        state({node(subject), predicate, object}, axiom.annotations, "owl:Axiom"_term);
    };
    if (axiom.is(Declaration)) {
        stateLink(axiom[0], "rdf:type"_term, forms::find(forms::declarations, axiom[0].construct)->term);
    } else if (axiom.is(ClassAssertion)) {
        stateLink(axiom[1], "rdf:type"_term, node(axiom[0]));
    } else if (axiom.is(DisjointUnion)) {
        stateLink(axiom[0], "owl:disjointUnionOf"_term, list(operands.subspan(1)));
    } else if (axiom.is(SubObjectPropertyOf) && axiom[0].is(ObjectPropertyChain)) {
        stateLink(axiom[1], "owl:propertyChainAxiom"_term, list(axiom[0].operands));
    } else if (axiom.is(HasKey)) {
        std::vector<Expression> properties = axiom[1].operands;
        properties.insert(properties.end(), axiom[2].operands.begin(), axiom[2].operands.end());
        stateLink(axiom[0], "owl:hasKey"_term, list(properties));
    } else if (axiom.is(DLSafeRule)) {
        addNode(axiom, "swrl:Imp"_term,
                {{"swrl:body"_term, list(axiom[0].operands, "swrl:AtomList"_term)},
                 {"swrl:head"_term, list(axiom[1].operands, "swrl:AtomList"_term)}});
    } else if (const auto* characteristic = forms::find(forms::characteristics, axiom.construct)) {
        stateLink(axiom[0], "rdf:type"_term, characteristic->term);
    } else if (const auto* link = forms::find(forms::links, axiom.construct); !link) {
        addAssertion(axiom);
    } else if (link->second && operands.size() != 2) {
        const TermId members = axiom.is(DifferentIndividuals) ? "owl:distinctMembers"_term : "owl:members"_term;
        addNode(axiom, link->second, {{members, list(operands)}});
    } else if (operands.size() == 1) {
        stateLink(axiom[0], link->term, node(axiom[0]));
    } else {
        for (std::size_t index = 1; index < operands.size(); ++index)
            stateLink(axiom[index - 1], link->term, node(axiom[index]));
    }
}

void AxiomWriter::addAssertion(const Axiom& axiom)
{
    if (axiom.is(NegativeObjectPropertyAssertion) || axiom.is(NegativeDataPropertyAssertion)) {
        const TermId target = axiom[2].is(Literal) ? "owl:targetValue"_term : "owl:targetIndividual"_term;
        addNode(axiom, "owl:NegativePropertyAssertion"_term,
                {{"owl:assertionProperty"_term, node(axiom[0])},
                 {"owl:sourceIndividual"_term, axiom[1].term},
                 {target, axiom[2].term}});
    } else if (axiom[0].is(ObjectInverseOf)) {
        state({axiom[2].term, axiom[0][0].term, axiom[1].term}, axiom.annotations, "owl:Axiom"_term);
    } else {
        state({axiom[1].term, axiom[0].term, axiom[2].term}, axiom.annotations, "owl:Axiom"_term);
    }
}

void AxiomWriter::addNode(const Axiom& axiom, TermId type, std::initializer_list<std::pair<TermId, TermId>> properties)
{
    const TermId subject = blank(type);
    for (const auto& [predicate, object] : properties)
        m_out.push_back({subject, predicate, object});
    annotate(subject, axiom.annotations);
}

void AxiomWriter::annotate(TermId subject, const std::vector<Expression>& annotations)
{
    for (const Expression& each : annotations)
        state({subject, each[0].term, each[1].term}, each.annotations, "owl:Annotation"_term);
}

void AxiomWriter::state(const Triple& triple, const std::vector<Expression>& annotations, TermId reificationType)
{
    m_out.push_back(triple);
    if (annotations.empty())
        return;
    const TermId reified = blank(reificationType);
    m_out.push_back({reified, "owl:annotatedSource"_term, triple.subject});
    m_out.push_back({reified, "owl:annotatedProperty"_term, triple.predicate});
    m_out.push_back({reified, "owl:annotatedTarget"_term, triple.object});
    annotate(reified, annotations);
}

TermId AxiomWriter::node(const Expression& expression)
{
    if (expression.is(Variable))
        m_out.push_back({expression.term, "rdf:type"_term, "swrl:Variable"_term});
    if (expression.is(Cardinality))
        return m_terms.literal(std::to_string(expression.term), "xsd:nonNegativeInteger"_term);
    if (isLeaf(expression.construct))
        return expression.term;
    if (fits(expression.construct, Sort::Atom))
        return atom(expression);
    if (expression.is(FacetRestriction)) {
        m_out.push_back({m_terms.newBlank(), expression[0].term, expression[1].term});
        return m_out.back().subject;
    }
    if (expression.is(DatatypeRestriction)) {
        const TermId subject = blank("rdfs:Datatype"_term);
        m_out.push_back({subject, "owl:onDatatype"_term, expression[0].term});
        m_out.push_back({subject, "owl:withRestrictions"_term, list(std::span(expression.operands).subspan(1))});
        return subject;
    }
    const auto* connective = forms::find(forms::connectives, expression.construct);
    if (!connective)
        return restriction(expression);
    const TermId subject = blank(connective->second);
    const bool isUnary = signatureOf(expression.construct).most == 1;
    m_out.push_back({subject, connective->term, isUnary ? node(expression[0]) : list(expression.operands)});
    return subject;
}

TermId AxiomWriter::restriction(const Expression& expression)
{
    const forms::Form& form = *forms::find(forms::restrictions, expression.construct);
    const TermId subject = blank("owl:Restriction"_term);
    const bool isCounting = expression[0].is(Cardinality);
    m_out.push_back({subject, "owl:onProperty"_term, node(expression[isCounting ? 1 : 0])});
    if (expression.is(ObjectHasSelf)) {
        m_out.push_back({subject, form.term, m_terms.literal("true", "xsd:boolean"_term)});
    } else if (expression.operands.size() == 3) {
        m_out.push_back({subject, form.second, node(expression[0])});
        const TermId qualifier = expression[1].is(DataProperty) ? "owl:onDataRange"_term : "owl:onClass"_term;
        m_out.push_back({subject, qualifier, node(expression[2])});
    } else {
        m_out.push_back({subject, form.term, node(expression[isCounting ? 0 : 1])});
    }
    return subject;
}

TermId AxiomWriter::atom(const Expression& expression)
{
    const forms::Form& form = *forms::find(forms::atoms, expression.construct);
    const TermId subject = blank(form.term);
    std::span<const Expression> arguments = expression.operands;
    if (form.second) {
        m_out.push_back({subject, form.second, node(arguments.front())});
        arguments = arguments.subspan(1);
    }
    if (expression.is(BuiltInAtom)) {
        m_out.push_back({subject, "swrl:arguments"_term, list(arguments)});
        return subject;
    }
    m_out.push_back({subject, "swrl:argument1"_term, node(arguments[0])});
    if (arguments.size() > 1)
        m_out.push_back({subject, "swrl:argument2"_term, node(arguments[1])});
    return subject;
}

TermId AxiomWriter::list(std::span<const Expression> items, TermId cellType)
{
    TermId rest = "rdf:nil"_term;
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        const TermId cell = blank(cellType);
        m_out.push_back({cell, "rdf:first"_term, node(*item)});
        m_out.push_back({cell, "rdf:rest"_term, rest});
        rest = cell;
    }
    return rest;
}

TermId AxiomWriter::blank(TermId type)
{
    const TermId subject = m_terms.newBlank();
    if (type)
        m_out.push_back({subject, "rdf:type"_term, type});
    return subject;
}

} // namespace axiomat
