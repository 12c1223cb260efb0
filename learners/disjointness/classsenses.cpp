#include "learners/disjointness/classsenses.h"

#include "learners/text/words.h"

#include <algorithm>

namespace axiomat {

namespace {

/// WordNet's longest entry has nine words.
constexpr qsizetype longestEntry = 9;
constexpr std::size_t maxSenses = 6;
constexpr std::size_t maxAncestors = 8;
/// What a sense loses for each more frequent one, and gains by being a kind of an ancestor's sense.
constexpr double rarityCost = 0.06;
constexpr double kindBonus = 0.3;

double fitOf(const WordNet::Lineage& sense, const ClassMeaning& above)
{
    double best = 0;
    for (const WordNet::Lineage* other : above.senses)
        best = std::max(best, wuPalmer(sense, *other) + (includes(sense, other->front().sense) ? kindBonus : 0));
    return best;
}

} // namespace

ClassSenses::ClassSenses(ClassContext& context)
    : m_context(context), m_personSenses(m_wordNet.senses("person")), m_meanings(context.words.size()),
      m_chosen(context.words.size())
{
}

const ClassMeaning& ClassSenses::meaningOf(Node node)
{
    std::optional<ClassMeaning>& known = m_meanings[node];
    if (known)
        return *known;
    ClassMeaning& meaning = known.emplace();
    const QStringList& words = m_context.words[node];
    const QStringList phrase = words.isEmpty() ? words : headPhraseOf(words);
    // WordNet has the small numbers, but a number in a name is an identifier.
    if (phrase.isEmpty() || phrase.last().front().isDigit())
        return meaning;
    meaning.lemma = m_wordNet.lemma(words);
    meaning.isWhole = !meaning.lemma.isEmpty();
    for (qsizetype length = std::min(phrase.size(), longestEntry); length > 0 && meaning.lemma.isEmpty(); --length)
        meaning.lemma = m_wordNet.lemma(phrase.last(length));
    for (const WordNet::Sense sense : m_wordNet.senses(meaning.lemma)) {
        WordNet::Lineage& lineage = m_lineages[sense];
        if (lineage.empty())
            lineage = m_wordNet.lineage(sense);
        meaning.senses.push_back(&lineage);
        if (meaning.senses.size() == maxSenses)
            break;
    }
    return meaning;
}

const WordNet::Lineage* ClassSenses::senseOf(Node node)
{
    if (!m_chosen[node] && !meaningOf(node).senses.empty())
        m_chosen[node] = chooseSense(node);
    return m_chosen[node];
}

const WordNet::Lineage* ClassSenses::chooseSense(Node node)
{
    const ClassMeaning& own = meaningOf(node);
    std::vector<double> fits;
    for (std::size_t rank = 0; rank < own.senses.size(); ++rank)
        fits.push_back(-rarityCost * static_cast<double>(rank));
    std::size_t asked = 0;
    for (const Ancestry::Ancestor& ancestor : m_context.ancestry.ancestorsOf(node)) {
        // The same word further up says nothing about its own sense.
        if (ancestor.node >= m_meanings.size() || meaningOf(ancestor.node).lemma == own.lemma)
            continue;
        for (std::size_t rank = 0; rank < fits.size(); ++rank)
            fits[rank] += fitOf(*own.senses[rank], meaningOf(ancestor.node)) / ancestor.distance;
        if (++asked == maxAncestors)
            break;
    }
    return own.senses[static_cast<std::size_t>(std::ranges::max_element(fits) - fits.begin())];
}

bool ClassSenses::isPerson(const WordNet::Lineage* sense) const
{
    return sense && !m_personSenses.empty() && includes(*sense, m_personSenses.front());
}

} // namespace axiomat
