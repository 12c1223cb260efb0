#pragma once

#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <string>

namespace axiomat::matching {

/// A position in Entities::all.
using Index = std::uint32_t;
/// A position in Entities::spellings as read, and in the Lexicon once that has numbered the words anew.
using WordId = std::uint32_t;
/// Without articles and the like, which names add and drop at will.
using Words = std::vector<WordId>;

struct Name {
    Words words;
    float weight; ///< 1 for a label, less for a synonym
    TermId text;  ///< the literal or IRI that it was read from
};

struct Entity {
    enum class Kind : std::uint8_t { Class, ObjectProperty, DataProperty };
    struct Ancestor {
        Index entity;
        int steps;
    };

    TermId term = noTerm;
    Kind kind = Kind::Class;
    std::vector<Name> names; ///< the main one first; never empty, nor is a name
    std::vector<Index> parents;
    std::vector<Index> children;
    std::vector<Index> lower;        ///< its children and its parts
    std::vector<Ancestor> ancestors; ///< through parents and wholes: itself first, then the nearest few
    std::vector<Index> equivalents;
    std::vector<Index> domains;
    std::vector<Index> ranges;
    int uses = 0;           ///< how often it is a domain or a range
    bool leadsBack = false; ///< a property that is named from its object's side, as "written by" and "member of" are
    Words definition;
    std::vector<std::string> instances; ///< their names, folded and sorted

    bool isClass() const { return kind == Kind::Class; }
    const Words& words() const { return names.front().words; }
    /// 0 unless it is a proper ancestor.
    int stepsTo(Index ancestor) const;
};

/// The classes and properties of one ontology that are in use, in the order of their IRIs.
struct Entities {
    Entities(const Ontology& of, const Progress& progress);

    const Entity& operator[](Index index) const { return all[index]; }
    Index size() const { return static_cast<Index>(all.size()); }
    std::optional<Index> find(TermId term) const;

    const Ontology& ontology;
    std::vector<Entity> all;
    std::vector<std::string> spellings;
    std::vector<Index> indexOfTerm;
};

} // namespace axiomat::matching
