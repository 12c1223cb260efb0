#include "model/review/mappingrecord.h"

#include "model/review/mapping.h"
#include "model/review/record.h"

namespace axiomat {
namespace {

constexpr std::string_view matchRelation = "urn:axiomat:review#matchRelation";
constexpr std::string_view otherEntity = "urn:axiomat:review#otherEntity";
constexpr std::string_view otherLabel = "urn:axiomat:review#otherLabel";
constexpr std::string_view rejectedMatch = "urn:axiomat:review#rejectedMatch";
constexpr std::string_view unsureMatch = "urn:axiomat:review#unsureMatch";
constexpr std::string_view declaresOther = "urn:axiomat:review#declaresOther";

TermId valueOf(const Graph& graph, TermId node, std::string_view iri)
{
    const TermId property = graph.terms().findIri(iri);
    return property ? graph.object(node, property) : noTerm;
}

} // namespace

std::vector<Expression> annotationsOfMapping(Terms& terms, const Mapping& mapping)
{
    std::vector<Expression> annotations{annotation(terms, terms.iri(otherEntity), terms.iri(mapping.object.iri))};
    annotate(terms, annotations, terms.iri(matchRelation), signOf(mapping.relation));
    annotate(terms, annotations, terms.iri(otherLabel), mapping.object.label);
    return annotations;
}

void markIfBorrowed(const Ontology& ontology, const Mapping& mapping, Axiom& axiom)
{
    Terms& terms = ontology.terms();
    const TermId other = terms.iri(mapping.object.iri);
    const auto borrows = [&](TermId node) { return borrowedBy(ontology.own(), node) == other; };
    if (ontology.kindOf(other) == Construct::Iri ||
        std::ranges::any_of(ontology.own().subjects(terms.iri(otherEntity), other), borrows))
        annotate(terms, axiom.annotations, terms.iri(declaresOther), "true", "xsd:boolean"_term);
}

TermId borrowedBy(const Graph& graph, TermId node)
{
    return valueOf(graph, node, declaresOther) ? valueOf(graph, node, otherEntity) : noTerm;
}

std::vector<Triple> remainsOf(const Graph& graph, TermId borrowed, const std::vector<Triple>& leaving)
{
    const auto leaves = [&](const Triple& triple) { return std::ranges::binary_search(leaving, triple); };
    // Annotations, such as a rejection of another pair, can do without the declaration.
    const auto isUse = [&](const Triple& triple) {
        return !leaves(triple) && graph.terms().isReserved(triple.predicate) &&
               triple.predicate != "owl:annotatedTarget"_term;
    };
    const auto isNaming = [](const Triple& triple) {
        return triple.predicate == "rdf:type"_term || triple.predicate == "rdfs:label"_term;
    };
    std::vector<Triple> remains = graph.about(borrowed);
    std::erase_if(remains, leaves);
    if (!std::ranges::all_of(remains, isNaming) || std::ranges::any_of(graph.pointingAt(borrowed), isUse))
        return {};
    return remains;
}

Axiom mentionOfMapping(Terms& terms, const Mapping& mapping, Verdict verdict)
{
    Axiom mention = skosAxiom(terms, mapping);
    mention.operands[0].term = terms.iri(verdict == Verdict::Rejected ? rejectedMatch : unsureMatch);
    return mention;
}

std::optional<Mapping> mappingOfRecord(const Ontology& ontology, TermId node, const Triple& head)
{
    const Terms& terms = ontology.terms();
    const Graph& graph = ontology.graph();
    const TermId object = valueOf(graph, node, otherEntity);
    if (object == noTerm)
        return std::nullopt;
    // Other programs may turn an equivalence round.
    const TermId subject = head.subject == object ? head.object : head.subject;
    const std::optional<MatchRelation> relation = relationWithSign(terms.string(valueOf(graph, node, matchRelation)));
    if (!relation || !terms.isIri(subject) || !terms.isIri(object))
        return std::nullopt;
    return Mapping{{terms.string(subject), Names(ontology).label(subject)},
                   {terms.string(object), terms.string(valueOf(graph, node, otherLabel))},
                   *relation};
}

} // namespace axiomat
