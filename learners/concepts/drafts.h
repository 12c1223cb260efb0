#pragma once

#include "learners/concepts/extension.h"
#include "learners/concepts/standing.h"
#include "model/review/concept.h"

namespace axiomat {

/// Without those that are anonymous.
QStringList irisOf(const InstanceData& data, std::span<const Individual> individuals);

/// All but the names, the individuals, and the IRIs of a composite's properties.
ConceptDraft draftOf(const Names& names, const InstanceData& data, const FoundConcept& found,
                     const ConceptStanding& standing);

ConceptDraft withIndividuals(ConceptDraft draft, const InstanceData& data, const FoundConcept& found);

/// A part gets the property that has its label and range, or else a new one.
void giveIrisToParts(const Ontology& ontology, const std::vector<ConceptDraft*>& drafts);

/// What sets the members apart: for each trait its share among them, "trait-1-members", and then among the other
/// individuals, "trait-1-others". Both have the trait as their title.
QList<Measure> traitMeasures(const Names& names, const std::vector<Distinction>& distinctions);

} // namespace axiomat
