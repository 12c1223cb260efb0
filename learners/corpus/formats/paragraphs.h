#pragma once

#include "learners/corpus/formats/hyphenation.h"

#include <string>
#include <string_view>

namespace axiomat {

/// Gathers valid UTF-8 into the form of ExtractedText: a paragraph a line, single spaces, no ligatures and no invisible
/// characters.
class Paragraphs {
public:
    /// Continues the paragraph. Line ends count as spaces.
    void add(std::string_view text);
    /// Continues the paragraph on its next printed line.
    void addWrapped(std::string_view line);
    void endParagraph();

    std::string take(WordBreaks breaks = WordBreaks::Unknown);

private:
    void addSpace();
    std::size_t addSpecial(std::string_view text);

    std::string m_text;
    std::vector<std::size_t> m_lineEndHyphens;
};

/// The text as one clean line.
std::string cleanLine(std::string_view text);

} // namespace axiomat
