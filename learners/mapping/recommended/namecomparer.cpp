#include "learners/mapping/recommended/namecomparer.h"

#include <algorithm>

namespace axiomat::matching {

namespace {

constexpr int contextSteps = 3;
/// Above this, a word is as good as the same.
constexpr float closeLikeness = 0.801F;
constexpr float initialsCredit = 0.85F;
/// What an unmatched word still costs if the other entity's place implies it, and if its own does.
constexpr float impliedCost = 0.25F;
constexpr float inheritedCost = 0.6F;

} // namespace

NameComparer::WordSet::WordSet(Words members) : words(std::move(members))
{
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    for (const WordId word : words)
        sieve.add(word);
}

std::vector<NameComparer::WordSet> NameComparer::contextsOf(const Entities& entities)
{
    std::vector<WordSet> contexts;
    for (const Entity& entity : entities.all) {
        Words context;
        const auto add = [&](Index other) { std::ranges::copy(entities[other].words(), std::back_inserter(context)); };
        for (const auto& [ancestor, steps] : entity.ancestors) {
            if (steps > 0 && steps <= contextSteps)
                add(ancestor);
        }
        std::ranges::for_each(entity.domains, add);
        std::ranges::for_each(entity.ranges, add);
        contexts.emplace_back(std::move(context));
    }
    return contexts;
}

NameComparer::NameComparer(const Entities& source, const Entities& target, const Lexicon& lexicon)
    : m_source(source), m_target(target), m_lexicon(lexicon), m_sourceContexts(contextsOf(source)),
      m_targetContexts(contextsOf(target))
{
    for (WordId word = 0; word < lexicon.size(); ++word) {
        Words close{word};
        for (const Lexicon::Link& link : lexicon.linksOf(word)) {
            if (link.likeness > closeLikeness)
                close.push_back(link.word);
        }
        m_closeWords.emplace_back(std::move(close));
    }
}

NameLikeness NameComparer::compare(IndexPair pair) const
{
    const auto cut = [](const Name& name) {
        return std::span(name.words).first(std::min(name.words.size(), Credits().size()));
    };
    NameLikeness best{-1, -1};
    for (const Name& left : m_source[pair.source].names) {
        for (const Name& right : m_target[pair.target].names) {
            const float weight = left.weight * right.weight;
            if (2 * weight <= best.plain + best.inContext)
                continue;
            const NameLikeness found = left.words == right.words ? NameLikeness{1, 1}
                                                                 : compare({cut(left), m_sourceContexts[pair.source]},
                                                                           {cut(right), m_targetContexts[pair.target]});
            if (weight * (found.plain + found.inContext) > best.plain + best.inContext)
                best = {weight * found.plain, weight * found.inContext, &left, &right};
        }
    }
    return best;
}

void NameComparer::pairWords(Half& left, Half& right, float least) const
{
    for (;;) {
        float best = least;
        std::pair<float*, float*> credits;
        for (std::size_t one = 0; one < left.words.size(); ++one) {
            for (std::size_t other = 0; left.credits[one] == 0 && other < right.words.size(); ++other) {
                if (right.credits[other] > 0)
                    continue;
                if (const float likeness = m_lexicon.likeness(left.words[one], right.words[other]); likeness > best) {
                    best = likeness;
                    credits = {&left.credits[one], &right.credits[other]};
                }
            }
        }
        if (best == least)
            return;
        *credits.first = *credits.second = best;
    }
}

// One word for two, or for as many as it has initials of.
void NameComparer::pairWithSeveral(Half& single, Half& several) const
{
    constexpr std::size_t mostInitials = 4;
    for (std::size_t one = 0; one < single.words.size(); ++one) {
        const std::string& letters = m_lexicon.text(single.words[one]);
        const bool mayBeInitials = letters.size() <= mostInitials && (letters.size() > 1 || single.words.size() > 2);
        for (std::size_t first = 0; single.credits[one] == 0 && first < several.words.size(); ++first) {
            std::size_t free = 0;
            while (first + free < several.words.size() && several.credits[first + free] == 0)
                ++free;
            const std::span run = several.words.subspan(first, free);
            const auto initialOf = [&](WordId word) { return m_lexicon.text(word).front(); };
            std::size_t count = 2;
            float credit = free >= 2 ? m_lexicon.likeness(single.words[one], run[0], run[1]) : 0;
            if (credit == 0 && mayBeInitials && free >= letters.size() &&
                QChar::isLetter(static_cast<uchar>(letters.front())) &&
                std::ranges::equal(letters, run.first(letters.size()), {}, {}, initialOf)) {
                credit = initialsCredit;
                count = letters.size();
            }
            single.credits[one] = credit;
            std::fill_n(several.credits.begin() + static_cast<std::ptrdiff_t>(first), credit > 0 ? count : 0, credit);
        }
    }
}

bool NameComparer::implies(const WordSet& context, WordId word) const
{
    const WordSet& close = m_closeWords[word];
    return context.sieve.mayMeet(close.sieve) && std::ranges::any_of(close.words, [&](WordId each) {
               return context.sieve.mayHave(each) && std::ranges::binary_search(context.words, each);
           });
}

NameLikeness NameComparer::compare(Half left, Half right) const
{
    // Equal words first, which is also much the quickest.
    for (std::size_t one = 0; one < left.words.size(); ++one) {
        for (std::size_t other = 0; left.credits[one] == 0 && other < right.words.size(); ++other) {
            if (right.credits[other] == 0 && left.words[one] == right.words[other])
                left.credits[one] = right.credits[other] = 1;
        }
    }
    pairWords(left, right, closeLikeness);
    pairWithSeveral(left, right);
    pairWithSeveral(right, left);
    pairWords(left, right, 0);
    float matched = 0, all = 0, unforgiven = 0;
    for (const auto& [own, other] : {std::pair(&left, &right), {&right, &left}}) {
        for (std::size_t position = 0; position < own->words.size(); ++position) {
            const WordId word = own->words[position];
            const float weight = m_lexicon.weight(word);
            const bool namesDomain = word == m_lexicon.domainWord() && position + 1 < own->words.size();
            matched += weight * own->credits[position];
            all += weight;
            unforgiven += weight * (own->credits[position] > 0                     ? 1
                                    : namesDomain || implies(other->context, word) ? impliedCost
                                    : implies(own->context, word)                  ? inheritedCost
                                                                                   : 1);
        }
    }
    return {matched / all, matched / unforgiven};
}

} // namespace axiomat::matching
