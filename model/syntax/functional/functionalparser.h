#pragma once

#include "model/owl/expression.h"
#include "model/syntax/functional/cursor.h"

namespace axiomat {

/// Both read functional syntax at the cursor, and throw Error with the line.
Expression parseFunctional(Cursor& cursor, Sort sort, int depth = 0);
/// As many `Annotation(…)` as there are.
std::vector<Expression> parseFunctionalAnnotations(Cursor& cursor, int depth = 0);

} // namespace axiomat
