#pragma once

#include "model/base/progress.h"

#include <QMap>
#include <QStringList>
#include <functional>
#include <vector>

namespace axiomat::cli {

constexpr int exitDone = 0;
constexpr int exitFinding = 1;
constexpr int exitBadInput = 2;
constexpr int exitInterrupted = 130;

struct Option {
    enum class Kind { Value, Repeated, Flag };

    /// "FILE" for a positional argument; else the spellings, as in "-o,--output". The last one is its key.
    QString names;
    QString help;
    QString valueName; ///< what `--help` shows for the value
    Kind kind = Kind::Value;
    bool required = false;
};

QString keyOf(const Option& option);

/// What the user typed, by the options' keys, such as "FILE" or "--output".
struct Invocation {
    QMap<QString, QStringList> given;
    Progress progress; ///< shows on a terminal, and stops at Ctrl+C

    bool has(const QString& key) const { return given.contains(key); }
    QString value(const QString& key) const { return given.value(key).value(0); }
    QStringList values(const QString& key) const { return given.value(key); }
};

/// A subcommand, or a group of them. `run` gives the exit status, and may throw Error.
struct Command {
    QString name;
    QString help;
    std::vector<Option> options;
    std::function<int(const Invocation&)> run;
    std::vector<Command> subcommands;
};

/// Parses the arguments, runs the subcommand that they name, and reports any error. Gives the exit status.
/// For the installed files, a first argument `--man` prints the manual page, and `--complete` completes the others.
int dispatch(const Command& program, int argc, char** argv);

/// The options that many commands share.
Option ontologyArgument();
Option jsonFlag();
/// dispatch() adds these itself.
Option helpFlag();
Option versionFlag();

} // namespace axiomat::cli
