#pragma once

#include "model/owl/expression.h"

#include <QStringList>
#include <map>

namespace axiomat {

/// Why an answer may lack conclusions. What it does conclude is right regardless.
struct Gaps {
    std::map<Construct, int> constructs; ///< used in part or not at all, with how often they occur
    int malformedAxioms = 0;
    int missingImports = 0;

    bool empty() const { return constructs.empty() && malformedAxioms == 0 && missingImports == 0; }
    /// One short phrase each, such as "ObjectAllValuesFrom (23)".
    QStringList descriptions() const;
};

/// What is wrong with an ontology.
struct Findings {
    bool isConsistent = true; ///< true is proven only without gaps
    /// Root causes first, then those that follow from them; each part by IRI. Empty if inconsistent, when all would be.
    std::vector<TermId> unsatisfiable;
    std::size_t rootCount = 0;
    /// Those at which an inconsistency arises, by IRI. It may also arise at none.
    std::vector<TermId> individuals;
    Gaps gaps;

    bool isCoherent() const { return isConsistent && unsatisfiable.empty(); }
    /// The faults as axioms to explain, root causes first.
    std::vector<Axiom> conclusions() const;
};

/// What some axioms would break that is not broken yet.
struct Consequences : Findings {
    /// Pairs of classes that a closed cycle would make equivalent.
    std::vector<std::pair<TermId, TermId>> merged;

    bool isHarmful() const { return !isCoherent() || !merged.empty(); }
    /// With an EquivalentClasses for each merged pair.
    std::vector<Axiom> conclusions() const;
};

} // namespace axiomat
