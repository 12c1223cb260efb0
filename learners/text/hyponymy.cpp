#include "learners/text/hyponymy.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

namespace axiomat {
namespace {

using enum HearstPattern;
using Part = TaggedWord::Part;

struct Cue {
    std::vector<std::string_view> words;
    HearstPattern pattern;
};

/// What stands between a hypernym and the list of its hyponyms.
const std::vector<Cue> cues{{{"such", "as"}, SuchAs},       {{"like"}, SuchAs},
                            {{"for", "example"}, SuchAs},   {{"for", "instance"}, SuchAs},
                            {{"e", ".", "g", "."}, SuchAs}, {{"as"}, SuchXAs},
                            {{"including"}, Including},     {{"especially"}, Especially},
                            {{"particularly"}, Especially}, {{"notably"}, Especially}};

/// Each pattern has one of these.
constexpr std::array triggers{"uch ",  " like ",      " example", " instance", "e.g.",          " other ", "including ",
                              " are ", "especially ", " is a",    " was a",    "particularly ", "notably "};

/// Of the four bytes from `start`. No trigger is shorter.
std::size_t slotOf(const char* start)
{
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, start, sizeof(bytes));
    return (bytes * 0x9E3779B1U) >> 20U;
}

/// In one pass, which is several times quicker than a search for each.
bool hasTrigger(std::string_view sentence)
{
    static const auto startsTrigger = [] {
        std::array<bool, 4096> marks{};
        for (const char* trigger : triggers)
            marks[slotOf(trigger)] = true;
        return marks;
    }();
    for (; sentence.size() >= 4; sentence.remove_prefix(1)) {
        if (startsTrigger[slotOf(sentence.data())] &&
            std::ranges::any_of(triggers, [&](const char* trigger) { return sentence.starts_with(trigger); }))
            return true;
    }
    return false;
}

class PatternSearch {
public:
    explicit PatternSearch(const PhrasedSentence& sentence) : m_sentence(sentence)
    {
        for (const PhraseList& list : sentence.lists()) {
            readExamples(list);
            readOthers(list);
            readCopula(list);
        }
    }

    std::vector<Hyponymy> found;

private:
    const TaggedWord& word(int position) const { return m_sentence.word(position); }

    const NounPhrase* phraseWith(int NounPhrase::*edge, int position) const
    {
        const auto phrase = std::ranges::lower_bound(m_sentence.phrases(), position, {}, edge);
        return phrase != m_sentence.phrases().end() && (*phrase).*edge == position ? &*phrase : nullptr;
    }

    /// "A kind of fish" is a fish. "A member of the family" is no class's name, nor is "a dog's".
    const NounPhrase* hypernymFrom(int position) const
    {
        const NounPhrase* phrase = phraseWith(&NounPhrase::firstWord, position);
        if (!phrase || word(phrase->endWord).is("s"))
            return nullptr;
        if (!word(phrase->endWord).is("of"))
            return phrase;
        const TaggedWord& head = word(phrase->endWord - 1);
        if (head.isAny({"kind", "kinds", "type", "types", "sort", "sorts", "form", "forms", "species", "breed",
                        "breeds", "variety", "varieties"}))
            return phraseWith(&NounPhrase::firstWord, phrase->endWord + 1);
        return head.isAny({"member", "members", "part", "parts", "example", "examples", "result", "number", "group",
                           "set", "series", "matter"})
                   ? nullptr
                   : phrase;
    }

    void add(std::span<const NounPhrase> hyponyms, const NounPhrase* hypernym, HearstPattern pattern)
    {
        if (!hypernym || (hypernym->isName && !hypernym->isPlural))
            return;
        for (const NounPhrase& hyponym : hyponyms) {
            // "The loss of habitat" is not loss as such.
            if (hyponym.lemmas != hypernym->lemmas && !word(hyponym.endWord).isAny({"of", "s"}))
                found.push_back({hyponym, *hypernym, pattern});
        }
    }

    void readExamples(const PhraseList& list)
    {
        int end = list.phrases.front().firstWord;
        end -= word(end - 1).is(",") ? 1 : 0;
        const auto cue = std::ranges::find_if(cues, [&](const Cue& candidate) {
            int position = end - static_cast<int>(candidate.words.size());
            return std::ranges::all_of(candidate.words,
                                       [&](std::string_view text) { return word(position++).is(text); });
        });
        if (cue == cues.end())
            return;
        int start = end - static_cast<int>(cue->words.size());
        start -= word(start - 1).is("most") ? 1 : 0;
        start -= word(start - 1).isAny({",", "("}) ? 1 : 0;
        const NounPhrase* hypernym = phraseWith(&NounPhrase::endWord, start);
        // "countries in Europe such as France"
        if (hypernym && (!hypernym->isPlural || hypernym->isName) && word(hypernym->firstWord - 1).isPreposition) {
            if (const NounPhrase* outer = phraseWith(&NounPhrase::endWord, hypernym->firstWord - 1);
                outer && outer->isPlural && hypernymFrom(outer->firstWord) == outer)
                hypernym = outer;
        }
        if (!hypernym)
            return;
        // The weaker cues are trusted only after a plural.
        const bool fits = cue->pattern == SuchXAs ? word(hypernym->firstWord - 1).is("such")
                                                  : hypernym->isPlural || cue->words.front() == "such";
        // In "pets such as cats, people say" the list ends at the comma.
        const TaggedWord& next = word(m_sentence.after(list.phrases.back()));
        const bool isWhole = list.kind != PhraseList::Kind::Open || next.part == Part::Mark;
        if (fits)
            add(isWhole ? list.phrases : list.phrases.first(1), hypernym, cue->pattern);
    }

    void readOthers(const PhraseList& list)
    {
        int position = m_sentence.after(list.phrases.back());
        position += word(position).is(",") ? 1 : 0;
        if (!word(position++).isAny({"and", "or"}))
            return;
        position += word(position).isAny({"many", "some", "several", "any", "most", "various"}) ? 1 : 0;
        if (word(position).is("other"))
            add(list.phrases, hypernymFrom(position + 1), AndOther);
    }

    void readCopula(const PhraseList& list)
    {
        const NounPhrase& first = list.phrases.front();
        // Only the subject, and only if it speaks of all of its kind.
        const TaggedWord& opener = word(first.firstWord);
        if (first.firstWord > 0 || (opener.part == Part::Determiner && !opener.isAny({"a", "an", "the", "all"})))
            return;
        const int verb = m_sentence.after(list.phrases.back());
        const NounPhrase* hypernym = hypernymFrom(verb + 1);
        const bool isSingular = word(verb).isAny({"is", "was"}) && word(verb + 1).isAny({"a", "an"});
        const bool isPlural = word(verb).is("are") && hypernym && hypernym->isPlural && !word(verb + 1).is("the");
        if (isSingular || isPlural)
            add(list.kind == PhraseList::Kind::Open ? list.phrases.first(1) : list.phrases, hypernym, IsA);
    }

    const PhrasedSentence& m_sentence;
};

} // namespace

std::vector<Hyponymy> hyponymiesIn(const PhrasedSentence& sentence)
{
    return PatternSearch(sentence).found;
}

std::vector<Hyponymy> hyponymiesIn(std::string_view sentence)
{
    if (!hasTrigger(sentence))
        return {};
    return hyponymiesIn(PhrasedSentence(taggedWordsIn(sentence)));
}

} // namespace axiomat
