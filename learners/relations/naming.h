#pragma once

#include "learners/relations/meetings.h"
#include "learners/relations/statedrelations.h"

namespace axiomat {

/// What to call the relation of two concepts.
struct RelationNames {
    TermId subject = noTerm;
    TermId object = noTerm;
    /// IRIs and new names that lead from the subject, best first. Empty only if even “related to” is ruled out.
    QStringList properties;
};

/// Suggests properties from the words that link two concepts, and from the ontology's own.
class RelationNamer {
public:
    RelationNamer(const Reasoner& reasoner, const MentionIndex& index, const StatedRelations& stated,
                  const LinkReader& reader);

    /// One for each pair. Leaves out a property with which the subject could have no member.
    std::vector<RelationNames> namesOf(std::span<const MetPair> pairs, const Progress& progress) const;

private:
    struct Property {
        TermId term = noTerm;
        StatedRelations::Ends ends;
    };
    struct Suggestion {
        QString property;
        TermId term = noTerm; ///< if the ontology has it
        ItemPair direction;   ///< subject and object
        double score = 0;
    };

    std::vector<Suggestion> suggestionsFor(const MetPair& pair) const;
    /// 0 to 2: how many of domain and range are above the classes, less for those far above.
    double fitOf(const Property& property, ItemPair direction) const;
    bool isBelowAny(Item node, const Itemset& ends) const;
    bool covers(const Property& property, ItemPair direction) const;
    /// Whether a class has its place in the hierarchy outside the domain or range.
    bool misplaces(const Property& property, ItemPair direction) const;

    const Reasoner& m_reasoner;
    const MentionIndex& m_index;
    const LinkReader& m_reader;
    std::vector<Property> m_properties;
    /// By the first word of each name's lemmas: those lemmas, and the position of the property.
    QMultiHash<QString, std::pair<Link, std::size_t>> m_byVerb;
};

} // namespace axiomat
