#pragma once

#include "learners/disjointness/evidence/ontologyevidence.h"
#include "learners/lexicon/wordnet.h"

namespace axiomat {

/// What WordNet makes of a class's name.
struct ClassMeaning {
    QString lemma;        ///< the longest entry for the thing itself, as "topping" in "cheese topping"; may be empty
    bool isWhole = false; ///< whether that entry is the whole name
    std::vector<const WordNet::Lineage*> senses; ///< the most frequent first, and at most six
};

/// Looks up the names of classes on demand and remembers them, so it serves one thread.
class ClassSenses {
public:
    using Node = Taxonomy::Node;

    explicit ClassSenses(ClassContext& context);

    const WordNet& wordNet() const { return m_wordNet; }
    const ClassMeaning& meaningOf(Node node);
    /// The sense that fits the names of the class's ancestors best; null if WordNet lacks the name.
    const WordNet::Lineage* senseOf(Node node);
    bool isPerson(const WordNet::Lineage* sense) const;

private:
    const WordNet::Lineage* chooseSense(Node node);

    ClassContext& m_context;
    WordNet m_wordNet;
    std::vector<WordNet::Sense> m_personSenses;
    std::unordered_map<WordNet::Sense, WordNet::Lineage> m_lineages;
    std::vector<std::optional<ClassMeaning>> m_meanings;
    std::vector<const WordNet::Lineage*> m_chosen;
};

} // namespace axiomat
