#pragma once

#include "model/mapping/structure.h"
#include "model/syntax/format.h"

namespace axiomat::manchester {

// Both write only what the OWL API reads back, and throw Error naming the first axiom that has no such form.
std::string framesOf(const std::vector<Axiom>& axioms, const Fragment& fragment);
std::string documentOf(const Structure& structure, const Terms& terms, const Prefixes& prefixes,
                       const Progress& progress);

Header<std::string> headerOf(const Structure& structure, const Fragment& fragment);

} // namespace axiomat::manchester
