#pragma once

#include "learners/core/learner.h"
#include "widgets/document/document.h"

class QMenu;

namespace axiomat {

class Banner;

/// Puts a command on the clipboard, and gives what to tell the user.
QString copyCommand(const QString& command, const Document& document);

/// Fills a menu with the commands that repeat these runs, newest first. Choosing one copies it and tells the banner.
void fillCommandMenu(QMenu& menu, const std::vector<RunResult>& runs, Document& document, Banner& banner);

} // namespace axiomat
