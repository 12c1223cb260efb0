#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "model/base/tr.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

OntologyFile emptyOntology()
{
    OntologyFile file;
    file.ontology = std::make_shared<Ontology>(Graph(std::make_shared<Terms>(), {}));
    return file;
}

int run(const Learner& learner, const Invocation& invocation)
{
    const std::vector<Parameter> parameters = learner.describe().parameters;
    const Arguments arguments = argumentsOf(invocation, parameters);
    const OntologyFile file = invocation.has("FILE") ? openArgument(invocation) : emptyOntology();
    const RunResult result =
        runLearner(learner, file, *file.ontology, arguments, {invocation.progress, QLocale().uiLanguages()});
    writeOutput(invocation, runFileText(result), filesOf(file) + filesAmong(parameters, arguments));
    printDiagnostics(result.diagnostics);
    printNote(Tr::tr("Made %n proposal(s).", nullptr, static_cast<int>(result.proposals.size())));
    return exitDone;
}

} // namespace

Command learnCommand()
{
    Command command{"learn", Tr::tr("Propose axioms for an ontology")};
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        Option ontology = ontologyArgument();
        ontology.required = !info.ontologyIsOptional;
        command.subcommands.push_back(
            {info.id, info.summary,
             withParameters({ontology, outputOption(Tr::tr("The run file to write, instead of printing it"))},
                            info.parameters),
             [learner](const Invocation& invocation) { return run(*learner, invocation); }});
    }
    return command;
}

} // namespace axiomat::cli
