#pragma once

#include "model/base/progress.h"
#include "model/review/proposal.h"

#include <QSet>

namespace axiomat {

/// The ids of those mappings in the OWL form that coherenceFilter() refuses when they are accepted in this order.
/// Throws Cancelled.
QSet<QString> contradictingMappings(const OntologyPtr& open, const OntologyPtr& other,
                                    const std::vector<Proposal>& proposals, const Progress& progress);

bool isOwlMapping(const Proposal& proposal);

/// What is wrong with such a mapping.
QString contradictionText();

} // namespace axiomat
