#include "learners/corpus/formats/plaintext.h"

#include "learners/corpus/formats/paragraphs.h"

#include <algorithm>
#include <vector>

namespace axiomat {
namespace {

/// In characters. Nobody wraps text outside this range.
constexpr std::size_t narrowestWrap = 36;
constexpr std::size_t widestWrap = 140;
constexpr std::size_t longestTitle = 250;

struct Line {
    std::string_view text; ///< trimmed
    std::size_t width = 0; ///< with its indentation
};

std::size_t widthOf(std::string_view text)
{
    if (text.size() > 4 * widestWrap)
        return text.size();
    return static_cast<std::size_t>(std::ranges::count_if(text, [](uchar c) { return (c & 0xC0) != 0x80; }));
}

Line takeLine(std::string_view& text, char lineEnd)
{
    std::string_view line = text.substr(0, text.find(lineEnd));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    line = line.substr(0, line.find_last_not_of(" \t\r\f") + 1);
    return {line.substr(std::min(line.size(), line.find_first_not_of(" \t\f"))), widthOf(line)};
}

/// A blank line, or one that underlines a heading or draws a rule.
bool partsParagraphs(std::string_view line)
{
    return line.find_first_not_of("-=_*~ ") == std::string_view::npos;
}

bool startsListItem(std::string_view line)
{
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    if (digits > 0)
        return digits < 3 && (line.substr(digits).starts_with(". ") || line.substr(digits).starts_with(") "));
    return line.starts_with("* ") || line.starts_with("- ") || line.starts_with("•");
}

/// Whether `line` ended only because the next word had no room.
bool wrapsInto(const Line& line, const Line& next, std::size_t widest)
{
    if (widest < narrowestWrap || widest > widestWrap || startsListItem(next.text))
        return false;
    const std::size_t withNextWord = line.width + 1 + widthOf(next.text.substr(0, next.text.find(' ')));
    const bool midSentence = next.text.front() >= 'a' && next.text.front() <= 'z';
    return withNextWord * 100 > widest * (midSentence ? 50 : 85);
}

void addBlock(const std::vector<Line>& block, Paragraphs& paragraphs)
{
    std::size_t widest = 0;
    for (const Line& line : block) {
        // A long address sticks out of wrapped text.
        if (line.text.find(' ') != std::string_view::npos || line.text.find("\u00A0") != std::string_view::npos)
            widest = std::max(widest, line.width);
    }
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (i == 0 || !wrapsInto(block[i - 1], block[i], widest))
            paragraphs.endParagraph();
        paragraphs.addWrapped(block[i].text);
    }
}

QString titleOf(std::string_view text)
{
    const std::string_view first = text.substr(0, text.find('\n'));
    if (first.size() == text.size() || first.size() > longestTitle || first.ends_with('.'))
        return {};
    return QString::fromUtf8(first);
}

} // namespace

ExtractedText readPlainText(std::string_view utf8)
{
    const char lineEnd = utf8.find('\n') == std::string_view::npos ? '\r' : '\n';
    Paragraphs paragraphs;
    std::vector<Line> block;
    while (!utf8.empty()) {
        const Line line = takeLine(utf8, lineEnd);
        if (partsParagraphs(line.text)) {
            addBlock(block, paragraphs);
            block.clear();
        } else {
            block.push_back(line);
        }
    }
    addBlock(block, paragraphs);
    std::string text = paragraphs.take();
    return {titleOf(text), std::move(text)};
}

} // namespace axiomat
