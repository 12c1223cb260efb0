#pragma once

#include "learners/corpus/extraction.h"

#include <string_view>

namespace axiomat {

/// The prose of a Markdown document, without front matter, code blocks, link targets and reference lists.
ExtractedText readMarkdown(std::string_view utf8);

} // namespace axiomat
