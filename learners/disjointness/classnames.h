#pragma once

#include "learners/lexicon/wordnet.h"
#include "model/owl/names.h"

#include <unordered_map>

namespace axiomat {

/// A class's English name and what WordNet makes of it.
struct ClassName {
    QStringList words;
    QString lemma;        ///< the longest entry for the thing itself, as "topping" in "cheese topping"; may be empty
    bool isWhole = false; ///< whether that entry is the whole name
    WordNet::Lineage lineage; ///< of the entry's first sense
    bool isPerson = false;
};

/// Looks up the names of classes on demand and remembers them, so it serves one thread.
class ClassNames {
public:
    explicit ClassNames(const Ontology& ontology);

    const WordNet& wordNet() const { return m_wordNet; }
    /// From the English or untagged label, else from the local name.
    ClassName of(TermId cls);

private:
    Names m_names;
    WordNet m_wordNet;
    std::vector<WordNet::Sense> m_personSenses;
    std::unordered_map<WordNet::Sense, WordNet::Lineage> m_lineages;
};

} // namespace axiomat
