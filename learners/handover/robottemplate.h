#pragma once

#include "learners/handover/exported.h"

namespace axiomat {

/// The accepted axioms as a template for `robot template`, one a row, with their provenance as axiom annotations. What
/// ROBOT would not read as it is meant is left out, and is among the omissions. Throws Error if none was accepted.
Exported robotTemplate(const Names& names, char separator, const Progress& progress);

} // namespace axiomat
