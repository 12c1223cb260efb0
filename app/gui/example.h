#pragma once

#include <QString>

namespace axiomat {

/// The path of an untouched copy of the bundled example in the user's data folder. A copy that was changed is left
/// alone, and a new one is made beside it. It gets those of the example's inputs that it lacks. Throws Error.
QString copyOfExample();

} // namespace axiomat
