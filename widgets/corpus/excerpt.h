#pragma once

#include "model/base/progress.h"
#include "model/review/passage.h"

namespace axiomat {

/// A passage's document as it is now; of a very long one, the part around the passage.
struct Excerpt {
    QString title;
    QString text;
    int passageStart = -1; ///< in `text`; negative if the passage is not there
    bool isWhole = true;
};

/// Reads the file again, and finds the passage by its text, as near to its old place as possible. Throws Error.
Excerpt excerptAround(const Passage& passage, const Progress& progress);

} // namespace axiomat
