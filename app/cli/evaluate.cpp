#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/labelsource.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/evaluation/report.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int run(const Learner& learner, const Invocation& invocation)
{
    const Arguments arguments = argumentsOf(invocation, evaluationParameters(learner));
    const Evaluation evaluation = evaluate(learner, labelSourceOf(invocation), arguments, invocation.progress);
    printDiagnostics(evaluation.diagnostics);
    if (invocation.has("--tables"))
        writeTables(evaluation, invocation.value("--tables"));
    if (invocation.has("--json"))
        printJson(QJsonDocument(evaluationJson(evaluation)));
    else
        printLine(figuresText(evaluation) + '\n' + rankingText(evaluation).trimmed());
    return exitDone;
}

} // namespace

Command evaluateCommand()
{
    const Option tables{.names = "--tables",
                        .help =
                            Tr::tr("Write the figures, the ranking, the points of the charts and each pair’s features "
                                   "into this folder"),
                        .valueName = "FOLDER"};
    Command command{"evaluate", Tr::tr("Measure a learner on labelled pairs")};
    for (const Learner* learner : allLearners()) {
        if (!learner->scorer())
            continue;
        std::vector<Option> options = withParameters(labelOptions(*learner), evaluationParameters(*learner));
        options.insert(options.end(), {tables, jsonFlag()});
        command.subcommands.push_back({learner->describe().id,
                                       Tr::tr("Rate each pair by a model that was trained without it"), options,
                                       [learner](const Invocation& invocation) { return run(*learner, invocation); }});
    }
    return command;
}

} // namespace axiomat::cli
