#pragma once

#include "model/owl/expression.h"

#include <span>
#include <unordered_map>
#include <unordered_set>

namespace axiomat {

/// OWL 2 DL's global restrictions on object properties. Outside them Konclude crashes or misses conclusions.
class GlobalRestrictions {
public:
    explicit GlobalRestrictions(std::span<const Axiom* const> axioms);

    /// Whether this node itself, be it an axiom or a part of one, breaks them.
    bool areBrokenBy(const Expression& node) const;

private:
    void addUpwards(TermId property, std::unordered_set<TermId>& found) const;
    bool isIrregular(const Axiom& chainAxiom) const;

    std::unordered_multimap<TermId, TermId> m_uppers; ///< from a property, or a step of a chain, to what it implies
    std::unordered_set<TermId> m_composite;
};

} // namespace axiomat
