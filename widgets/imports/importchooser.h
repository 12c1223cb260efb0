#pragma once

#include "model/storage/missingimports.h"

class QWidget;

namespace axiomat {

// Each gives nothing if the user cancels.

/// Gives one import.
std::vector<MissingImport> askWhichToLocate(QWidget* parent, const std::vector<MissingImport>& imports);
/// Shows the address of each import, and gives those that stay ticked.
std::vector<MissingImport> askWhichToDownload(QWidget* parent, const std::vector<MissingImport>& imports);

} // namespace axiomat
