#include "learners/taxonomy/recommended/parentoptions.h"

#include "model/base/parallel.h"

#include <algorithm>

namespace axiomat::isa {

ParentOptions::ParentOptions(const Clues& clues, const Company* company, TermIndex child,
                             std::span<const TermIndex> known)
    : parents(clues.candidatesFor(child))
{
    if (company)
        std::ranges::copy(company->candidatesFor(child), std::back_inserter(parents));
    parents.insert(parents.end(), known.begin(), known.end());
    std::erase_if(parents, [&](TermIndex parent) { return parent == child || parent >= clues.set().firstOutsider; });
    std::ranges::sort(parents);
    parents.erase(std::unique(parents.begin(), parents.end()), parents.end());
    for (const TermIndex parent : parents) {
        values.push_back(clues.valuesOf({child, parent}));
        if (company)
            company->measure({child, parent}, values.back());
    }
}

std::vector<ParentCandidate> ParentOptions::rated(const ChoiceModel& model, bool isCalibrated) const
{
    std::vector<double> scores;
    std::ranges::transform(values, std::back_inserter(scores), [&](const Values& one) { return model.score(one); });
    std::vector<ParentCandidate> candidates;
    for (const double probability : model.probabilities(scores))
        candidates.push_back({parents[candidates.size()], isCalibrated ? model.confidence(probability) : probability});
    std::ranges::sort(candidates, {},
                      [](const ParentCandidate& one) { return std::pair(-one.confidence, one.parent); });
    return candidates;
}

Beliefs certainBeliefs(std::size_t terms, std::span<const IsAEdge> known)
{
    Beliefs beliefs(terms);
    for (const IsAEdge edge : known) {
        if (std::ranges::count(beliefs[edge.child], edge.parent, &ParentCandidate::parent) == 0)
            beliefs[edge.child].push_back({edge.parent, 1});
    }
    return beliefs;
}

Beliefs firstBeliefs(const Clues& clues, const ChoiceModel& model, std::span<const IsAEdge> known,
                     const Progress& progress)
{
    constexpr double leastBelief = 0.02;
    Beliefs beliefs = certainBeliefs(clues.names().size(), known);
    parallelFor(beliefs.size(), [&](std::size_t index) {
        progress.checkStop();
        const auto child = static_cast<TermIndex>(index);
        if (!beliefs[child].empty() || child == clues.set().root)
            return;
        std::ranges::copy_if(ParentOptions(clues, nullptr, child, {}).rated(model, false),
                             std::back_inserter(beliefs[child]),
                             [](const ParentCandidate& candidate) { return candidate.confidence >= leastBelief; });
    });
    return beliefs;
}

ChoiceModel::Choice choiceOf(const Values& values, bool positive)
{
    return {{values.begin(), values.end()}, {positive}};
}

} // namespace axiomat::isa
