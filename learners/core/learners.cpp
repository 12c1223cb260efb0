#include "learners/core/learners.h"

#include "learners/disjointness/disjointnesslearner.h"
#include "model/base/files.h"
#include "model/reasoning/told.h"
#include "model/review/decision.h"

#include <algorithm>

namespace axiomat {

const std::vector<const Learner*>& allLearners()
{
    static const DisjointnessLearner disjointness;
    static const std::vector<const Learner*> learners{&disjointness};
    return learners;
}

RunResult runLearner(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, const Arguments& given,
                     const RunContext& context)
{
    const LearnerInfo info = learner.describe();
    const Arguments arguments = resolveArguments(info.parameters, given);
    const QSet<QString> decided = decidedProposals(snapshot);
    RunResult run = learner.run(snapshot, arguments, decided, context);

    std::erase_if(run.proposals, [&](const Proposal& proposal) {
        context.progress.checkStop();
        return decided.contains(proposal.id) ||
               std::ranges::all_of(parseAxioms(snapshot.terms(), proposal.axioms),
                                   [&](const Axiom& axiom) { return isToldEntailed(snapshot, axiom); });
    });
    for (Proposal& proposal : run.proposals)
        proposal.learner = info.id;
    run.learner = info.id;
    run.arguments = arguments;
    run.inputDigests[file.path] = digestOf(file.bytes);
    for (const QString& path : filesAmong(info.parameters, arguments))
        run.inputDigests[path] = digestOf(readFile(path));
    return run;
}

} // namespace axiomat
