#include "learners/text/segments.h"

#include "learners/text/wordlist.h"
#include "learners/text/words.h"
#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <algorithm>
#include <array>
#include <memory>
#include <unicode/brkiter.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

namespace axiomat {
namespace {

constexpr std::uint32_t longestSentence = 4000;

void check(UErrorCode status)
{
    if (U_FAILURE(status))
        throw Error(Tr::tr("Text cannot be analysed (%1).").arg(u_errorName(status)));
}

/// Where ICU parts a text. It keeps its place, so each thread needs its own.
class Boundaries {
public:
    explicit Boundaries(icu::BreakIterator* (*create)(const icu::Locale&, UErrorCode&))
    {
        UErrorCode status = U_ZERO_ERROR;
        m_iterator.reset(create(icu::Locale::getRoot(), status));
        check(status);
    }

    /// The end of each part.
    std::vector<std::uint32_t> in(std::string_view text)
    {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUTextPointer utf8(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
        m_iterator->setText(utf8.getAlias(), status);
        check(status);
        std::vector<std::uint32_t> ends;
        for (std::int32_t end = m_iterator->next(); end != icu::BreakIterator::DONE; end = m_iterator->next())
            ends.push_back(end);
        return ends;
    }

private:
    std::unique_ptr<icu::BreakIterator> m_iterator;
};

/// The character at `position`, which moves past it. Bytes that are no UTF-8 give U+FFFD.
UChar32 takeCharacter(std::string_view text, std::uint32_t& position)
{
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(text.data(), position, text.size(), character);
    return character;
}

constexpr bool isAsciiAlphanumeric(UChar32 character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9');
}

enum class ByteKind : std::uint8_t { Gap, InWord, NotAscii };

ByteKind kindOf(char byte)
{
    static constexpr auto kinds = [] {
        std::array<ByteKind, 256> table{};
        for (int value = 0; value < 256; ++value)
            table[value] = value >= 0x80                ? ByteKind::NotAscii
                           : isAsciiAlphanumeric(value) ? ByteKind::InWord
                                                        : ByteKind::Gap;
        return table;
    }();
    return kinds[static_cast<unsigned char>(byte)];
}

bool isInWord(UChar32 character, bool isFirst)
{
    if (character < 0x80)
        return isAsciiAlphanumeric(character);
    if ((U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_N_MASK)) != 0)
        return true;
    if (isFirst)
        return false;
    // Accents, joiners and soft hyphens.
    const int kind = u_getIntPropertyValue(character, UCHAR_WORD_BREAK);
    return kind == U_WB_EXTEND || kind == U_WB_FORMAT || kind == U_WB_ZWJ;
}

/// As Chinese, Japanese and Thai are.
bool isWrittenWithoutSpaces(UChar32 character)
{
    if (character < 0x80)
        return false;
    const int kind = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    return kind == U_LB_IDEOGRAPHIC || kind == U_LB_COMPLEX_CONTEXT;
}

void addByDictionary(std::string_view text, TextSpan run, std::vector<TextSpan>& words)
{
    thread_local Boundaries boundaries(icu::BreakIterator::createWordInstance);
    std::uint32_t begin = run.begin;
    for (const std::uint32_t end : boundaries.in(run.in(text))) {
        words.push_back({begin, run.begin + end});
        begin = run.begin + end;
    }
}

/// Extends a run of word characters to its end and adds its words. Gives the position after the character that ends it.
std::uint32_t addDecodedRun(std::string_view text, TextSpan run, std::vector<TextSpan>& words)
{
    std::uint32_t position = run.end;
    bool needsDictionary = false;
    while (position < text.size()) {
        const UChar32 character = takeCharacter(text, position);
        if (!isInWord(character, run.begin == run.end))
            break;
        needsDictionary = needsDictionary || isWrittenWithoutSpaces(character);
        run.end = position;
    }
    if (needsDictionary)
        addByDictionary(text, run, words);
    else if (run.begin < run.end)
        words.push_back(run);
    return position;
}

TextSpan trimmed(std::string_view text, TextSpan span)
{
    while (span.begin < span.end && isSpace(text[span.begin]))
        ++span.begin;
    while (span.begin < span.end && isSpace(text[span.end - 1]))
        --span.end;
    return span;
}

/// Whether the full stop that ends `before` belongs to an abbreviation or an initial.
bool goesOn(std::string_view before, std::string_view after)
{
    static const WordList abbreviations("abbreviations");
    if (!before.ends_with('.') || after.empty())
        return false;
    before.remove_suffix(1);
    const std::string_view word = before.substr(before.find_last_of(" ([\"") + 1);
    if (abbreviations.contains(word))
        return true;
    if (word == "No" || word == "no" || word == "p")
        return u_isdigit(after.front());
    const std::string_view initial = word.substr(word.find_last_of(".-") + 1);
    std::uint32_t length = 0;
    if (initial.empty() || !u_isupper(takeCharacter(initial, length)) || length != initial.size())
        return false;
    // "vitamin C. The" is no name.
    return !isFunctionWord(foldedWord(after.substr(0, after.substr(0, longestSentence).find_first_of(" ,\n"))));
}

void addSentence(std::string_view text, TextSpan sentence, std::vector<TextSpan>& sentences)
{
    while (sentence.end - sentence.begin > longestSentence) {
        const std::size_t space = text.substr(sentence.begin, longestSentence).rfind(' ');
        std::uint32_t cut = sentence.begin + std::min<std::size_t>(space, longestSentence);
        for (int back = 0; back < 3 && U8_IS_TRAIL(text[cut]); ++back)
            --cut;
        sentences.push_back(trimmed(text, {sentence.begin, cut}));
        sentence = trimmed(text, {cut, sentence.end});
    }
    if (sentence.begin < sentence.end)
        sentences.push_back(sentence);
}

} // namespace

std::vector<TextSpan> sentencesIn(std::string_view text)
{
    thread_local Boundaries boundaries(icu::BreakIterator::createSentenceInstance);
    std::vector<TextSpan> sentences;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : boundaries.in(text)) {
        const TextSpan sentence = trimmed(text, {begin, end});
        const bool endsLine = text[end - 1] == '\n' || text[end - 1] == '\r';
        if (!endsLine && sentence.end - sentence.begin < longestSentence && goesOn(sentence.in(text), text.substr(end)))
            continue;
        addSentence(text, sentence, sentences);
        begin = end;
    }
    return sentences;
}

