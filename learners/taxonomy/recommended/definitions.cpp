#include "learners/taxonomy/recommended/definitions.h"

#include "learners/text/words.h"
#include "model/base/parallel.h"

#include <algorithm>

namespace axiomat::isa {

namespace {

/// The gloss of a name's head defines the term only in part.
constexpr float headGlossWeight = 0.5F;
/// How much likelier a sense is if its gloss mentions another of the terms.
constexpr float topicalOdds = 8;
constexpr float likelyWeight = 0.12F;

} // namespace

Definitions::Definitions(const TermSet& set, const TermNames& names, const Meanings& meanings, Findings& findings,
                         const Progress& progress)
    : m_set(set), m_names(names), m_meanings(meanings), m_isDefined(names.size()), m_stems(names.size())
{
    std::vector<std::vector<Stem>> withNames(names.size());
    parallelFor(names.size(), [&](std::size_t index) {
        progress.checkStop();
        const auto term = static_cast<TermIndex>(index);
        for (const Text& text : textsOf(term)) {
            m_isDefined[term] = true;
            const FoldedText folded(text.words);
            for (const TermIndex parent : termsIn(text.words, folded))
                findings.note({term, parent}, Gloss, text.weight);
            for (const std::string& word : folded.folded) {
                if (text.weight > likelyWeight && !isFunctionWord(word))
                    m_stems[term].push_back(stemOf(word));
            }
        }
        withNames[term] = names.stemsOf(names[term].words);
        withNames[term].insert(withNames[term].end(), m_stems[term].begin(), m_stems[term].end());
    });
    m_bags = rarityBags(std::move(withNames));
}

std::vector<Definitions::Text> Definitions::textsOf(TermIndex term) const
{
    std::vector<Text> texts;
    // What a term is comes first; the rest of a long definition mentions all sorts of things.
    const std::string own = m_set.terms[term].definition.simplified().toStdString();
    if (const std::vector<TextSpan> sentences = sentencesIn(own); !sentences.empty())
        texts.push_back({std::string(sentences.front().in(own)), 1});
    const Meanings::Meaning& meaning = m_meanings.of(term);
    float total = 0;
    for (const Meanings::Reading& reading : meaning.readings) {
        const std::string gloss(m_meanings.wordNet().gloss(reading.sense));
        const std::vector<TermIndex> terms = termsIn(gloss, FoldedText(gloss));
        const bool speaksOfOthers = std::ranges::any_of(terms, [&](TermIndex other) { return other != term; });
        texts.push_back({gloss, reading.weight * (speaksOfOthers ? topicalOdds : 1)});
        total += texts.back().weight;
    }
    for (Text& text : std::span(texts).last(meaning.readings.size()))
        text.weight *= (meaning.isWhole ? 1 : headGlossWeight) / total;
    return texts;
}

std::vector<TermIndex> Definitions::termsIn(std::string_view text, const FoldedText& folded) const
{
    std::vector<TermIndex> terms;
    for (const UnitMention& mention : m_names.termsAmong(m_names.mentionsIn(text, folded.words, folded.folded)))
        std::ranges::copy(m_names.termsOf(mention.unit), std::back_inserter(terms));
    return terms;
}

QString Definitions::quote(IsAEdge edge) const
{
    Text best{{}, 0};
    for (const Text& text : textsOf(edge.child)) {
        if (text.weight > best.weight &&
            std::ranges::count(termsIn(text.words, FoldedText(text.words)), edge.parent) > 0)
            best = text;
    }
    return QString::fromStdString(best.words);
}

} // namespace axiomat::isa
