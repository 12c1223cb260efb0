#pragma once

#include <QtGlobal>

namespace axiomat::test {

/// For tests that choose random moments: 0, unless AXIOMAT_SEED asks for other ones.
inline unsigned chosenSeed()
{
    return qEnvironmentVariableIntValue("AXIOMAT_SEED");
}

} // namespace axiomat::test