std::vector<TextSpan> wordsIn(std::string_view text)
{
    std::vector<TextSpan> words;
    words.reserve(text.size() / 5 + 1);
    for (std::uint32_t position = 0; position < text.size();) {
        TextSpan run{position, position};
        while (run.end < text.size() && kindOf(text[run.end]) == ByteKind::InWord)
            ++run.end;
        // Nearly all words are ASCII to their end, and need no decoding.
        if (run.end < text.size() && kindOf(text[run.end]) == ByteKind::NotAscii) {
            position = addDecodedRun(text, run, words);
            continue;
        }
        if (run.begin < run.end)
            words.push_back({run.begin, run.end});
        position = run.end + 1;
    }
    return words;
}

bool joinsWords(std::string_view gap)
{
    if (gap == " ")
        return true;
    // Hyphens, slashes, apostrophes and spaces. A dash with space on both sides parts clauses.
    constexpr std::u32string_view joiners = U" -_/'\u00A0\u2009\u2010\u2011\u2013\u2019\u202F";
    if (gap.size() > 2 && gap.front() == ' ' && gap.back() == ' ' && gap.find_first_not_of(' ') != gap.npos)
        return false;
    for (std::uint32_t position = 0; position < gap.size();) {
        if (joiners.find(static_cast<char32_t>(takeCharacter(gap, position))) == joiners.npos)
            return false;
    }
    return true;
}

std::string foldedWord(std::string_view word)
{
    std::string folded(word);
    bool isAscii = true;
    for (char& byte : folded) {
        isAscii = isAscii && U8_IS_SINGLE(byte);
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    if (isAscii)
        return folded;
    folded.clear();
    UErrorCode status = U_ZERO_ERROR;
    // Static, since the thread sanitizer cannot see how ICU guards its own first use.
    static const icu::Normalizer2* const normalizer = [&status] {
        const icu::Normalizer2* instance = icu::Normalizer2::getNFKCCasefoldInstance(status);
        check(status);
        return instance;
    }();
    icu::StringByteSink<std::string> sink(&folded);
    normalizer->normalizeUTF8(0, {word.data(), static_cast<std::int32_t>(word.size())}, sink, nullptr, status);
    check(status);
    return folded;
}

} // namespace axiomat
