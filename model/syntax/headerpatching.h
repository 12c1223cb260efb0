#pragma once

#include "model/syntax/reading.h"

#include <optional>

namespace axiomat {

/// The text of `source` with the header of `after`: its IRIs, imports and annotations, each rewritten only if it
/// differs. None if none does, or if the syntax writes them as statements like any other.
std::optional<QByteArray> withHeaderOf(const Source& source, const Outline& outline, const Ontology& before,
                                       const Ontology& after);

} // namespace axiomat
