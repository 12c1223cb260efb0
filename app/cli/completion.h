#pragma once

#include "app/cli/command.h"

namespace axiomat::cli {

/// What the last of the typed arguments could become: each a word, a tab and its help. None where a file may stand.
QStringList completions(const Command& program, QStringList arguments);

} // namespace axiomat::cli
