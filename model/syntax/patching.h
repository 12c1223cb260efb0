#pragma once

#include "model/syntax/reading.h"

namespace axiomat {

/// The text of `source`, which holds `before`, changed to hold `after`. Statements that lose a triple are rewritten
/// or dropped, a changed value stays in its place, other additions go into one block at the end, and every other byte
/// stays. Throws Error.
QByteArray patchedText(const Source& source, const Ontology& before, const Ontology& after, const Progress& progress);

} // namespace axiomat
