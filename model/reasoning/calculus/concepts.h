#pragma once

#include "model/reasoning/calculus/roles.h"

#include <map>
#include <span>
#include <string>

namespace axiomat::calculus {

constexpr ConceptId top = 0;
constexpr ConceptId bottom = 1;

enum class Shape : std::uint8_t {
    Opaque, ///< what the calculus cannot look into, and treats as a name
    Class,
    Individual,
    And,
    Or,
    Some,
    Only,
    Self,
    Case, ///< a concept under the assumption of one member of a union
};

/// Whether an expression is to be concluded from (it stands on the right of a subclass axiom) or concluded to.
enum Polarity : std::uint8_t { Neither = 0, Positive = 1, Negative = 2, Both = 3 };

/// A class expression, with the rules that fire when something is found to be below it.
struct Concept {
    struct Conjunction {
        ConceptId other;
        ConceptId result;
        auto operator<=>(const Conjunction&) const = default;
    };
    /// Whatever has a `role` link to this concept is a `result`.
    struct Source {
        RoleId role;
        ConceptId result;
    };

    Shape shape = Shape::Opaque;
    std::uint8_t polarity = Neither;
    TermId term = noTerm;
    RoleId role = 0;
    ConceptId filler = top;         ///< of Some, together with the role's ranges
    std::vector<ConceptId> members; ///< of Or

    std::vector<ConceptId> supers;
    std::vector<Conjunction> conjunctions; ///< sorted
    std::vector<Source> sources;
    std::vector<std::uint32_t> disjointGroups; ///< sorted
};

/// The rules that were added to a copy, for the saturation to catch up on.
struct NewRules {
    std::vector<std::pair<ConceptId, ConceptId>> supers;
    std::vector<std::pair<ConceptId, Concept::Conjunction>> conjunctions;
    std::vector<std::pair<ConceptId, Concept::Source>> sources;
    std::vector<std::vector<ConceptId>> disjointGroups;
};

/// All class expressions, each once, indexed as rules. Every rule is sound; where the rules do not capture all of a
/// construct's meaning, it is counted as ignored.
class Concepts {
public:
    Concepts();

    Roles roles;

    std::size_t size() const { return m_concepts.size(); }
    const Concept& operator[](ConceptId id) const { return m_concepts[id]; }
    /// Of a class or individual; null if it does not occur.
    const ConceptId* find(Shape shape, TermId term) const;

    /// Whether one restriction of a concept can say something about the successor that another demands.
    bool constrainsSuccessors() const { return m_hasUniversals || roles.hasFunctional(); }

    ConceptId index(const Expression& expression, Polarity polarity);
    ConceptId individual(TermId term);
    /// A link to an individual itself. The role's ranges reach it through the inverse link.
    ConceptId linkTo(RoleId role, TermId individual);
    ConceptId self(RoleId role);
    /// A name that nothing else uses.
    ConceptId fresh();
    ConceptId some(RoleId role, ConceptId filler, Polarity polarity);
    ConceptId conjunction(std::vector<ConceptId> members, Polarity polarity);
    ConceptId caseOf(ConceptId whole, ConceptId member);

    void addSuper(ConceptId lower, ConceptId upper);
    void addDisjoint(const std::vector<ConceptId>& members);
    void ignore(Construct construct) { ++m_ignored[construct]; }
    /// For what matters only if some data property has a value.
    void ignoreForData(Construct construct) { ++m_ignoredForData[construct]; }
    std::map<Construct, int> ignored() const;

    /// Ends a batch of additions, and gives the rules that came with it; none for the first.
    NewRules finish();
    void freeze() { m_ids.freeze(); }

private:
    /// The concept with this key, and whether it is new.
    std::pair<ConceptId, bool> intern(Shape shape, std::u32string key);
    /// Whether the concept gains that polarity now.
    bool gains(ConceptId id, Polarity polarity, Polarity wanted);
    ConceptId opaque(const Expression& expression);
    ConceptId disjunction(std::vector<ConceptId> members, Polarity polarity, Construct construct);
    ConceptId complement(ConceptId operand, Polarity polarity);
    ConceptId only(RoleId role, ConceptId filler, Polarity polarity);
    ConceptId counting(const Expression& restriction, Polarity polarity);
    ConceptId dataRestriction(const Expression& restriction, Polarity polarity);
    void addConjunction(ConceptId left, ConceptId right, ConceptId result);
    void addSource(ConceptId filler, RoleId role, ConceptId result);

    Numbering<std::u32string> m_ids;
    SharedVector<Concept> m_concepts;
    std::uint32_t m_groupCount = 0;
    std::map<Construct, int> m_ignored;
    std::map<Construct, int> m_ignoredForData;
    bool m_hasDataValues = false;
    bool m_hasUniversals = false;

    bool m_isFirstBatch = true;
    NewRules m_newRules;
    std::vector<ConceptId> m_unsorted;
    std::vector<ConceptId> m_withoutRanges;
};

} // namespace axiomat::calculus
