#pragma once

#include "learners/lexicon/wordnetfile.h"

#include <array>
#include <string>

namespace axiomat {

/// The words that WordNet's nouns, adjectives and verbs relate to a word. Opening costs little, and any thread may read
/// it. Words are in lower case, and underscores join those of one entry.
class Thesaurus {
public:
    enum class Tie {
        Pertainym,    ///< "renal" to "kidney"
        Derivation,   ///< "submit" to "submission"
        Synonym,      ///< in the word's commonest sense
        RarerSynonym, ///< in one of its next three
        Hypernym,     ///< directly above one of its two commonest senses as a noun
    };
    struct Related {
        std::string word;
        Tie tie;
    };
    struct Entry {
        bool isNoun = false;
        bool isOther = false;         ///< an adjective or a verb
        std::vector<Related> related; ///< may hold repeats
    };

    /// Throws Error if the files are missing.
    explicit Thesaurus(const QString& folder = "/usr/share/wordnet");

    Entry lookUp(std::string_view word) const;
    /// "write" for "written", unless the form is a noun too; else empty.
    std::string_view irregularVerbOf(std::string_view form) const;

private:
    const WordNetFile& dataOf(char partOfSpeech) const;
    void addPointers(std::string_view word, const WordNetFile::Synset& synset, bool withHypernyms, Entry& entry) const;

    std::array<WordNetFile, 3> m_indexes;
    std::array<WordNetFile, 3> m_data;
    WordNetFile m_irregularVerbs;
};

} // namespace axiomat
