#pragma once

#include "app/cli/command.h"
#include "learners/core/learner.h"

namespace axiomat::cli {

// What `learn` and `decide` do for taxonomies alone. All throw Error.

/// --owl and --iri.
std::vector<Option> taxonomyOptions();
/// Refuses before the run what writeOwl() would refuse after it.
void checkOwlOptions(const Invocation& invocation, const QStringList& inputs);
void writeOwl(const Invocation& invocation, const Ontology& source, const RunResult& run);
/// In brief, to standard error.
void printUnplaced(const QList<UnplacedTerm>& unplaced);

/// The accepted edges as --parent and --reverse change them, and then those of --place.
std::vector<Proposal> edgesAsChosen(const Invocation& invocation, const Ontology& ontology, const RunResult& run,
                                    std::vector<Proposal> accepted);

} // namespace axiomat::cli
