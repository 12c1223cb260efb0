#pragma once

#include "model/reasoning/conflicts.h"
#include "widgets/review/queuemodel.h"

namespace axiomat {

/// What accepting some proposals together would do. The functions here are for jobs.
struct Impact {
    QString whyUnchecked; ///< empty if it was checked
    Gaps gaps;
    std::vector<Conflict> conflicts;
    std::vector<ProposalPtr> contradicting; ///< mappings that only their other ontology rules out
    /// The proposals that are in no conflict. All that follows is about accepting these.
    std::vector<ProposalPtr> harmless;
    /// Siblings that would become one axiom.
    std::vector<std::vector<TermId>> groups;
    std::vector<ProposalPtr> settled;
    bool knowsAllSettled = false;

    bool isHarmful() const { return !conflicts.empty() || !contradicting.empty(); }
    /// Whether one key is enough to accept.
    bool isSafe() const { return whyUnchecked.isEmpty() && !isHarmful(); }
};

/// Of the proposals in `next`, it looks at least as far as the first that stays open, which is the next card.
Impact impactOf(const Reasoner& reasoner, const std::vector<ProposalPtr>& proposals, std::span<const ProposalPtr> next,
                const Progress& progress);

/// Those of `others` that would follow from `accepted`, and do not follow yet.
std::vector<ProposalPtr> settledBy(const Reasoner& reasoner, const std::vector<ProposalPtr>& accepted,
                                   std::span<const ProposalPtr> others, const Progress& progress);

/// For each proposal, whether all its axioms follow. None does in an inconsistent ontology.
std::vector<bool> entailedAmong(const Reasoner& reasoner, std::span<const ProposalPtr> proposals,
                                const Progress& progress);

/// For each proposal, the harmText() of accepting it alone.
QStringList harmsOfEach(const Reasoner& reasoner, std::span<const ProposalPtr> proposals, const Progress& progress);

/// Such as "Accepting would make 3 classes unsatisfiable"; empty if there is no harm.
QString harmText(const Consequences& consequences);

std::vector<Axiom> axiomsOf(const Reasoner& reasoner, std::span<const ProposalPtr> proposals);

} // namespace axiomat
