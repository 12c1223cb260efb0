#pragma once

#include "model/syntax/format.h"

namespace axiomat {

/// Looks at the `<!…>` declarations of an XML document before any parser does. Throws Error for an external or
/// parameter entity, and if entities would expand past the limits.
void checkEntities(std::string_view text, const std::vector<Span>& declarations);

} // namespace axiomat
