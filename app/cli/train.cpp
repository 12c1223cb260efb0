#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/labelsource.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/evaluation/evaluation.h"
#include "learners/keyphrases/training.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

Command subcommand(const QString& name, std::vector<Option> options,
                   const std::function<Training(const Invocation&, const QString& credit)>& train)
{
    options.push_back(outputOption(Tr::tr("The model file to write")));
    options.back().required = true;
    options.push_back(
        {.names = "--credit", .help = Tr::tr("Whose examples these are; kept in the model"), .valueName = "TEXT"});
    return {name, Tr::tr("Train a model, and report how it does on held-out examples"), options,
            [train](const Invocation& invocation) {
                const Training training = train(invocation, invocation.value("--credit"));
                writeOutput(invocation, training.model, training.inputs);
                printLine(training.report.trimmed());
                return exitDone;
            }};
}

Command fromFolder(const QString& name, const Trainer& trainer)
{
    return subcommand(name, {{.names = "EXAMPLES", .help = trainer.examplesHelp(), .required = true}},
                      [&trainer](const Invocation& invocation, const QString& credit) {
                          return trainer.train(invocation.value("EXAMPLES"), credit, invocation.progress);
                      });
}

Command fromLabelledPairs(const Learner& learner)
{
    const std::vector<Parameter> parameters = learner.scorer()->experimentParameters();
    return subcommand(learner.describe().id, withParameters(labelOptions(learner), parameters),
                      [&learner, parameters](const Invocation& invocation, const QString& credit) {
                          const Arguments arguments = argumentsOf(invocation, parameters);
                          return trainModel(learner, labelSourceOf(invocation), arguments, credit, invocation.progress);
                      });
}

} // namespace

Command trainCommand()
{
    Command command{"train", Tr::tr("Make a learner’s model from labelled examples")};
    for (const Learner* learner : allLearners()) {
        if (learner->scorer() && learner->scorer()->makesModelOfPairs())
            command.subcommands.push_back(fromLabelledPairs(*learner));
        else if (learner->trainer())
            command.subcommands.push_back(fromFolder(learner->describe().id, *learner->trainer()));
    }
    command.subcommands.push_back(fromFolder("keyphrases", keyPhraseTrainer()));
    return command;
}

} // namespace axiomat::cli
