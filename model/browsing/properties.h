#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

// Properties, declared or only used. `kind` is Construct::ObjectProperty, DataProperty or AnnotationProperty.
// Lists hold IRIs, sorted by id, without repeats and without OWL's top and bottom properties.

/// Reads the whole graph.
std::vector<TermId> allProperties(const Ontology& ontology, Construct kind);
std::vector<TermId> superProperties(const Ontology& ontology, TermId property, Construct kind);
std::vector<TermId> subProperties(const Ontology& ontology, TermId property, Construct kind);

/// The kind that declarations, or else the axioms about it, give a property; none if there are no such axioms.
std::optional<Construct> kindOfProperty(const Graph& graph, TermId property);

} // namespace axiomat
