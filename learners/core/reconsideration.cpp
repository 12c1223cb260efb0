#include "learners/core/reconsideration.h"

#include "model/review/decision.h"

#include <algorithm>

namespace axiomat {

bool needsDecision(const Ontology& ontology, const Rejections& rejections, const Proposal& proposal)
{
    return !isDecided(ontology, proposal.id) &&
           std::ranges::none_of(parseAxioms(ontology.terms(), proposal.axioms),
                                [&](const Axiom& axiom) { return rejections.oppose(axiom); });
}

const Learner* adaptiveLearnerOf(const RunResult& run, std::span<const Learner* const> learners)
{
    const auto found =
        std::ranges::find(learners, run.learner, [](const Learner* learner) { return learner->describe().id; });
    return found != learners.end() && (*found)->learnsFromReviewer(run.arguments) ? *found : nullptr;
}

std::vector<Proposal> reconsidered(const Learner& learner, const Reasoner& reasoner, const Arguments& given,
                                   std::vector<Proposal> proposals, const RunContext& context)
{
    return learner.reconsider(reasoner, resolveArguments(learner.describe().parameters, given), std::move(proposals),
                              context);
}

} // namespace axiomat
