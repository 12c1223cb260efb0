#include "learners/core/reconsideration.h"

#include "model/review/decision.h"
#include "model/review/settled.h"

#include <algorithm>

namespace axiomat {

bool needsDecision(const Ontology& ontology, const Rejections& rejections, const Proposal& proposal)
{
    const auto isOpposed = [&](const QString& text) {
        return text.contains(u"DisjointClasses") && rejections.oppose(parseAxioms(ontology.terms(), {text}).front());
    };
    return !isDecided(ontology, proposal.id) &&
           (rejections.isEmpty() || std::ranges::none_of(proposal.axioms, isOpposed));
}

std::vector<Proposal> openAmong(const Reasoner& reasoner, std::vector<Proposal> proposals, const Progress& progress)
{
    std::vector<QStringList> axioms(proposals.size());
    std::ranges::transform(proposals, axioms.begin(), &Proposal::axioms);
    const std::vector<bool> isSettled = settledAmong(reasoner, axioms, progress);
    const Rejections rejections = Rejections::of(*reasoner.ontology(), progress);
    std::vector<Proposal> open;
    for (std::size_t index = 0; index < proposals.size(); ++index) {
        if (!isSettled[index] && needsDecision(*reasoner.ontology(), rejections, proposals[index]))
            open.push_back(std::move(proposals[index]));
    }
    return open;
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
