#include "app/cli/command.h"

#include "app/cli/completion.h"
#include "app/cli/console.h"
#include "app/cli/manpage.h"
#include "model/base/tr.h"

#include <CLI/CLI.hpp>

namespace axiomat::cli {
namespace {

void declare(CLI::App& app, const Command& command)
{
    // A subcommand inherits the help flag, but under the English heading.
    app.get_help_ptr()->group(app.option_defaults()->get_group());
    for (const Option& option : command.options) {
        const std::string names = option.names.toStdString();
        if (option.kind == Option::Kind::Flag) {
            app.add_flag(names)->description(option.help.toStdString());
            continue;
        }
        CLI::Option* added = app.add_option(names)->description(option.help.toStdString());
        added->type_name(option.valueName.toStdString())->required(option.required);
        if (option.kind == Option::Kind::Repeated)
            added->expected(1, -1)->allow_extra_args(!option.names.startsWith('-'))->take_all();
    }
    for (const Command& subcommand : command.subcommands)
        declare(*app.add_subcommand(subcommand.name.toStdString(), subcommand.help.toStdString()), subcommand);
    if (!command.subcommands.empty())
        app.require_subcommand(0, 1);
}

int run(const CLI::App& app, const Command& command)
{
    for (const Command& subcommand : command.subcommands) {
        if (const CLI::App* chosen = app.get_subcommand(subcommand.name.toStdString()); chosen->parsed())
            return run(*chosen, subcommand);
    }
    if (!command.run) {
        printNote(QString::fromStdString(app.help()));
        return exitBadInput;
    }
    const TerminalProgress terminal;
    Invocation invocation{.progress = terminal.progress()};
    for (const Option& option : command.options) {
        const QString key = keyOf(option);
        for (const std::string& value : app.get_option(key.toStdString())->results())
            invocation.given[key] << QString::fromStdString(value);
    }
    return command.run(invocation);
}

/// Says the words that CLI11 adds to a help page in the user's language.
void translateHelp(CLI::App& app)
{
    app.option_defaults()->group(Tr::tr("Options").toStdString());
    app.group(Tr::tr("Commands").toStdString());
    const std::shared_ptr<CLI::FormatterBase> formatter = app.get_formatter();
    formatter->label("Usage", Tr::tr("Usage", "of a command").toStdString());
    formatter->label("Positionals", Tr::tr("Arguments").toStdString());
    formatter->label("OPTIONS", Tr::tr("OPTIONS").toStdString());
    formatter->label("SUBCOMMAND", Tr::tr("COMMAND").toStdString());
    formatter->label("REQUIRED", Tr::tr("REQUIRED").toStdString());
}

/// CLI11's errors carry nothing but English text, so the names are read from that.
QString complaintOf(const CLI::ParseError& error)
{
    const QString text = QString::fromUtf8(error.what());
    if (dynamic_cast<const CLI::RequiredError*>(&error))
        return Tr::tr("%1 is required.").arg(text.section(' ', 0, 0));
    if (dynamic_cast<const CLI::ExtrasError*>(&error))
        return Tr::tr("This was not expected: %1").arg(text.section(": ", 1));
    if (text.endsWith(" missing") || text.contains(": At least "))
        return Tr::tr("%1 needs a value.").arg(text.section(':', 0, 0));
    if (text.contains(": At Most "))
        return Tr::tr("%1 may be given only once.").arg(text.section(':', 0, 0));
    return text;
}

int parseAndRun(const Command& program, int argc, char** argv)
{
    CLI::App app(program.help.toStdString(), program.name.toStdString());
    translateHelp(app);
    app.set_help_flag(helpFlag().names.toStdString(), helpFlag().help.toStdString());
    app.set_version_flag(versionFlag().names.toStdString(), AXIOMAT_VERSION, versionFlag().help.toStdString());
    declare(app, program);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        printNote(program.name + ": " + complaintOf(error));
        printNote(Tr::tr("Add --help to see the usage."));
        return exitBadInput;
    }
    return run(app, program);
}

} // namespace

QString keyOf(const Option& option)
{
    return option.names.section(',', -1);
}

int dispatch(const Command& program, int argc, char** argv)
{
    const QStringList arguments = QCoreApplication::arguments();
    try {
        if (arguments.value(1) == "--man") {
            printBytes(manPage(program).toUtf8());
        } else if (arguments.value(1) == "--complete") {
            for (const QString& line : completions(program, arguments.mid(2)))
                printBytes((line + '\n').toUtf8());
        } else {
            return parseAndRun(program, argc, argv);
        }
        return exitDone;
    } catch (const Cancelled&) {
        printNote(Tr::tr("Cancelled; nothing was written."));
        return exitInterrupted;
    } catch (const std::bad_alloc&) {
        printNote(program.name + ": " + Tr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        printNote(program.name + ": " + QString::fromUtf8(error.what()));
    }
    return exitBadInput;
}

Option ontologyArgument()
{
    return {.names = "FILE", .help = Tr::tr("The ontology"), .required = true};
}

Option jsonFlag()
{
    return {.names = "--json", .help = Tr::tr("Print JSON instead of text"), .kind = Option::Kind::Flag};
}

Option helpFlag()
{
    return {.names = "-h,--help", .help = Tr::tr("Print the help of a command"), .kind = Option::Kind::Flag};
}

Option versionFlag()
{
    return {.names = "--version", .help = Tr::tr("Print the version"), .kind = Option::Kind::Flag};
}

} // namespace axiomat::cli
