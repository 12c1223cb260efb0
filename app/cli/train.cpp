#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "learners/keyphrases/training.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int run(const Trainer& trainer, const Invocation& invocation)
{
    const Training training =
        trainer.train(invocation.value("EXAMPLES"), invocation.value("--credit"), invocation.progress);
    writeOutput(invocation, training.model, training.inputs);
    printLine(training.report.trimmed());
    return exitDone;
}

} // namespace

Command trainCommand()
{
    Option output = outputOption(Tr::tr("The model file to write"));
    output.required = true;
    const Option credit{
        .names = "--credit", .help = Tr::tr("Whose examples these are; kept in the model"), .valueName = "TEXT"};
    Command command{"train", Tr::tr("Make a learner’s model from labelled examples")};
    const auto add = [&](const QString& name, const Trainer* trainer) {
        command.subcommands.push_back(
            {name,
             Tr::tr("Train a model, and report how it does on held-out examples"),
             {{.names = "EXAMPLES", .help = trainer->examplesHelp(), .required = true}, output, credit},
             [trainer](const Invocation& invocation) { return run(*trainer, invocation); }});
    };
    for (const Learner* learner : allLearners()) {
        if (const Trainer* trainer = learner->trainer())
            add(learner->describe().id, trainer);
    }
    add("keyphrases", &keyPhraseTrainer());
    return command;
}

} // namespace axiomat::cli
