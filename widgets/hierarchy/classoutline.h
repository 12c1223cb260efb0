#pragma once

#include "model/base/progress.h"
#include "model/owl/names.h"

#include <span>

namespace axiomat {

/// The asserted children of every class in the reader's alphabetical order, with owl:Thing on top.
/// Making one reads every class, so it is a job's work. Immutable afterwards.
class ClassOutline {
public:
    /// Holds owl:Thing alone.
    ClassOutline() = default;
    /// A deprecated class is always kept if it leads to a class that is not.
    ClassOutline(const Ontology& ontology, const QStringList& languages, bool withDeprecated, const Progress& progress);

    std::span<const TermId> childrenOf(TermId cls) const;
    /// A shortest way down from owl:Thing, both ends included; empty if the outline lacks the class.
    std::vector<TermId> pathTo(TermId cls) const;

private:
    void findShortestPaths();

    std::vector<TermId> m_parents;       ///< sorted; one entry a link
    std::vector<TermId> m_children;      ///< the other end of each link
    std::vector<TermId> m_nearestParent; ///< by term id
};

} // namespace axiomat
