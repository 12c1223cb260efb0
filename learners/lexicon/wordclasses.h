#pragma once

#include "learners/lexicon/wordnet.h"
#include "learners/text/wordlist.h"

#include <QByteArray>
#include <QString>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

namespace axiomat {

/// How a word is used, whatever its context. The four shares sum to 1.
struct WordUse {
    float noun = 1;
    float verb = 0;
    float adjective = 0;
    float adverb = 0;
    int count = 0;      ///< in WordNet's tagged texts
    bool known = false; ///< a word that WordNet lacks is guessed from its ending
};

/// The parts of speech of English words, from all four parts of WordNet. Any thread may read it.
class WordClasses {
public:
    /// Read on first use. Throws Error if the files are missing.
    static const WordClasses& english();

    // Words are in lower case.
    WordUse useOf(const std::string& word) const;
    /// The word itself unless it is a plural, so "species" and "physics" stay.
    std::string singularOf(const std::string& word) const;
    /// Whether a noun is listed in just this form. Underscores join its words.
    bool isNoun(const std::string& words) const { return weightOf(words, Noun) > 0; }
    /// Whether WordNet spells a noun with just these capitals, as it does "Wales" but not "Whales".
    bool isName(const QString& word) const;

private:
    enum Part { Noun, Verb, Adjective, Adverb, PartCount };
    explicit WordClasses(const QString& folder);
    /// 0 if the lemma is not listed as that part of speech; else one more than its count.
    int weightOf(std::string_view lemma, Part part) const;
    /// The commonest lemma that the word is an inflection of; empty if there is none.
    std::string baseOf(const std::string& word, Part part) const;

    WordNet m_nouns;
    std::vector<QByteArray> m_files; ///< what the keys point into
    std::unordered_map<std::string_view, std::array<int, PartCount>> m_weights;
    std::array<std::unordered_map<std::string_view, std::string_view>, PartCount> m_irregular;
    WordList m_invariable{"invariablenouns"};
};

} // namespace axiomat
