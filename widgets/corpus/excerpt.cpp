#include "widgets/corpus/excerpt.h"

#include "learners/corpus/extraction.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <optional>

namespace axiomat {
namespace {

/// Bytes on each side of the passage. More would take long to lay out.
constexpr std::size_t reach = 100'000;
constexpr std::size_t nowhere = std::string_view::npos;

/// Ends the reading of a JSON Lines file early.
class Found : public std::exception {};

ExtractedText documentOf(const Passage& passage, const std::string& sentence, const Progress& progress)
{
    std::optional<ExtractedText> best;
    const auto consider = [&](ExtractedText document) {
        const bool inPlace = document.line == passage.line;
        const bool hasSentence = !sentence.empty() && document.text.find(sentence) != nowhere;
        if (hasSentence || (inPlace && !best))
            best = std::move(document);
        if (inPlace && (hasSentence || sentence.empty()))
            throw Found();
    };
    try {
        extractTexts(passage.path, consider, progress);
    } catch (const Found&) {
        return std::move(*best);
    }
    if (!best)
        throw Error(Tr::tr("The document is no longer in the file."), passage.path, passage.line);
    return std::move(*best);
}

std::size_t findNear(std::string_view text, std::string_view sentence, std::size_t offset)
{
    const std::size_t after = text.find(sentence, offset);
    const std::size_t before = text.rfind(sentence, offset);
    if (after == nowhere || before == nowhere)
        return std::min(after, before);
    return after - offset < offset - before ? after : before;
}

std::size_t characterStart(std::string_view text, std::size_t offset)
{
    while (offset < text.size() && (uchar(text[offset]) & 0xC0) == 0x80)
        --offset;
    return offset;
}

} // namespace

Excerpt excerptAround(const Passage& passage, const Progress& progress)
{
    const std::string sentence = passage.text.toStdString();
    const ExtractedText document = documentOf(passage, sentence, progress);
    const std::string_view text = document.text;
    const std::size_t found = findNear(text, sentence, static_cast<std::size_t>(passage.offset));
    const std::size_t begin = found == nowhere || found < reach ? 0 : characterStart(text, found - reach);
    const std::size_t end = characterStart(text, std::min(text.size(), begin + sentence.size() + 2 * reach));
    return {document.title, toQString(text.substr(begin, end - begin)),
            found == nowhere ? -1 : int(toQString(text.substr(begin, found - begin)).size()),
            end - begin == text.size()};
}

} // namespace axiomat
