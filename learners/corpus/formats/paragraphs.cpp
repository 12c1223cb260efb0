#include "learners/corpus/formats/paragraphs.h"

#include <array>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <utility>

namespace axiomat {
namespace {

constexpr UChar32 firstLigature = 0xFB00;
constexpr std::array<std::string_view, 7> ligatures{"ff", "fi", "fl", "ffi", "ffl", "st", "st"};

bool isPrintedAscii(char c)
{
    return c > ' ' && c < 0x7F;
}

bool isInvisible(UChar32 c)
{
    // Joiners are part of the spelling in some scripts.
    const bool joiner = c == 0x200C || c == 0x200D;
    return (U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK)) != 0 && !joiner;
}

/// Writes an accented letter as one character, so that a phrase has one spelling in all documents.
std::string composed(std::string text)
{
    UErrorCode status = U_ZERO_ERROR;
    // Static, since the thread sanitizer cannot see how ICU guards its own first use.
    static const icu::Normalizer2& nfc = *icu::Normalizer2::getNFCInstance(status);
    if (nfc.isNormalizedUTF8(text, status) != 0)
        return text;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    nfc.normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

} // namespace

void Paragraphs::add(std::string_view text)
{
    while (!text.empty()) {
        // Nearly all text is words with one space between them, and is copied in runs.
        std::size_t run = 0;
        while (run < text.size() &&
               (isPrintedAscii(text[run]) || (text[run] == ' ' && run > 0 && text[run - 1] != ' ')))
            ++run;
        m_text.append(text.substr(0, run));
        text.remove_prefix(run);
        if (!text.empty())
            text.remove_prefix(addSpecial(text));
    }
}

std::size_t Paragraphs::addSpecial(std::string_view text)
{
    std::size_t size = 0;
    UChar32 c = 0;
    U8_NEXT_UNSAFE(text.data(), size, c);
    if (c == ' ' || u_isUWhiteSpace(c))
        addSpace();
    else if (c >= firstLigature && c < firstLigature + std::ssize(ligatures))
        m_text += ligatures[static_cast<std::size_t>(c - firstLigature)];
    else if (!isInvisible(c))
        m_text += text.substr(0, size);
    return size;
}

void Paragraphs::addSpace()
{
    if (!m_text.empty() && m_text.back() != ' ' && m_text.back() != '\n')
        m_text += ' ';
}

void Paragraphs::addWrapped(std::string_view line)
{
    if (!m_text.ends_with('-') || m_text.ends_with(" -"))
        addSpace();
    else if (m_lineEndHyphens.empty() || m_lineEndHyphens.back() != m_text.size() - 1)
        m_lineEndHyphens.push_back(m_text.size() - 1);
    add(line);
}

void Paragraphs::endParagraph()
{
    if (m_text.ends_with(' '))
        m_text.pop_back();
    // What is left of a sentence that was a formula.
    if (m_text.ends_with("\n.") || m_text.ends_with("\n,"))
        m_text.pop_back();
    if (!m_text.empty() && m_text.back() != '\n')
        m_text += '\n';
}

std::string Paragraphs::take(WordBreaks breaks)
{
    endParagraph();
    if (!m_text.empty())
        m_text.pop_back();
    if (!m_lineEndHyphens.empty())
        m_text = withoutWordBreaks(m_text, std::exchange(m_lineEndHyphens, {}), breaks);
    return composed(std::exchange(m_text, {}));
}

std::string cleanLine(std::string_view text)
{
    Paragraphs line;
    line.add(text);
    return line.take();
}

} // namespace axiomat
