#pragma once

#include "learners/exchange/mappingcomparison.h"

namespace axiomat {

class Banner;
class Document;

/// Shows the figures and the wrong and missed pairs, in a window that may stay open while the user reviews.
void showComparison(Banner& banner, Document& document, const MappingComparison& comparison,
                    const QString& referenceName);

} // namespace axiomat
