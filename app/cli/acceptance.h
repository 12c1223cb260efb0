#pragma once

#include "app/cli/command.h"
#include "model/review/proposal.h"

#include <chrono>

namespace axiomat::cli {

/// What accepting some proposals together would do.
struct Acceptance {
    std::vector<Proposal> harmless; ///< those in no conflict
    QStringList conflicts;          ///< a paragraph each: the members, and why
    QString caveat;                 ///< empty if the check was complete
};

/// Konclude is asked too if there is a limit for it. Throws Error if it gives no answer.
Acceptance checkAcceptance(const OntologyPtr& ontology, const QString& path, const std::vector<Proposal>& proposals,
                           std::optional<std::chrono::seconds> koncludeLimit, const Progress& progress);

} // namespace axiomat::cli
