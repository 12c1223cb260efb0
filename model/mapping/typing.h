#pragma once

#include "model/owl/construct.h"
#include "model/rdf/graph.h"

namespace axiomat {

// Triples do not say what sort of thing their terms are; these answer from declarations and, without one, from use.

/// A datatype, built in or declared, or a node that describes a data range.
bool isDataRange(const Graph& graph, TermId term);

/// Whether the term is declared as this kind of property, or is one of OWL's own of that kind.
bool isPropertyOfKind(const Graph& graph, TermId term, Construct kind);

/// ObjectProperty, DataProperty or AnnotationProperty; none if neither declarations nor its range tell.
std::optional<Construct> propertyKind(const Graph& graph, TermId property);

/// Whether a triple with this predicate annotates its subject, or relates individuals, rather than being OWL syntax.
bool isUserPredicate(const Terms& terms, TermId predicate);

} // namespace axiomat
