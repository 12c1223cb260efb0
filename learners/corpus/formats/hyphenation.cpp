#include "learners/corpus/formats/hyphenation.h"

#include <algorithm>
#include <array>
#include <set>

namespace axiomat {
namespace {

constexpr std::size_t shortestWord = 3;
constexpr std::array<std::string_view, 8> compoundStarts{"self",  "well", "non", "long",
                                                         "short", "high", "low", "cross"};

using Vocabulary = std::set<std::string_view>;

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
}

/// Only ASCII is lowered, so that offsets stay the same.
std::string lowered(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string_view wordFrom(std::string_view text, std::size_t begin)
{
    text.remove_prefix(begin);
    return {text.begin(), std::ranges::find_if_not(text, isLetter)};
}

std::string_view wordUpTo(std::string_view text, std::size_t end)
{
    text = text.substr(0, end);
    return {std::find_if_not(text.rbegin(), text.rend(), isLetter).base(), text.end()};
}

/// The words and two-part compounds that no line end touches.
Vocabulary vocabularyOf(std::string_view text, const std::vector<std::size_t>& hyphens)
{
    Vocabulary words;
    for (std::size_t begin = 0; begin < text.size(); ++begin) {
        const std::string_view word = wordFrom(text, begin);
        const std::size_t end = begin + word.size();
        if (!std::ranges::binary_search(hyphens, end) && !std::ranges::binary_search(hyphens, begin - 1)) {
            words.insert(word);
            if (text.substr(end).starts_with('-'))
                words.insert(text.substr(begin, word.size() + 1 + wordFrom(text, end + 1).size()));
        }
        begin = end;
    }
    return words;
}

/// Whether some word is this one, or another form of it.
bool hasFormOf(const Vocabulary& words, std::string_view left, std::string_view between, std::string_view right)
{
    const std::string start = std::string(left).append(between).append(right.substr(0, shortestWord + 1));
    const auto next = words.lower_bound(start);
    return next != words.end() && next->starts_with(start);
}

enum class Hyphen { Break, Compound, Suspended, Unclear };

Hyphen judge(std::string_view left, std::string_view right, const Vocabulary& words)
{
    if (hasFormOf(words, left, "-", right))
        return Hyphen::Compound;
    if (hasFormOf(words, left, "", right))
        return Hyphen::Break;
    if (right == "and" || right == "or")
        return Hyphen::Suspended;
    const auto isWord = [&](std::string_view part) { return part.size() >= shortestWord && words.contains(part); };
    const bool startsCompounds = std::ranges::find(compoundStarts, left) != compoundStarts.end();
    if ((isWord(left) && isWord(right)) || (startsCompounds && right.size() > shortestWord))
        return Hyphen::Compound;
    return Hyphen::Unclear;
}

} // namespace

std::string withoutWordBreaks(std::string_view text, const std::vector<std::size_t>& hyphens, WordBreaks breaks)
{
    const std::string lower = lowered(text);
    const Vocabulary words = vocabularyOf(lower, hyphens);
    std::vector<Hyphen> kinds;
    for (const std::size_t at : hyphens) {
        const std::string_view left = wordUpTo(lower, at);
        const std::string_view right = wordFrom(lower, at + 1);
        const bool mayBeOneWord = left.size() > 1 && !right.empty() && right.front() == text[at + 1];
        kinds.push_back(mayBeOneWord ? judge(left, right, words) : Hyphen::Compound);
    }
    const bool breaksWords = breaks == WordBreaks::Usual ||
                             std::ranges::count(kinds, Hyphen::Break) > std::ranges::count(kinds, Hyphen::Compound);
    std::string result;
    std::size_t done = 0;
    for (std::size_t i = 0; i < hyphens.size(); ++i) {
        const bool goes = kinds[i] == Hyphen::Break || (kinds[i] == Hyphen::Unclear && breaksWords);
        result.append(text.substr(done, hyphens[i] - done + (goes ? 0 : 1)));
        if (kinds[i] == Hyphen::Suspended)
            result += ' ';
        done = hyphens[i] + 1;
    }
    return result.append(text.substr(done));
}

} // namespace axiomat
