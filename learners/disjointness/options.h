#pragma once

#include "learners/core/parameter.h"
#include "learners/disjointness/features.h"

namespace axiomat {

/// The options that say which evidence is used: the documents, the tags and the families to leave out.
std::vector<Parameter> evidenceParameters();

// Their values in resolved arguments.

EvidenceSources sourcesOf(const Arguments& arguments, std::shared_ptr<const Corpus> corpus);
bool learnsFromAnswers(const Arguments& arguments);
/// Whether the method uses the feature, and its family is switched on and has its source.
bool usesFeature(const Arguments& arguments, const CataloguedFeature& feature);

} // namespace axiomat
