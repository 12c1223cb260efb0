#pragma once

#include "widgets/entity/sheet.h"

namespace axiomat {

/// The place of a SKOS concept among others, whichever of the two states each link. For skos:Concept itself, the
/// concept schemes and the top concepts. Nothing for any other entity.
void writeConceptSections(EntitySheet& sheet, TermId entity);

/// Whether those sections say all that an axiom about a concept says.
bool isConceptLink(const Terms& terms, const Axiom& axiom);

} // namespace axiomat
