#include "learners/text/nounphrases.h"

#include <algorithm>

namespace axiomat {
namespace {

using enum TaggedWord::Part;

constexpr int longestRemark = 30;

} // namespace

PhrasedSentence::PhrasedSentence(std::vector<TaggedWord> words) : m_words(std::move(words))
{
    for (int position = 0; position < std::ssize(m_words);)
        position = readPhrase(position);
    readLists();
}

const TaggedWord& PhrasedSentence::word(int position) const
{
    static const TaggedWord edge;
    return position >= 0 && position < std::ssize(m_words) ? m_words[position] : edge;
}

int PhrasedSentence::after(const NounPhrase& phrase) const
{
    const int end = phrase.endWord;
    if (!word(end).is("(") || word(end + 1).isAny({"such", "including", "especially", "e", "for"}))
        return end;
    for (int position = end; position < end + longestRemark; ++position) {
        if (word(position).is(")"))
            return position + 1;
    }
    return end;
}

/// Adds the phrase that starts at `first`, if one does, and gives the position to go on from.
int PhrasedSentence::readPhrase(int first)
{
    int begin = first;
    while (word(begin).part == Determiner)
        ++begin;
    int end = begin;
    int next = begin;
    for (;; ++next) {
        const TaggedWord& current = word(next);
        const bool hasNoun = end > begin;
        if (current.isNominal()) {
            end = next + 1;
            if (current.isPlural && (current.part != Name || word(end).part != Name))
                break;
            continue;
        }
        const bool isInName = current.is("of") && word(next - 1).part == Name && word(next + 1).part == Name;
        // "Italian" passes for a name, but is no head in "Italian red wine".
        const bool modifies = (current.part == Adjective && (!hasNoun || word(end - 1).part == Name)) ||
                              (!hasNoun && next > first && (current.part == Participle || current.part == Adverb));
        if (!isInName && !modifies)
            break;
    }
    if (end == begin)
        return std::max(next, first + 1);
    const TaggedWord& head = word(end - 1);
    std::uint64_t lemmas = 0;
    for (int position = begin; position < end; ++position)
        lemmas = lemmas * 1'000'003 + word(position).lemma;
    m_phrases.push_back(
        {{word(begin).span.begin, head.span.end}, head.span, lemmas, head.part == Name, head.isPlural, first, end});
    return end;
}

void PhrasedSentence::readLists()
{
    m_listed.reserve(m_phrases.size());
    // The comma of "In France, cats and dogs …" is none of the list's.
    const auto firstComma = std::ranges::find(m_words, ",", &TaggedWord::text) - m_words.begin();
    const auto openingEnd = word(0).isPreposition || word(0).isAny({"after", "before", "when", "if"}) ? firstComma : -1;

    for (auto phrase = m_phrases.begin(); phrase != m_phrases.end(); ++phrase) {
        const std::size_t first = m_listed.size();
        const TaggedWord& opener = word(phrase->firstWord - 1);
        PhraseList::Kind kind = PhraseList::Kind::Open;
        m_listed.push_back(*phrase);
        while (kind == PhraseList::Kind::Open) {
            const int gap = after(*phrase);
            const bool hasComma = word(gap).is(",");
            const int joint = hasComma ? gap + 1 : gap;
            const bool closes = word(joint).isAny({"and", "or"}) || (word(joint).is("nor") && opener.is("neither"));
            const bool isAlternative = closes && opener.isAny({"either", "neither"}) && !word(joint).is("and");
            const bool isSingle = m_listed.size() == first + 1;
            // After a single phrase, ", and" opens a new clause.
            if (hasComma ? gap == openingEnd || (closes && isSingle && !isAlternative) : !closes)
                break;
            const int start = closes ? joint + 1 : joint;
            const auto next = std::find_if(phrase + 1, m_phrases.end(),
                                           [&](const NounPhrase& later) { return later.firstWord >= start; });
            const bool goesOn = next != m_phrases.end() && next->firstWord == start &&
                                (closes || next->isName == phrase->isName) && !word(next->endWord).is("s");
            if (closes && (goesOn || (!isSingle && word(start).is("other"))))
                kind = isAlternative ? PhraseList::Kind::Alternatives : PhraseList::Kind::Enumeration;
            if (!goesOn)
                break;
            phrase = next;
            m_listed.push_back(*phrase);
        }
        m_lists.push_back({std::span(m_listed).subspan(first), kind});
    }
}

} // namespace axiomat
