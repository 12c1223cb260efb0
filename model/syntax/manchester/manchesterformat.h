#pragma once

#include "model/syntax/format.h"

namespace axiomat {

const Format& manchesterFormat();

} // namespace axiomat
