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

} // namespace

std::vector<Expression> annotationsOfMapping(Terms& terms, const Mapping& mapping)
{
    std::vector<Expression> annotations{annotation(terms, terms.iri(otherEntity), terms.iri(mapping.object.iri))};
    annotate(terms, annotations, terms.iri(matchRelation), signOf(mapping.relation));
    annotate(terms, annotations, terms.iri(otherLabel), mapping.object.label);
    return annotations;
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
    const auto valueOf = [&](std::string_view iri) {
        const TermId property = terms.findIri(iri);
        return property ? ontology.graph().object(node, property) : noTerm;
    };
    const TermId object = valueOf(otherEntity);
    if (object == noTerm)
        return std::nullopt;
    // Other programs may turn an equivalence round.
    const TermId subject = head.subject == object ? head.object : head.subject;
    const std::optional<MatchRelation> relation = relationWithSign(terms.string(valueOf(matchRelation)));
    if (!relation || !terms.isIri(subject) || !terms.isIri(object))
        return std::nullopt;
    return Mapping{{terms.string(subject), Names(ontology).label(subject)},
                   {terms.string(object), terms.string(valueOf(otherLabel))},
                   *relation};
}

} // namespace axiomat
