#pragma once

#include "learners/lexicon/thesaurus.h"
#include "learners/mapping/recommended/entities.h"
#include "learners/mapping/recommended/wordsieve.h"

#include <span>
#include <unordered_map>

namespace axiomat::matching {

/// The words of two ontologies' names, and how alike they are. Once made, any threads may read it.
class Lexicon {
public:
    struct Link {
        WordId word;
        float likeness;
    };
    /// Which kinds of likeness are switched on.
    struct Sources {
        bool wordNet = true;
        bool substitutions = true;
    };

    /// Numbers the words of all the entities anew, in their base forms. The background may be null; only its synonyms
    /// are learned from.
    Lexicon(Entities& source, Entities& target, Entities* background, Sources sources, const Progress& progress);

    std::size_t size() const { return m_texts.size(); }
    const std::string& text(WordId word) const { return m_texts[word]; }
    /// The rarer in names, the more; 0 for a word that no name of the two ontologies has.
    float weight(WordId word) const { return m_weights[word]; }
    /// Other words that may stand for it: forms and misspellings, WordNet's synonyms and adjectives, and what the
    /// ontologies' own synonyms put in its place.
    const std::vector<Link>& linksOf(WordId word) const { return m_links[word]; }
    /// From 0 to 1.
    float likeness(WordId one, WordId other) const
    {
        return one == other ? 1 : m_linked[one].mayHave(other) ? likenessAmong(m_links[one], other) : 0;
    }
    /// The same for one word and two in a row, as "hindbrain" and "hind brain", or "surname" and "last name".
    float likeness(WordId word, WordId first, WordId second) const
    {
        return m_pairStarts[word].mayHave(first) ? likenessAmong(linksOf(first, second), word) : 0;
    }
    /// The words that two in a row may stand for.
    std::span<const Link> linksOf(WordId first, WordId second) const;
    /// Whether WordNet has the one word directly above the other.
    bool isWider(WordId wider, WordId word) const;
    /// The word that names the domain and so tells little, as "conference" in "conference fee"; may be none.
    std::optional<WordId> domainWord() const { return m_domainWord; }

private:
    static float likenessAmong(std::span<const Link> links, WordId word);
    void fillSieves();
    void renumber(std::span<Entities* const> all, const Progress& progress);
    void weigh(const Entities& source, const Entities& target);
    void link(WordId one, WordId other, float likeness);
    void linkByWordNet(WordId word, const Thesaurus::Entry& entry);
    void linkByForm(const std::vector<WordId>& used, const std::vector<Thesaurus::Entry>& entries);
    void linkMisspellings(const std::vector<WordId>& used, const std::vector<Thesaurus::Entry>& entries);
    void linkCompounds(const Entities& entities);
    void linkSubstitutions(std::span<Entities* const> all);
    std::optional<WordId> find(const std::string& text) const;

    Thesaurus m_thesaurus;
    std::vector<std::string> m_texts;
    std::unordered_map<std::string, WordId> m_ids;
    std::vector<float> m_weights;
    std::vector<std::vector<Link>> m_links;
    std::vector<std::vector<WordId>> m_wider;
    std::unordered_map<std::uint64_t, std::vector<Link>> m_pairLinks;
    /// By word: those that it has links to, and the first words of the pairs that it may stand for.
    std::vector<WordSieve> m_linked;
    std::vector<WordSieve> m_pairStarts;
    std::optional<WordId> m_domainWord;
};

/// One number for two words in their order.
constexpr std::uint64_t keyOf(std::uint32_t first, std::uint32_t second)
{
    return std::uint64_t{first} << 32U | second;
}

/// The words of `one` that `other` lacks.
Words lackingIn(const Words& other, const Words& one);

} // namespace axiomat::matching
