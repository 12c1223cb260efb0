#include "model/review/mapping.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/review/mappingrecord.h"
#include "model/review/record.h"
#include "model/syntax/functional.h"

#include <set>

namespace axiomat {
namespace {

using enum Construct;

constexpr auto signs = std::to_array<const char*>({"=", "<", ">", "~"});
constexpr auto skosProperties = std::to_array<std::string_view>(
    {"http://www.w3.org/2004/02/skos/core#exactMatch", "http://www.w3.org/2004/02/skos/core#broadMatch",
     "http://www.w3.org/2004/02/skos/core#narrowMatch", "http://www.w3.org/2004/02/skos/core#closeMatch"});

Axiom assertion(Terms& terms, std::string_view property, const QString& subject, const QString& object)
{
    return make(AnnotationAssertion, leaf(AnnotationProperty, terms.iri(property)), leaf(Iri, terms.iri(subject)),
                leaf(Iri, terms.iri(object)));
}

Axiom owlAxiom(Construct kind, TermId subject, TermId object, MatchRelation relation)
{
    if (relation == MatchRelation::Broader)
        std::swap(subject, object);
    const bool isSame = relation == MatchRelation::Equivalent;
    const Construct construct = kind == Class            ? (isSame ? EquivalentClasses : SubClassOf)
                                : kind == ObjectProperty ? (isSame ? EquivalentObjectProperties : SubObjectPropertyOf)
                                                         : (isSame ? EquivalentDataProperties : SubDataPropertyOf);
    return make(construct, leaf(kind, subject), leaf(kind, object));
}

MatchRelation inverseOf(MatchRelation relation)
{
    return relation == MatchRelation::Narrower  ? MatchRelation::Broader
           : relation == MatchRelation::Broader ? MatchRelation::Narrower
                                                : relation;
}

/// The SKOS mappings in the graph, each from the end that the ontology knows.
std::vector<Mapping> statedMappings(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    const Names names(ontology);
    std::vector<Mapping> stated;
    for (const std::string_view iri : skosProperties) {
        const TermId property = terms.findIri(iri);
        for (Triple triple : property ? ontology.graph().withPredicate(property) : std::vector<Triple>()) {
            if (!terms.isIri(triple.subject) || !terms.isIri(triple.object))
                continue;
            MatchRelation relation = *relationOfSkosProperty(iri);
            if (ontology.kindOf(triple.subject) == Iri && ontology.kindOf(triple.object) != Iri) {
                std::swap(triple.subject, triple.object);
                relation = inverseOf(relation);
            }
            stated.push_back({{terms.string(triple.subject), names.label(triple.subject)},
                              {terms.string(triple.object), terms.string(names.labelLiteral(triple.object))},
                              relation});
        }
    }
    std::ranges::sort(stated, {}, [](const Mapping& each) { return std::tie(each.subject.iri, each.object.iri); });
    return stated;
}

} // namespace

QString signOf(MatchRelation relation)
{
    return signs[static_cast<std::size_t>(relation)];
}

std::optional<MatchRelation> relationWithSign(const QString& sign)
{
    const auto* found = std::ranges::find_if(signs, [&](const char* each) { return sign == QLatin1String(each); });
    return found == signs.end() ? std::nullopt : std::optional(static_cast<MatchRelation>(found - signs.begin()));
}

QString skosPropertyOf(MatchRelation relation)
{
    return toQString(skosProperties[static_cast<std::size_t>(relation)]);
}

std::optional<MatchRelation> relationOfSkosProperty(std::string_view iri)
{
    const auto* found = std::ranges::find(skosProperties, iri);
    return found == skosProperties.end() ? std::nullopt
                                         : std::optional(static_cast<MatchRelation>(found - skosProperties.begin()));
}

QString mappingId(Terms& terms, const QString& subjectIri, const QString& objectIri)
{
    return proposalId(terms,
                      {assertion(terms, "http://www.w3.org/2004/02/skos/core#mappingRelation", subjectIri, objectIri)});
}

Axiom skosAxiom(Terms& terms, const Mapping& mapping)
{
    return assertion(terms, skosProperties[static_cast<std::size_t>(mapping.relation)], mapping.subject.iri,
                     mapping.object.iri);
}

Proposal mappingProposal(Terms& terms, const Mapping& mapping, double confidence)
{
    return {.id = mappingId(terms, mapping.subject.iri, mapping.object.iri),
            .kind = ProposalKind::Mapping,
            .subject = mapping.subject.iri,
            .object = mapping.object.iri,
            .subjectLabel = mapping.subject.label,
            .objectLabel = mapping.object.label,
            .confidence = confidence,
            .axioms = {functionalText(terms, skosAxiom(terms, mapping))},
            .relation = signOf(mapping.relation)};
}

Mapping mappingIn(const Proposal& proposal)
{
    return {{proposal.subject, proposal.subjectLabel},
            {proposal.object, proposal.objectLabel},
            relationWithSign(proposal.relation).value_or(MatchRelation::Equivalent)};
}

Proposal revisedMapping(const Ontology& ontology, Proposal proposal, MatchRelation relation, MappingForm form)
{
    Terms& terms = ontology.terms();
    // The probability was that of the proposed relation.
    proposal.calibrated = proposal.calibrated && proposal.relation == signOf(relation);
    proposal.relation = signOf(relation);
    const TermId subject = terms.iri(proposal.subject);
    const TermId object = terms.iri(proposal.object);
    const Construct kind = ontology.kindOf(subject);
    const Construct otherKind = ontology.kindOf(object);
    if (form == MappingForm::Skos || relation == MatchRelation::Close || subject == object ||
        (kind != Class && kind != ObjectProperty && kind != DataProperty) || (otherKind != Iri && otherKind != kind)) {
        proposal.axioms = {functionalText(terms, skosAxiom(terms, mappingIn(proposal)))};
        return proposal;
    }
    proposal.axioms = {functionalText(terms, canonical(terms, owlAxiom(kind, subject, object, relation))),
                       functionalText(terms, make(Declaration, leaf(kind, object)))};
    if (const std::string label = storedName(proposal.objectLabel).toStdString();
        !label.empty() && label != localName(terms.text(object))) {
        proposal.axioms << functionalText(terms, make(AnnotationAssertion, leaf(AnnotationProperty, "rdfs:label"_term),
                                                      leaf(Iri, object), leaf(Literal, terms.literal(label))));
    }
    return proposal;
}

MappingForm formIn(const QStringList& axioms)
{
    const auto isAnnotation = [](const QString& axiom) { return axiom.startsWith("AnnotationAssertion("); };
    return std::ranges::all_of(axioms, isAnnotation) ? MappingForm::Skos : MappingForm::Owl;
}

bool isSkosMapping(const Proposal& proposal)
{
    return proposal.kind == ProposalKind::Mapping && formIn(proposal.axioms) == MappingForm::Skos;
}

QString mappingSentence(const Mapping& mapping)
{
    const QStringList patterns{Tr::tr("“%1” is the same as “%2”."), Tr::tr("“%1” is narrower than “%2”."),
                               Tr::tr("“%1” is broader than “%2”."), Tr::tr("“%1” is close to “%2”.")};
    const QString other =
        mapping.object.label.isEmpty() ? toQString(localName(mapping.object.iri.toStdString())) : mapping.object.label;
    return patterns[static_cast<int>(mapping.relation)].arg(mapping.subject.label, other);
}

OntologyPtr withoutMappingAxioms(const OntologyPtr& ontology)
{
    const Graph& own = ontology->own();
    std::vector<Record> records = allRecords(own);
    std::erase_if(records, [&](const Record& record) { return borrowedBy(own, record.node) == noTerm; });
    return records.empty() ? ontology : ontology->applied(own.effectOf({}, triplesOfRecords(own, records)));
}

std::vector<StoredMapping> readMappings(const Ontology& ontology)
{
    std::vector<StoredMapping> stored;
    std::set<std::tuple<QString, QString, MatchRelation>> seen;
    const auto kindOf = [&](const Mapping& mapping) {
        return ontology.kindOf(ontology.terms().iri(mapping.subject.iri));
    };
    for (const Decision& decision : readDecisions(ontology)) {
        if (const std::optional<Mapping>& mapping = decision.mapping) {
            stored.push_back({*mapping, kindOf(*mapping), formIn(decision.axioms), decision.review, decision.confidence,
                              decision.learner});
            seen.emplace(mapping->subject.iri, mapping->object.iri, mapping->relation);
        }
    }
    for (const Mapping& mapping : statedMappings(ontology)) {
        if (seen.emplace(mapping.subject.iri, mapping.object.iri, mapping.relation).second)
            stored.push_back({mapping, kindOf(mapping), MappingForm::Skos, {.verdict = Verdict::Accepted, .date = {}}});
    }
    return stored;
}

} // namespace axiomat
