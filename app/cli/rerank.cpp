#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/reconsideration.h"
#include "learners/core/runfile.h"
#include "learners/core/severalruns.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    std::vector<RunResult> runs = readRuns(invocation.value("RUN"));
    const OntologyFile file = openArgument(invocation);
    const ReasonerPtr reasoner = Reasoner::of(file.ontology, invocation.progress);
    QStringList inputs = filesOf(file);
    bool hasLearned = false;
    for (RunResult& result : runs) {
        result.proposals = openAmong(*reasoner, std::move(result.proposals), invocation.progress);
        if (const Learner* learner = adaptiveLearnerOf(result, allLearners())) {
            result.proposals = reconsidered(*learner, *reasoner, result.arguments, std::move(result.proposals),
                                            {invocation.progress, QLocale().uiLanguages(), reasoner});
            hasLearned = true;
        }
        result.inputDigests[file.path] = digestOf(file.bytes);
        inputs << result.inputDigests.keys() << result.arguments.value("model").toString();
    }
    if (!hasLearned)
        printNote(Tr::tr("The method of this run does not learn from answers, so its confidences stay."));
    writeOutput(invocation, runs.size() == 1 ? runFileText(runs.front()) : runFileText(runs), inputs);
    printNote(Tr::tr("Proposals still open: %1.").arg(proposalCountOf(runs)));
    return exitDone;
}

} // namespace

Command rerankCommand()
{
    return {"rerank",
            Tr::tr("Rate the open proposals of a run anew, after the answers in the ontology"),
            {ontologyArgument(),
             {"RUN", Tr::tr("The run file that `learn` wrote"), {}, Option::Kind::Value, true},
             outputOption(Tr::tr("The run file to write, instead of printing it; may be RUN itself"))},
            run};
}

} // namespace axiomat::cli
