#include "app/cli/completion.h"

#include <algorithm>

namespace axiomat::cli {
namespace {

const Command& commandNamedBy(const Command& program, const QStringList& arguments)
{
    const Command* command = &program;
    for (const QString& argument : arguments) {
        const auto named = std::ranges::find(command->subcommands, argument, &Command::name);
        if (named == command->subcommands.end())
            break;
        command = &*named;
    }
    return *command;
}

} // namespace

QStringList completions(const Command& program, QStringList arguments)
{
    const QString start = arguments.isEmpty() ? QString() : arguments.takeLast();
    const Command& command = commandNamedBy(program, arguments);
    QStringList found;
    const auto offer = [&](const QString& word, const QString& help) {
        if (word.startsWith(start))
            found << word + '\t' + help.simplified();
    };
    if (start.startsWith('-')) {
        for (const Option& option : command.options)
            offer(keyOf(option), option.help);
        offer(keyOf(helpFlag()), helpFlag().help);
        if (&command == &program)
            offer(keyOf(versionFlag()), versionFlag().help);
        return found;
    }
    for (const Command& subcommand : command.subcommands)
        offer(subcommand.name, subcommand.help);
    for (const Option& option : command.options) {
        if (keyOf(option) == arguments.value(arguments.size() - 1) && option.valueName.contains('|')) {
            for (const QString& choice : option.valueName.split('|'))
                offer(choice, {});
        }
    }
    return found;
}

} // namespace axiomat::cli
