#pragma once

#include "app/cli/command.h"
#include "learners/annotation/studysheets.h"

namespace axiomat::cli {

// The subcommands of `study`, each group in the file of its name, and what they share.
std::vector<Command> studyPacketsCommands();
std::vector<Command> studyAnswersCommands();
std::vector<Command> studyResultsCommands();

Option questionOption();
/// Disjointness unless `--question` says otherwise. Throws Error.
Question questionOf(const Invocation& invocation);

/// `options`, then `--rationale` and `--tag`.
std::vector<Option> withRationale(std::vector<Option> options);

/// `options`, then `--json` and `-o`.
std::vector<Option> withSheetOutput(std::vector<Option> options);
/// Prints or writes it as those two say. Throws Error rather than overwrite one of `inputs`.
void outputSheet(const Invocation& invocation, const Sheet& sheet, const QStringList& inputs = {});

} // namespace axiomat::cli
