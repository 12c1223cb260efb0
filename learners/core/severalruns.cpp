#include "learners/core/severalruns.h"

#include "learners/core/learners.h"

#include <algorithm>

namespace axiomat {

const Learner* learnerWithId(const QString& id)
{
    const auto found =
        std::ranges::find(allLearners(), id, [](const Learner* learner) { return learner->describe().id; });
    return found == allLearners().end() ? nullptr : *found;
}

std::size_t proposalCountOf(const std::vector<RunResult>& runs)
{
    std::size_t count = 0;
    for (const RunResult& run : runs)
        count += run.proposals.size();
    return count;
}

void eraseRepeatedProposals(std::vector<RunResult>& runs)
{
    QSet<QString> later;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        std::erase_if(run->proposals, [&](const Proposal& proposal) { return later.contains(proposal.id); });
        for (const Proposal& proposal : run->proposals)
            later << proposal.id;
    }
}

RunResult merged(std::vector<RunResult> runs)
{
    if (runs.size() == 1)
        return std::move(runs.front());
    eraseRepeatedProposals(runs);
    RunResult all{.learner = allLearnersId};
    for (RunResult& run : runs) {
        all.inputDigests.insert(run.inputDigests);
        std::ranges::move(run.proposals, std::back_inserter(all.proposals));
        std::ranges::move(run.diagnostics, std::back_inserter(all.diagnostics));
        all.unplaced = run.unplaced + all.unplaced;
    }
    return all;
}

} // namespace axiomat
