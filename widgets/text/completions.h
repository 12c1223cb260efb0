#pragma once

#include "model/owl/names.h"

namespace axiomat {

/// The names for ManchesterEdit: classes, properties, datatypes and then these individuals. Reads every class.
QStringList completionsFor(const Names& names, const std::vector<TermId>& individuals, const Progress& progress);

} // namespace axiomat
