#pragma once

#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <span>
#include <unordered_map>

namespace axiomat {

/// Rejected pairs of classes, indexed by all that lies above them in the asserted hierarchy.
class Rejections {
public:
    Rejections() = default;
    /// Those that are recorded among `triples`.
    Rejections(const Ontology& ontology, std::span<const Triple> triples, const Progress& progress = {});
    /// All in the ontology and its imports. Scans the whole graph.
    static Rejections of(const Ontology& ontology, const Progress& progress = {});

    bool isEmpty() const { return m_sidesBelow.empty(); }
    /// Whether asserting the axiom would make a rejected pair disjoint after all.
    bool oppose(const Axiom& axiom) const;

private:
    /// For each class, the sides of rejected pairs at or below it, ascending. Pair n has the sides 2n and 2n + 1.
    std::unordered_map<TermId, std::vector<std::uint32_t>> m_sidesBelow;
};

} // namespace axiomat
