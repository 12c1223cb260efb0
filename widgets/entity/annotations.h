#pragma once

#include "widgets/entity/sheet.h"

namespace axiomat {

/// Writes what is annotated on an entity or on the ontology header, names and definitions first.
/// Records of decisions are left to the description.
void writeAnnotations(EntitySheet& sheet, TermId subject);

} // namespace axiomat
