#pragma once

#include "app/cli/command.h"

namespace axiomat::cli {

/// The program's manual page in roff, with every command and option that it declares.
QString manPage(const Command& program);

} // namespace axiomat::cli
