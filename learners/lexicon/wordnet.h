#pragma once

#include "learners/lexicon/wordnetfile.h"

#include <QMultiHash>
#include <QStringList>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace axiomat {

/// The nouns of WordNet 3.0. Its files are mapped and searched in place, so opening costs little. Any thread may
/// read it.
class WordNet {
public:
    /// A synset, by its offset in data.noun.
    using Sense = std::uint32_t;
    struct Hypernym {
        Sense sense;
        int depth; ///< the synsets on the longest path up to "entity", which has 1
    };
    /// A sense and all above it, deepest first.
    using Lineage = std::vector<Hypernym>;

    /// Throws Error if the files are missing.
    explicit WordNet(const QString& folder = "/usr/share/wordnet");

    /// The entry for these lower-case words, the last of which may be a plural; empty if there is none.
    QString lemma(const QStringList& words) const;
    /// Whether a lower-case word is a noun, verb or adjective, in its base form.
    bool knows(const QString& word) const;
    /// What a lower-case noun may be the plural of: "mice" gives "mouse", and "physics" nothing.
    QStringList singularsOf(const QString& word) const;
    /// How the plural of a lower-case noun may be spelled. Nouns that WordNet lacks follow the rules.
    QStringList pluralsOf(const QString& word) const;
    /// Most frequent first.
    std::vector<Sense> senses(const QString& lemma) const;
    /// The first of the sense's synonyms.
    QString name(Sense sense) const;
    QStringList synonyms(Sense sense) const;
    /// The definition, without the examples of use.
    std::string_view gloss(Sense sense) const;
    /// Those directly above it.
    std::vector<Sense> hypernyms(Sense sense) const;
    Lineage lineage(Sense sense) const;
    /// For each sense that has hyponyms, the share of all senses that lie below it. Reads all nouns.
    std::unordered_map<Sense, float> sharesBelow() const;

private:
    QStringList irregularSingularsOf(const QString& word) const;
    QStringList latinSynonymsOf(const QString& word, bool wantsPlural) const;
    int addLineage(Sense sense, Lineage& lineage) const;

    WordNetFile m_index;
    WordNetFile m_data;
    WordNetFile m_irregular;
    WordNetFile m_verbs;
    WordNetFile m_adjectives;
    QMultiHash<QString, QString> m_irregularPlurals;
};

bool includes(const WordNet::Lineage& lineage, WordNet::Sense sense);
/// The deepest sense in both lineages; null if they have none.
const WordNet::Hypernym* lowestCommonHypernym(const WordNet::Lineage& left, const WordNet::Lineage& right);
/// Wu and Palmer's 2 depth(lcs) / (depth(left) + depth(right)), equation 5 of Völker et al. 2007.
double wuPalmer(const WordNet::Lineage& left, const WordNet::Lineage& right);

} // namespace axiomat
