#include "model/mapping/axiomreader.h"

#include "model/mapping/forms.h"
#include "model/mapping/typing.h"

namespace axiomat {
namespace {

using enum Construct;
using forms::Form;

/// Types of nodes that stand for an axiom, and carry its annotations themselves.
bool isAxiomNodeType(TermId type)
{
    return type == "owl:Axiom"_term || type == "owl:NegativePropertyAssertion"_term || type == "swrl:Imp"_term ||
           forms::find(forms::links, &Form::second, type);
}

/// Whether a form that starts with a property takes this kind.
bool takesKind(const Form& form, Construct kind)
{
    const Sort sort = signatureOf(form.construct).sortAt(0);
    const bool takesProperty = fits(ObjectProperty, sort) || fits(DataProperty, sort) || fits(AnnotationProperty, sort);
    return !takesProperty || fits(kind, sort);
}

} // namespace

Triple annotatedTriple(const Graph& graph, TermId node)
{
    return {graph.object(node, "owl:annotatedSource"_term), graph.object(node, "owl:annotatedProperty"_term),
            graph.object(node, "owl:annotatedTarget"_term)};
}

std::vector<TermId> reificationsOf(const Graph& graph, const Triple& triple)
{
    std::vector<TermId> nodes = graph.subjects("owl:annotatedSource"_term, triple.subject);
    if (nodes.size() > 8) {
        if (auto byTarget = graph.subjects("owl:annotatedTarget"_term, triple.object); byTarget.size() < nodes.size())
            nodes = std::move(byTarget);
    }
    std::erase_if(nodes, [&](TermId node) { return annotatedTriple(graph, node) != triple; });
    return nodes;
}

std::optional<Axiom> AxiomReader::bareAxiom(const Triple& head)
{
    m_parts.reset();
    m_wasMalformed = false;
    std::optional<Axiom> axiom;
    try {
        axiom = interpret(head);
    } catch (const Malformed&) {
        m_wasMalformed = true;
    }
    if (axiom)
        m_parts.use(head);
    else
        m_parts.reset();
    return axiom;
}

std::vector<Axiom> AxiomReader::axioms(const Triple& head)
{
    std::optional<Axiom> bare = bareAxiom(head);
    std::vector<Axiom> found;
    if (!bare)
        return found;
    if (head.predicate == "rdf:type"_term && isAxiomNodeType(head.object)) {
        bare->annotations = annotationsOn(head.subject);
    } else {
        for (const TermId node : reificationsOf(m_graph, head)) {
            useReification(node, "owl:Axiom"_term);
            found.emplace_back(*bare).annotations = annotationsOn(node);
        }
    }
    if (found.empty())
        found.push_back(std::move(*bare));
    return found;
}

std::vector<Expression> AxiomReader::annotationsOn(TermId node, int depth)
{
    std::vector<Expression> found;
    for (const Triple& triple : m_graph.about(node)) {
        if (!isUserPredicate(m_terms, triple.predicate))
            continue;
        m_parts.use(triple);
        const std::size_t before = found.size();
        for (const TermId nested : depth < maxNesting ? reificationsOf(m_graph, triple) : std::vector<TermId>()) {
            useReification(nested, "owl:Annotation"_term);
            found.emplace_back(annotation(m_terms, triple.predicate, triple.object)).annotations =
                annotationsOn(nested, depth + 1);
        }
        if (found.size() == before)
            found.push_back(annotation(m_terms, triple.predicate, triple.object));
    }
    return found;
}

void AxiomReader::useReification(TermId node, TermId type)
{
    m_parts.use({node, "rdf:type"_term, type});
    m_parts.use({node, "rdf:type"_term, "owl:Axiom"_term});
    for (const TermId part : {"owl:annotatedSource"_term, "owl:annotatedProperty"_term, "owl:annotatedTarget"_term})
        m_parts.take(node, part);
}

Axiom AxiomReader::build(Construct construct, std::initializer_list<TermId> nodes)
{
    Axiom axiom{construct};
    axiom.operands.reserve(nodes.size());
    for (const TermId node : nodes)
        axiom.operands.push_back(m_parts.read(node, signatureOf(construct).sortAt(axiom.operands.size())));
    return axiom;
}

bool AxiomReader::isAnonymousIndividual(TermId node) const
{
    return std::ranges::none_of(m_graph.objects(node, "rdf:type"_term), [&](TermId type) {
        return isAxiomNodeType(type) ||
               (m_terms.isReserved(type) && type != "owl:Thing"_term && type != "owl:NamedIndividual"_term);
    });
}

std::optional<Axiom> AxiomReader::interpret(const Triple& triple)
{
    const auto [subject, predicate, object] = triple;
    if (isUserPredicate(m_terms, predicate)) {
        const bool annotatesNode = m_terms.isBlank(subject)
                                       ? !isAnonymousIndividual(subject)
                                       : m_graph.contains({subject, "rdf:type"_term, "swrl:Imp"_term});
        return annotatesNode ? std::nullopt : std::optional(interpretAssertion(triple));
    }
    switch (predicate) {
    case "rdf:type"_term: return interpretType(triple);
    case "owl:hasKey"_term: return interpretKey(triple);
    case "owl:propertyChainAxiom"_term: {
        Expression chain{ObjectPropertyChain, noTerm, m_parts.readList(object, Sort::ObjectPropertyExpression)};
        if (chain.operands.empty())
            throw Malformed();
        return make(SubObjectPropertyOf, std::move(chain), m_parts.read(subject, Sort::ObjectPropertyExpression));
    }
    case "owl:disjointUnionOf"_term: {
        Axiom axiom{DisjointUnion, noTerm, m_parts.readList(object, Sort::ClassExpression)};
        if (axiom.operands.empty())
            throw Malformed();
        axiom.operands.insert(axiom.operands.begin(), m_parts.read(subject, Sort::NamedClass));
        return axiom;
    }
    case "owl:intersectionOf"_term:
    case "owl:unionOf"_term:
    case "owl:complementOf"_term:
    case "owl:oneOf"_term:
    case "owl:onProperty"_term:
    case "owl:onDatatype"_term:
        if (!m_terms.isIri(subject))
            return std::nullopt;
        if (isDataRange(m_graph, subject))
            return make(DatatypeDefinition, leaf(Datatype, subject), m_parts.readDescription(subject, Sort::DataRange));
        return make(EquivalentClasses, namedClass(subject), m_parts.readDescription(subject, Sort::ClassExpression));
    default: return interpretLink(triple);
    }
}

std::optional<Axiom> AxiomReader::interpretType(const Triple& triple)
{
    const TermId subject = triple.subject;
    const TermId type = triple.object;
    if (const Form* form = forms::find(forms::declarations, &Form::term, type)) {
        if (!m_terms.isIri(subject))
            return std::nullopt;
        if (const Triple redundant{subject, "rdf:type"_term, "rdf:Property"_term}; m_graph.contains(redundant))
            m_parts.use(redundant);
        const bool isDatatype = type == "rdfs:Class"_term && isDataRange(m_graph, subject);
        return make(Declaration, leaf(isDatatype ? Datatype : form->construct, subject));
    }
    if (isAxiomNodeType(type))
        return interpretGroup(subject, type);
    if (forms::find(forms::characteristics, &Form::term, type)) {
        const Construct kind = propertyKind(m_graph, subject).value_or(ObjectProperty);
        for (const Form& form : forms::characteristics) {
            if (form.term == type && takesKind(form, kind))
                return build(form.construct, {subject});
        }
        throw Malformed();
    }
    if (type == "owl:DeprecatedClass"_term || type == "owl:DeprecatedProperty"_term)
        return build(AnnotationAssertion,
                     {"owl:deprecated"_term, subject, m_graph.terms().literal("true", "xsd:boolean"_term)});
    const bool isSyntax =
        m_terms.isReserved(type) || (type < knownTerms.size() && knownTerms[type].starts_with("swrl:"));
    if (isSyntax && type != "owl:Thing"_term && type != "owl:Nothing"_term)
        return std::nullopt;
    return build(ClassAssertion, {type, subject});
}

std::optional<Axiom> AxiomReader::interpretGroup(TermId node, TermId type)
{
    if (type == "owl:Axiom"_term) {
        // The OWL API asserts what such a node is about even when the triple is absent, and so must we to agree with
        // it.
        const Triple about = annotatedTriple(m_graph, node);
        if (m_graph.contains(about) || about.object == "owl:Axiom"_term)
            return std::nullopt;
        useReification(node, type);
        return m_terms.isIri(about.predicate) ? interpret(about) : std::nullopt;
    }
    if (type == "swrl:Imp"_term) {
        return make(DLSafeRule,
                    Expression{Body, noTerm, m_parts.readList(m_parts.take(node, "swrl:body"_term), Sort::Atom)},
                    Expression{Head, noTerm, m_parts.readList(m_parts.take(node, "swrl:head"_term), Sort::Atom)});
    }
    if (type == "owl:NegativePropertyAssertion"_term) {
        const bool isData = m_graph.object(node, "owl:targetValue"_term) != noTerm;
        return build(isData ? NegativeDataPropertyAssertion : NegativeObjectPropertyAssertion,
                     {m_parts.take(node, "owl:assertionProperty"_term), m_parts.take(node, "owl:sourceIndividual"_term),
                      m_parts.take(node, isData ? "owl:targetValue"_term : "owl:targetIndividual"_term)});
    }
    const TermId list =
        m_parts.take(node, m_graph.object(node, "owl:members"_term) ? "owl:members"_term : "owl:distinctMembers"_term);
    const Construct kind = propertyKind(m_graph, m_graph.object(list, "rdf:first"_term)).value_or(ObjectProperty);
    for (const Form& form : forms::links) {
        if (form.second == type && takesKind(form, kind) && list != "rdf:nil"_term)
            return Axiom{form.construct, noTerm, m_parts.readList(list, signatureOf(form.construct).sortAt(0))};
    }
    throw Malformed();
}

std::optional<Axiom> AxiomReader::interpretLink(const Triple& triple)
{
    const auto [subject, predicate, object] = triple;
    const Form* first = forms::find(forms::links, &Form::term, predicate);
    if (!first || (predicate == "owl:inverseOf"_term && m_terms.isBlank(subject)))
        return std::nullopt;
    if (predicate == "owl:equivalentClass"_term && (isDataRange(m_graph, subject) || isDataRange(m_graph, object)))
        return build(DatatypeDefinition, {subject, object});
    if (!fits(ObjectProperty, signatureOf(first->construct).sortAt(0)))
        return build(first->construct, {subject, object});

    std::optional<Construct> kind = propertyKind(m_graph, subject);
    if (!kind && predicate != "rdfs:domain"_term)
        kind = propertyKind(m_graph, object);
    for (const Form& form : forms::links) {
        if (form.term == predicate && takesKind(form, kind.value_or(ObjectProperty)))
            return build(form.construct, {subject, object});
    }
    throw Malformed();
}

Axiom AxiomReader::interpretAssertion(const Triple& triple)
{
    const bool isValue = m_terms.isLiteral(triple.object);
    Construct construct = isValue ? DataPropertyAssertion : ObjectPropertyAssertion;
    if (isValue ? !isPropertyOfKind(m_graph, triple.predicate, DataProperty)
                : propertyKind(m_graph, triple.predicate) != ObjectProperty)
        construct = AnnotationAssertion;
    return build(construct, {triple.predicate, triple.subject, triple.object});
}

Axiom AxiomReader::interpretKey(const Triple& triple)
{
    Axiom axiom = make(HasKey, m_parts.read(triple.subject, Sort::ClassExpression), Expression{KeyProperties},
                       Expression{KeyProperties});
    for (const TermId property : m_parts.items(triple.object)) {
        const bool isData = propertyKind(m_graph, property) == DataProperty;
        axiom.operands[isData ? 2 : 1].operands.push_back(
            m_parts.read(property, isData ? Sort::DataProperty : Sort::ObjectPropertyExpression));
    }
    return axiom;
}

} // namespace axiomat
