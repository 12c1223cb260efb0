#include "app/cli/commands.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/taxonomy.h"
#include "learners/core/jointrun.h"
#include "learners/core/learners.h"
#include "learners/core/otherontologies.h"
#include "learners/core/runfile.h"
#include "learners/core/severalruns.h"
#include "learners/core/sourceinput.h"
#include "model/base/overwriting.h"
#include "model/base/tr.h"
#include "model/owl/newclasses.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

int run(const Learner& learner, const Invocation& invocation)
{
    const std::vector<Parameter> parameters = withSourceParameters(learner.describe().parameters);
    const Arguments arguments = argumentsOf(invocation, parameters);
    const auto others = std::make_shared<OtherOntologies>(parameters, arguments, invocation.progress);
    OntologyFile file = openArgumentIfAny(invocation);
    if (invocation.has("--iri") && !invocation.has("FILE"))
        file.ontology = emptyOntology(invocation.value("--iri"));
    const QStringList inputs = filesOf(file) + filesAmong(parameters, arguments);
    checkOwlOptions(invocation, inputs);
    const RunResult result = runLearner(learner, file, *file.ontology, arguments,
                                        {.progress = invocation.progress,
                                         .languages = QLocale().uiLanguages(),
                                         .others = others,
                                         .askConsent = consentOf(invocation)});
    if (invocation.has("--output") || !invocation.has("--owl"))
        writeOutput(invocation, runFileText(result), inputs + others->importedFiles());
    if (invocation.has("--owl"))
        writeOwl(invocation, *file.ontology, result);
    printUnplaced(result.unplaced);
    printDiagnostics(result.diagnostics);
    printNote(Tr::tr("Made %n proposal(s).", nullptr, static_cast<int>(result.proposals.size())));
    return exitDone;
}

int runAll(const Invocation& invocation)
{
    const std::vector<Parameter> parameters = jointRunInfo().parameters;
    const Arguments arguments = argumentsOf(invocation, parameters);
    const OntologyFile file = openArgument(invocation);
    QStringList inputs = filesOf(file) + filesAmong(parameters, arguments);
    if (invocation.has("--output"))
        refuseOverwriting(invocation.value("--output"), inputs);
    JointRun joint(file, file.ontology, QLocale().uiLanguages());
    std::vector<RunResult> runs;
    int status = exitDone;
    for (const PlannedRun& planned : planJointRun(*file.ontology, arguments)) {
        const LearnerInfo info = planned.learner->describe();
        const QString& title = info.title;
        if (!planned.isSkipped && !planned.lack.isEmpty())
            printNote(Tr::tr("%1 did not run. %2").arg(title, planned.lack));
        if (!planned.willRun())
            continue;
        try {
            const auto others = std::make_shared<OtherOntologies>(
                info.parameters, resolveArguments(info.parameters, planned.arguments), invocation.progress);
            const RunResult& result = runs.emplace_back(joint.run(planned, invocation.progress, others));
            inputs << others->importedFiles();
            printNote(Tr::tr("%1 made %n proposal(s).", nullptr, static_cast<int>(result.proposals.size())).arg(title));
            printUnplaced(result.unplaced);
            printDiagnostics(result.diagnostics);
        } catch (const Error& error) {
            printNote(Tr::tr("%1 failed. %2").arg(title, error.text()));
            status = exitBadInput;
        }
    }
    if (runs.empty())
        throw Error(Tr::tr("No learner gave a result, so nothing was written."));
    writeOutput(invocation, runFileText(runs), inputs);
    return status;
}

} // namespace

Command learnCommand()
{
    Command command{"learn", Tr::tr("Propose axioms for an ontology")};
    const Option output = outputOption(Tr::tr("The run file to write, instead of printing it"));
    const LearnerInfo all = jointRunInfo();
    command.subcommands.push_back(
        {all.id, all.summary, withParameters({ontologyArgument(), output}, all.parameters), runAll});
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        std::vector<Option> options{ontologyArgumentOf(*learner), output};
        if (info.id == "taxonomy")
            std::ranges::move(taxonomyOptions(), std::back_inserter(options));
        command.subcommands.push_back({info.id, info.summary,
                                       withConsent(options, withSourceParameters(info.parameters)),
                                       [learner](const Invocation& invocation) { return run(*learner, invocation); }});
    }
    return command;
}

} // namespace axiomat::cli
