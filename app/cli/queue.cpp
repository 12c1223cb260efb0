#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/keptruns.h"
#include "learners/core/reconsideration.h"
#include "learners/core/severalruns.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    if (invocation.has("--clear")) {
        if (invocation.has("--output"))
            throw Error(Tr::tr("Give either --output or --clear."));
        clearKeptRuns(invocation.value("FILE"));
        printNote(Tr::tr("The queue is empty now."));
        return exitDone;
    }
    const OntologyFile file = openArgument(invocation);
    KeptRuns kept = keptRunsOf(file.path, *file.ontology, invocation.progress);
    printDiagnostics(kept.faults);
    if (!kept.runs.empty()) {
        const ReasonerPtr reasoner = Reasoner::of(file.ontology, invocation.progress);
        for (RunResult& each : kept.runs)
            each.proposals = openAmong(*reasoner, std::move(each.proposals), invocation.progress);
    }
    writeOutput(invocation, runFileText(kept.runs), filesOf(file));
    printNote(Tr::tr("Proposals still open: %1.").arg(proposalCountOf(kept.runs)));
    return exitDone;
}

} // namespace

Command queueCommand()
{
    return {"queue",
            Tr::tr("Write the open proposals that the workbench keeps for an ontology as a run file"),
            {ontologyArgument(),
             outputOption(Tr::tr("The run file to write, instead of printing it")),
             {"--clear", Tr::tr("Forget them instead; decisions stay"), {}, Option::Kind::Flag}},
            run};
}

} // namespace axiomat::cli
