#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// OBO 1.2 and 1.4, mapped to OWL as the OWL API does. It is only read: whatever writes throws Error.
const Format& oboFormat();

} // namespace axiomat
