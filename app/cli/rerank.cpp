#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/reconsideration.h"
#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    RunResult result = readRunFile(invocation.value("RUN"));
    const OntologyFile file = openArgument(invocation);
    const ReasonerPtr reasoner = Reasoner::of(file.ontology, invocation.progress);
    result.proposals = openAmong(*reasoner, std::move(result.proposals), invocation.progress);
    if (const Learner* learner = adaptiveLearnerOf(result, allLearners())) {
        result.proposals = reconsidered(*learner, *reasoner, result.arguments, std::move(result.proposals),
                                        {invocation.progress, QLocale().uiLanguages(), reasoner});
    } else {
        printNote(Tr::tr("The method of this run does not learn from answers, so its confidences stay."));
    }
    result.inputDigests[file.path] = digestOf(file.bytes);
    writeOutput(invocation, runFileText(result),
                filesOf(file) + result.inputDigests.keys() + QStringList{result.arguments["model"].toString()});
    printNote(Tr::tr("Proposals still open: %1.").arg(result.proposals.size()));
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
