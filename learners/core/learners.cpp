#include "learners/core/learners.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/disjointnesslearner.h"
#include "learners/relations/relationlearner.h"
#include "learners/taxonomy/taxonomylearner.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/review/decision.h"
#include "model/review/settled.h"

#include <algorithm>

namespace axiomat {

const std::vector<const Learner*>& allLearners()
{
    static const DisjointnessLearner disjointness;
    static const RelationLearner relations;
    static const std::vector<const Learner*> learners{&disjointness, &taxonomyLearner(), &relations};
    return learners;
}

RunResult runLearner(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, const Arguments& given,
                     const RunContext& context)
{
    const LearnerInfo info = learner.describe();
    const Arguments arguments = resolveArguments(info.parameters, given);
    const CorpusPtr corpus = corpusOf(arguments, context.progress);
    const QSet<QString> decided = decidedProposals(snapshot);
    const auto ontology = std::make_shared<Ontology>(snapshot);
    const ReasonerPtr reasoner = context.earlier ? context.earlier->updated(ontology, context.progress)
                                                 : Reasoner::of(ontology, context.progress);
    RunResult run =
        learner.run(*reasoner, arguments, decided, {context.progress, context.languages, context.earlier, corpus});

    if (!reasoner->isConsistent())
        run.diagnostics.push_back(
            {Tr::tr("The ontology is inconsistent, so it cannot be told what it entails already.")});
    std::vector<QStringList> axioms;
    std::ranges::transform(run.proposals, std::back_inserter(axioms), &Proposal::axioms);
    const std::vector<bool> isSettled = settledAmong(*reasoner, axioms, context.progress);
    std::vector<Proposal> open;
    for (std::size_t index = 0; index < isSettled.size(); ++index) {
        if (!isSettled[index] && !decided.contains(run.proposals[index].id))
            open.push_back(std::move(run.proposals[index]));
    }
    run.proposals = std::move(open);
    for (Proposal& proposal : run.proposals)
        proposal.learner = info.id;
    run.learner = info.id;
    run.arguments = arguments;
    if (!file.path.isEmpty())
        run.inputDigests[file.path] = digestOf(file.bytes);
    for (const Parameter& parameter : info.parameters) {
        if (const QString path = arguments[parameter.id].toString();
            parameter.kind == Parameter::Kind::File && !path.isEmpty())
            run.inputDigests[path] = digestOf(readFile(path));
    }
    if (corpus) {
        run.inputDigests[corpusParameter().id] = corpus->digest();
        std::ranges::copy(summaryOfSkipped(*corpus), std::back_inserter(run.diagnostics));
    }
    return run;
}

} // namespace axiomat
