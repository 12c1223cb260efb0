#pragma once

#include "model/reasoning/explanation.h"

#include <chrono>

namespace axiomat {

constexpr std::chrono::seconds defaultKoncludeLimit{120};

/// The answer of a complete OWL 2 DL reasoner.
struct DlCheck {
    /// None means "not checked", which is never the same as consistent. Its gaps are what Konclude was not given.
    std::optional<Findings> findings;
    QString whyNotChecked;
    std::vector<Taxonomy::Edge> hierarchy; ///< as Reasoner::hierarchy() has it
};

/// Runs Konclude as a process on the reasoner's premises, those assumed included. Throws only Cancelled.
DlCheck checkWithKonclude(const Reasoner& reasoner, std::chrono::seconds limit, const Progress& progress = {});

/// For explaining what only Konclude finds. The limit is for all its calls together; past it, the prover throws Error.
Explainer::Prover koncludeProver(const std::shared_ptr<Terms>& terms, std::chrono::seconds limit);

} // namespace axiomat
