#pragma once

#include "model/review/decision.h"

namespace axiomat {

/// How an accepted mapping is stated: as an annotation without logical effect, or as an axiom.
enum class MappingForm : std::uint8_t { Skos, Owl };

/// "=", "<", ">" or "~", as in run files.
QString signOf(MatchRelation relation);
std::optional<MatchRelation> relationWithSign(const QString& sign);

/// The IRI of the SKOS property. What is narrower has a `skos:broadMatch`.
QString skosPropertyOf(MatchRelation relation);
std::optional<MatchRelation> relationOfSkosProperty(std::string_view iri);

/// The id of the proposal to map an entity of the open ontology to another, whatever the relation or form.
QString mappingId(Terms& terms, const QString& subjectIri, const QString& objectIri);

/// With id, kind, subject, object, labels, relation, confidence, and the SKOS form as its axiom. It is the same for
/// classes and properties. `terms` are the open ontology's.
Proposal mappingProposal(Terms& terms, const Mapping& mapping, double confidence);
Mapping mappingIn(const Proposal& proposal);

/// The same proposal with other axioms. OWL has none for a close match, or for what is neither a class nor an object
/// or data property, so those keep the SKOS form. The OWL form declares and labels the other entity.
Proposal revisedMapping(const Ontology& ontology, Proposal proposal, MatchRelation relation, MappingForm form);
MappingForm formIn(const QStringList& axioms);

/// Whether it is a mapping in the SKOS form, which has no consequences to check.
bool isSkosMapping(const Proposal& proposal);

/// The four relations in words: “heart” is narrower than “organ”.
QString mappingSentence(const Mapping& mapping);

/// The ontology as it was before mappings were accepted as OWL axioms, for all that the logic and the names tell.
OntologyPtr withoutMappingAxioms(const OntologyPtr& ontology);

/// A mapping that an ontology has decided or states.
struct StoredMapping {
    Mapping mapping;
    Construct kind = Construct::Class; ///< of the subject; Construct::Iri if the ontology does not say
    MappingForm form = MappingForm::Skos;
    Review review; ///< of one that is only stated: accepted, by nobody, at no valid date
    std::optional<double> confidence;
    QString learner;
};

/// The decisions, one for each reviewer and oldest first; then the SKOS mappings that are stated without one.
/// Scans the whole graph.
std::vector<StoredMapping> readMappings(const Ontology& ontology);

} // namespace axiomat
