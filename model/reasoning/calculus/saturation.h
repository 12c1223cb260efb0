#pragma once

#include "model/base/progress.h"
#include "model/reasoning/calculus/context.h"

#include <mutex>

namespace axiomat::calculus {

/// Concepts, and all that follows about those that were asked for. A copy is cheap and may be taken further while
/// any threads read the original.
class Saturation {
public:
    Saturation() = default;
    /// `earlier` must be saturated, and must outlive the copy's saturate().
    explicit Saturation(const Saturation* earlier);

    /// Add to it, then call saturate(), once for each Saturation.
    Concepts concepts;

    enum class Scope { AllClasses, GoalsOnly };
    /// Derives all about the individuals, the goals and, if so scoped, the classes. False if the additions to a copy
    /// change what earlier conclusions rest on, so that only a fresh start would be complete.
    bool saturate(Scope scope, std::span<const ConceptId> goals, const Progress& progress);

    const Context& operator[](ConceptId id) const { return m_contexts[id]; }
    /// Whether ⊤ or an individual is below ⊥.
    bool isContradictory() const { return m_isContradictory; }
    /// False if the context is surely as in the saturation that this was copied from.
    bool mayDiffer(ConceptId id) const { return m_contexts.wasEdited(id); }
    /// Whether a class, if it has a member, would say something new about an individual. The calculus misses what
    /// follows from that.
    bool hasConditionsOnIndividuals() const;

private:
    /// C ⊑ A ⊔ B is below whatever all the satisfiable ones of C ⊓ A and C ⊓ B are below.
    /// C ⊑ {a} is the same with the one case {a}; and if C has a member, then {a} ⊑ C.
    struct Split {
        ConceptId whole = top;
        std::vector<ConceptId> cases;
        std::size_t seen = 0; ///< the sizes of the contexts when it was last looked at
    };
    /// For each concept, the contexts that have it, ascending.
    struct Holders {
        std::once_flag computed;
        std::vector<std::uint32_t> starts;
        std::vector<ConceptId> contexts;
    };

    std::span<const ConceptId> holdersOf(ConceptId id) const;
    void catchUp(const NewRules& rules, std::vector<Message>& out) const;
    bool mayGrow() const;
    void split(ConceptId whole, ConceptId subsumer, std::vector<Message>& out);
    void joinCases(std::size_t index, std::vector<Message>& out);
    void constrain(ConceptId id, std::vector<Message>& out);

    const Saturation* m_earlier = nullptr;
    SharedVector<Context> m_contexts;
    SharedVector<Split> m_splits;
    std::size_t m_conceptBudget = 0;
    bool m_isContradictory = false;
    std::unique_ptr<Holders> m_holders = std::make_unique<Holders>();
};

} // namespace axiomat::calculus
