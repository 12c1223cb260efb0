#include "app/cli/command.h"

#include "app/cli/console.h"
#include "model/base/tr.h"

#include <CLI/CLI.hpp>

namespace axiomat::cli {
namespace {

void declare(CLI::App& app, const Command& command)
{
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
        const QString key = option.names.section(',', -1);
        for (const std::string& value : app.get_option(key.toStdString())->results())
            invocation.given[key] << QString::fromStdString(value);
    }
    return command.run(invocation);
}

} // namespace

int dispatch(const Command& program, int argc, char** argv)
{
    CLI::App app(program.help.toStdString(), program.name.toStdString());
    app.set_version_flag("--version", AXIOMAT_VERSION);
    declare(app, program);
    try {
        app.parse(argc, argv);
        return run(app, program);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exitDone : exitBadInput;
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

} // namespace axiomat::cli
