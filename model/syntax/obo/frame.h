#pragma once

#include "model/syntax/obo/annotator.h"

#include <span>

namespace axiomat::obo {

/// Adds the axioms of a frame: all the stanzas of one kind and id. Throws Error with the line.
void translateFrame(std::span<const Stanza> stanzas, const Survey& survey, Annotator& annotator,
                    ParsedBuilder& builder);

} // namespace axiomat::obo
