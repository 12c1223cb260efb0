#pragma once

#include "model/base/progress.h"
#include "widgets/entity/inferredrows.h"
#include "widgets/entity/sheet.h"

namespace axiomat {

/// Writes the logical axioms about an entity in Protégé's sections, and then the proposals that were not accepted.
void writeDescription(EntitySheet& sheet, TermId entity, const InferredRows& inferred, const Progress& progress);

/// Writes how much the ontology holds, and what it imports.
void writeOverview(EntitySheet& sheet);

} // namespace axiomat
