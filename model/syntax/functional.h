#pragma once

#include "model/owl/expression.h"

namespace axiomat {

/// One axiom or expression in functional syntax with full IRIs, on one line.
QString functionalText(const Terms& terms, const Expression& expression);

/// Reads what functionalText() wrote, adding to `terms` what is new. Throws Error.
Axiom parseFunctionalAxiom(Terms& terms, const QString& text);

} // namespace axiomat
