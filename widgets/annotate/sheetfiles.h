#pragma once

#include "learners/annotation/sheet.h"

#include <functional>

namespace axiomat {

class Banner;
class Jobs;

/// A name filter for the tables that spreadsheets save.
QString tableFilter();

/// Asks where to write, proposing `stem` + ".tsv", then makes and writes the sheet in a job. The banner tells how it
/// went.
void exportSheet(Jobs& jobs, Banner& banner, const QString& stem, const std::function<Sheet()>& make);

} // namespace axiomat
