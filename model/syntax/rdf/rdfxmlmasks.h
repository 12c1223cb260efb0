#pragma once

#include "model/syntax/rdf/masks.h"

namespace axiomat {

Masks masksForRdfXml(std::string_view text);

} // namespace axiomat
