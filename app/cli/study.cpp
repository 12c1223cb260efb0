#include "app/cli/study.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "model/base/tr.h"

namespace axiomat::cli {

Option questionOption()
{
    return {"--question", Tr::tr("What is asked about each pair; disjoint by default"), "disjoint|is-a|related"};
}

Question questionOf(const Invocation& invocation)
{
    return invocation.has("--question") ? questionNamed(invocation.value("--question")) : Question::Disjoint;
}

std::vector<Option> withRationale(std::vector<Option> options)
{
    options.push_back({"--rationale", Tr::tr("Why"), "TEXT"});
    options.push_back(
        {"--tag", Tr::tr("What made it hard, as `study tags` lists; may be repeated"), "TAG", Option::Kind::Repeated});
    return options;
}

std::vector<Option> withSheetOutput(std::vector<Option> options)
{
    options.push_back(jsonFlag());
    options.push_back(outputOption(Tr::tr("The file to write, instead of printing")));
    return options;
}

void outputSheet(const Invocation& invocation, const Sheet& sheet, const QStringList& inputs)
{
    if (invocation.value("--output").endsWith(packetExtension, Qt::CaseInsensitive))
        throw Error(Tr::tr("A table is no packet. Choose another path for the output."), invocation.value("--output"));
    if (invocation.has("--json"))
        writeOutput(invocation, QJsonDocument(sheet.json()).toJson(), inputs);
    else if (invocation.has("--output"))
        writeOutput(invocation, sheet.text(), inputs);
    else
        printLine(QString::fromUtf8(sheet.text().chopped(1)));
}

Command studyCommand()
{
    Command command{"study", Tr::tr("Have people annotate pairs of classes, and make a gold set of their answers")};
    for (const auto& group : {studyPacketsCommands(), studyAnswersCommands(), studyResultsCommands()})
        std::ranges::copy(group, std::back_inserter(command.subcommands));
    return command;
}

} // namespace axiomat::cli
