#include "app/cli/commands.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/taxonomy.h"
#include "learners/core/learners.h"
#include "learners/core/otherontologies.h"
#include "learners/core/runfile.h"
#include "learners/core/sourceinput.h"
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

} // namespace

Command learnCommand()
{
    Command command{"learn", Tr::tr("Propose axioms for an ontology")};
    for (const Learner* learner : allLearners()) {
        const LearnerInfo info = learner->describe();
        std::vector<Option> options{ontologyArgumentOf(*learner),
                                    outputOption(Tr::tr("The run file to write, instead of printing it"))};
        if (info.id == "taxonomy")
            std::ranges::move(taxonomyOptions(), std::back_inserter(options));
        command.subcommands.push_back({info.id, info.summary,
                                       withConsent(options, withSourceParameters(info.parameters)),
                                       [learner](const Invocation& invocation) { return run(*learner, invocation); }});
    }
    return command;
}

} // namespace axiomat::cli
