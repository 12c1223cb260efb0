#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// Turtle, and N3 as far as it is Turtle.
const Format& turtleFormat();
const Format& nTriplesFormat();

} // namespace axiomat
