#pragma once

#include "model/reasoning/taxonomy.h"

namespace axiomat {

/// The taxonomy with each individual as a further node below its classes; none without individuals of any class.
/// Individuals that are the same share a node. Their classes come from assertions, enumerations, domains and ranges.
std::optional<Taxonomy> withIndividuals(const Taxonomy& taxonomy, std::span<const StatedAxiom* const> premises,
                                        const Terms& terms);

} // namespace axiomat
