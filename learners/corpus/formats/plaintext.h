#pragma once

#include "learners/corpus/extraction.h"

#include <string_view>

namespace axiomat {

/// Unwraps hard-wrapped paragraphs. A first line that stands alone is the title, and stays in the text.
ExtractedText readPlainText(std::string_view utf8);

} // namespace axiomat
