#pragma once

#include "learners/concepts/instancedata.h"
#include "model/review/proposal.h"

namespace axiomat {

/// What a method of discovery finds, before it has a name or an IRI.
struct FoundConcept {
    enum class Kind {
        Specialisation, ///< some members of `classes[0]`
        Generalisation, ///< what all of `classes` have in common
        Group,          ///< like individuals that have no class, or like those of `classes[0]` but for a property
        Composite,      ///< a whole that each member of `classes[0]`, its key, forms with its fields
    };
    /// An assertion from one class's members to another's.
    struct Relation {
        TermId subject;
        TermId property;
        TermId object;
    };

    Kind kind = Kind::Specialisation;
    /// A class expression. A composite has the condition on its key.
    Expression definition;
    /// Whether the members are just those that meet the definition. If not, it only describes them.
    bool isExact = true;
    std::vector<TermId> classes;     ///< of a composite, the key and then the fields
    std::vector<Individual> members; ///< sorted; of a composite, the keys
    std::vector<Relation> internal;  ///< of a composite: between its own classes
    std::vector<Relation> external;  ///< of a composite: to those of another
    double confidence = 0;
    QList<Evidence> evidence;
    QList<Measure> measures;
};

} // namespace axiomat
