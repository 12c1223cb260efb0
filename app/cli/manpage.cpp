#include "app/cli/manpage.h"

#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

/// The leading "\&" keeps a full stop or an apostrophe from starting a request.
QString roff(const QString& text)
{
    return "\\&" + text.simplified().replace('\\', "\\e").replace('-', "\\-").replace('|', "|\\:");
}

QString bold(const QString& text)
{
    return "\\fB" + roff(text) + "\\fR";
}

QString italic(const QString& text)
{
    return "\\fI" + roff(text) + "\\fR";
}

QString section(const QString& title)
{
    return ".SH " + title + '\n';
}

QString item(const QString& tag, const QString& text)
{
    return ".TP\n" + tag + '\n' + roff(text) + '\n';
}

QString spelling(const Option& option)
{
    QString text = option.names.startsWith('-') ? bold(option.names.split(',').join(", ")) : italic(option.names);
    if (option.names.startsWith('-') && !option.valueName.isEmpty())
        text += ' ' + italic(option.valueName);
    return option.kind == Option::Kind::Repeated ? text + "..." : text;
}

QString synopsis(const QString& path, const Command& command)
{
    QStringList words{bold(path)};
    bool hasMore = false;
    for (const Option& option : command.options) {
        if (option.required)
            words << spelling({keyOf(option), {}, option.valueName, option.kind});
        else if (option.names.startsWith('-'))
            hasMore = true;
        else
            words << '[' + spelling(option) + ']';
    }
    if (hasMore)
        words << '[' + italic(Tr::tr("OPTIONS")) + ']';
    if (!command.subcommands.empty())
        words << italic(Tr::tr("COMMAND"));
    return words.join(' ') + '\n';
}

QString commandsBelow(const QString& path, const Command& group)
{
    QString text;
    for (const Command& command : group.subcommands) {
        const QString below = path + ' ' + command.name;
        text += ".SS " + roff(below.section(' ', 1)) + '\n' + synopsis(below, command) + ".PP\n" + roff(command.help) +
                '\n';
        for (const Option& option : command.options)
            text += item(spelling(option), option.help);
        text += commandsBelow(below, command);
    }
    return text;
}

QString exitStatus(int status, const QString& meaning)
{
    return item(bold(QString::number(status)), meaning);
}

} // namespace

QString manPage(const Command& program)
{
    QString page = ".TH " + program.name.toUpper() + " 1 \"\" \"Axiomat " AXIOMAT_VERSION "\"\n.nh\n.ad l\n";
    page += section(Tr::tr("NAME")) + program.name + " \\- " + roff(program.help) + '\n';
    page += section(Tr::tr("SYNOPSIS")) + synopsis(program.name, program);
    page += section(Tr::tr("DESCRIPTION")) +
            roff(Tr::tr("Does the work of the Axiomat workbench without a display. Results go to standard output, "
                        "and warnings and progress to standard error.")) +
            '\n';
    page += section(Tr::tr("OPTIONS"));
    for (const Option& option : {helpFlag(), versionFlag()})
        page += item(spelling(option), option.help);
    page += section(Tr::tr("COMMANDS")) + commandsBelow(program.name, program);
    page += section(Tr::tr("EXIT STATUS")) + exitStatus(exitDone, Tr::tr("The work is done.")) +
            exitStatus(exitFinding, Tr::tr("A check found a fault, or a conflict was refused.")) +
            exitStatus(exitBadInput, Tr::tr("The usage or an input is bad.")) +
            exitStatus(exitInterrupted, Tr::tr("The work was interrupted."));
    return page + section(Tr::tr("SEE ALSO")) + ".BR axiomat (1)\n";
}

} // namespace axiomat::cli
