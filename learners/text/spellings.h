#pragma once

#include "learners/lexicon/wordnet.h"
#include "model/owl/ontology.h"

#include <QHash>

namespace axiomat {

/// One way in which a text may name a class.
struct NameSpelling {
    /// Where several spellings fit the same words, only the closest count.
    enum class Closeness : std::uint8_t { SameSymbols, SameCase, Stated, Derived };

    std::string text;
    Closeness closeness = Closeness::Stated;
    bool matchesByCase = false;
};

/// Works out the spellings of classes. For one thread.
class Speller {
public:
    /// Without an ontology it spells names alone.
    Speller() = default;
    explicit Speller(const Ontology& ontology) : m_ontology(&ontology) {}

    /// The labels, exact synonyms and local name, also split at humps and in the other number.
    std::vector<NameSpelling> spellingsOf(TermId cls);
    /// The same for one English name. None if it is a single letter or has only function words.
    std::vector<NameSpelling> spellingsOfName(const QString& name);

private:
    void addName(const QString& name, bool isEnglish, std::vector<NameSpelling>& spellings);
    void addPhrase(const NameSpelling& phrase, bool isEnglish, std::vector<NameSpelling>& spellings);
    bool isAbbreviation(const QString& name, bool isEnglish) const;
    const QStringList& otherNumberOf(const QString& word);

    const Ontology* m_ontology = nullptr;
    WordNet m_wordNet;
    QHash<QString, QStringList> m_otherNumber;
};

/// A name in singular and plural, to look for; first as a text would write it. None if it is no concept word: a stop
/// word, or under three letters.
QStringList searchPhrasesOf(const QString& name, Speller& speller);

} // namespace axiomat
