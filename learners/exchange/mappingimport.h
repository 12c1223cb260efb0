#pragma once

#include "learners/exchange/mappingfiles.h"

namespace axiomat {

/// What runs and decisions name as the learner of an imported mapping.
constexpr auto importedLearner = "imported-mappings";

struct ImportedMappings {
    RunResult run;                  ///< the matches that are not decided yet, one a pair
    std::vector<Proposal> rejected; ///< the undecided pairs that the file only negates
};

/// Throws Error, also if no row of the file fits the ontologies.
ImportedMappings importMappings(const QString& path, const Names& source, const OtherOntology& target,
                                const Progress& progress);

/// Records the rejections in the reviewer's name, but for pairs that have been decided meanwhile. Throws Error.
ChangeSet recordRejections(const Ontology& ontology, const ImportedMappings& imported, const QString& reviewer);

} // namespace axiomat
