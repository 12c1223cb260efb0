#pragma once

#include "learners/corpus/corpus.h"
#include "learners/relations/links.h"
#include "learners/relations/rulepairs.h"
#include "model/reasoning/reasoner.h"

namespace axiomat {

/// Where a corpus names the classes of an ontology. A concept is a node of the inferred taxonomy, so equivalent
/// classes count as one and no number depends on term ids. Immutable, so any threads may read it.
class MentionIndex {
public:
    /// A sentence with more mentions is a table or an index, and is passed over.
    static constexpr std::size_t maxMentions = 50;
    /// Documents are cut into sections of this many sentences, so that a book weighs like many abstracts.
    static constexpr std::size_t sectionLength = 25;

    struct Sighting {
        Item node = 0;
        TextSpan span; ///< in the document, like `sentence`
        TextSpan sentence;
        int group = 0;            ///< names in one list share it
        bool standsAlone = false; ///< not as part of a longer noun phrase
        bool isBracketed = false; ///< directly after the name before it
    };
    struct GroupLink {
        int earlier = 0;
        int later = 0;
        Link link;
    };
    /// Adjacent sentences that the paper takes as one transaction.
    struct Window {
        std::size_t document = 0;
        std::size_t section = 0;
        Itemset concepts;
        std::vector<Sighting> sightings;
        std::vector<GroupLink> links;
    };
    struct Section {
        std::map<Item, int> mentions;
        int mostMentions = 0;
    };
    struct Usage {
        TermId cls = noTerm;
        std::vector<std::size_t> windows; ///< ascending
        std::uint32_t longestName = 0;    ///< in bytes
    };

    MentionIndex(const Reasoner& reasoner, const Corpus& corpus, const LinkReader& reader, const Progress& progress);

    const Taxonomy& taxonomy() const { return m_taxonomy; }
    const std::vector<Window>& windows() const { return m_windows; }
    const std::vector<Section>& sections() const { return m_sections; }
    /// The concepts that occur.
    const Itemset& concepts() const { return m_concepts; }
    const Usage& usage(Item node) const { return m_usages[node]; }
    qint64 skippedSentences() const { return m_skippedSentences; }

private:
    void addDocument(std::vector<Window> windows);

    Taxonomy m_taxonomy;
    std::vector<Window> m_windows;
    std::vector<Section> m_sections;
    std::vector<Usage> m_usages;
    Itemset m_concepts;
    qint64 m_skippedSentences = 0;
};

} // namespace axiomat
