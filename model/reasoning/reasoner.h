#pragma once

#include "model/reasoning/findings.h"
#include "model/reasoning/taxonomy.h"

namespace axiomat {

namespace calculus {
class Saturation;
}

class Reasoner;
using ReasonerPtr = std::shared_ptr<const Reasoner>;

enum class Entailment { Yes, No, Unknown };

/// The built-in reasoner's view of one snapshot with its imports: complete for most of OWL 2 EL, and sound for all of
/// OWL 2. Immutable, so any threads may ask it at once. Whatever takes a Progress throws Cancelled, and Error past the
/// reasoner's limit.
class Reasoner : public std::enable_shared_from_this<Reasoner> {
public:
    /// Classifies from scratch, on all cores.
    static ReasonerPtr of(OntologyPtr ontology, const Progress& progress = {});
    /// For another snapshot of the same reading. Annotations cost nothing. Class axioms and assertions that were added
    /// since the last classification from scratch, or taken back again, cost what they touch; other changes start anew.
    ReasonerPtr updated(OntologyPtr ontology, const Progress& progress = {}) const;
    /// As if these axioms were there too, at the same cost. The result cannot be updated().
    ReasonerPtr assuming(std::span<const Axiom> axioms, const Progress& progress = {}) const;

    const OntologyPtr& ontology() const { return m_ontology; }
    /// The logical axioms, those assumed last. They live as long as this reasoner.
    std::vector<const StatedAxiom*> premises() const;
    /// Whether both have the same logical axioms because nothing between their snapshots touched any.
    bool isSameLogicAs(const Reasoner& other) const { return m_saturation == other.m_saturation; }

    Gaps gaps() const;
    Findings findings() const;
    bool isConsistent() const;
    bool isUnsatisfiable(TermId cls) const;
    /// Nothing is harmful to an ontology that is inconsistent already.
    Consequences consequencesOf(std::span<const Axiom> axioms, const Progress& progress = {}) const;
    /// Asking many at once is much cheaper than asking each. An inconsistent ontology entails everything.
    std::vector<Entailment> entails(std::span<const Axiom> axioms, const Progress& progress = {}) const;

    /// The direct subsumptions between satisfiable named classes, without owl:Thing. Equivalent classes have an edge
    /// each way, and the same parents and children. In an inconsistent ontology, what follows without the
    /// contradiction.
    std::vector<Taxonomy::Edge> hierarchy(const Progress& progress = {}) const;

    /// The same, with the classes in the order of their IRIs. An unsatisfiable class stands alone.
    Taxonomy taxonomy(const Progress& progress = {}) const;

private:
    using Premises = std::shared_ptr<const std::vector<StatedAxiom>>;
    using SaturationPtr = std::shared_ptr<const calculus::Saturation>;

    std::shared_ptr<Reasoner> extended(std::vector<StatedAxiom> axioms, const Progress& progress) const;
    /// Saturates with what `add` adds, anew if it must. `add` gives further concepts to derive all about.
    template <typename Add>
    SaturationPtr saturated(Add add, const Progress& progress) const;

    OntologyPtr m_ontology;
    std::vector<Premises> m_premises;
    int m_malformedAxioms = 0;
    SaturationPtr m_saturation;
    ReasonerPtr m_origin; ///< the last classification from scratch; null if this is it
};

/// Whether these axioms alone entail the conclusion, as far as the built-in reasoner can tell.
bool provesFrom(std::span<const Axiom* const> axioms, const Axiom& conclusion, const Progress& progress);

} // namespace axiomat
