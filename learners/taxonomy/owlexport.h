#pragma once

#include "model/review/proposal.h"

#include <span>

namespace axiomat {

/// The IRI of a taxonomy that was learned without an ontology, unless the user gives one.
constexpr auto defaultTaxonomyIri = "http://example.org/taxonomy";

/// An ontology of its own with the proposed edges, each annotated with its confidence, and a labelled class for each
/// end and each unplaced term. `source` is what they were learned over; it gives the labels of its classes, and the
/// new ontology's IRI unless `iri` does. Throws Error.
OntologyPtr taxonomyOntology(const Ontology& source, std::span<const Proposal> proposals,
                             const QList<UnplacedTerm>& unplaced, const QString& iri = {});

} // namespace axiomat
