#pragma once

#include "model/owl/expression.h"

namespace axiomat {

/// Whether two literals are one value, like "01"^^xsd:int and "1.0"^^xsd:decimal.
bool isSameValue(const Terms& terms, TermId left, TermId right);

/// Whether a literal's value is in a data range. As in OWL, no xsd:double or xsd:float is an xsd:decimal.
bool isInRange(const Terms& terms, TermId literal, const Expression& range);

} // namespace axiomat
