#pragma once

#include "model/owl/expression.h"
#include "model/syntax/manchester/frames.h"

namespace axiomat::manchester {

/// Where an axiom is written.
struct Placement {
    const Frame* frame = nullptr;
    TermId subject = noTerm;          ///< none in a frame that is the axiom itself
    const Section* section = nullptr; ///< none there either, nor for a declaration
};

const Frame* frameOf(Construct construct);

/// None if the axiom has no form that the OWL API reads back. An annotation assertion goes into the frame of kind
/// `annotated`, if that is a kind of entity.
std::optional<Placement> placementOf(const Axiom& axiom, Construct annotated = Construct::Class);

} // namespace axiomat::manchester
