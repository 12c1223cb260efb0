#pragma once

#include "learners/relations/mentionindex.h"

#include <set>
#include <unordered_map>

namespace axiomat {

/// What an ontology says with its object properties about named classes. Immutable.
class StatedRelations {
public:
    /// The named classes that a property's domain and range are, or are the union of.
    struct Ends {
        Itemset domains;
        Itemset ranges;
    };

    StatedRelations(const Reasoner& reasoner, const MentionIndex& index, const Progress& progress);

    /// Whether a restriction on one, or on a class above it, has the other or a class below that as its filler; or
    /// whether the two are the domain and the range of a property.
    bool relates(ItemPair concepts) const;
    /// Includes those that it inherits, and those of its inverse.
    Ends endsOf(TermId property) const;

private:
    void readAxiom(const Axiom& axiom);
    void addFillers(Item node, const Expression& expression);
    void addNamedClasses(const Expression& expression, Itemset& nodes) const;
    bool restricts(Item subject, Item object) const;

    const Taxonomy& m_taxonomy;
    std::unordered_map<Item, Itemset> m_statedFillers;
    std::unordered_map<Item, Itemset> m_fillers; ///< of the concepts that occur, the inherited ones included
    std::unordered_map<TermId, Ends> m_ends;
    /// From a property to those whose ends it takes, and whether they are turned round.
    std::unordered_multimap<TermId, std::pair<TermId, bool>> m_sources;
    std::set<ItemPair> m_endPairs;
};

} // namespace axiomat
