#pragma once

#include "model/base/progress.h"
#include "model/owl/hierarchy.h"
#include "model/owl/names.h"
#include "model/reasoning/inferredhierarchy.h"

#include <span>

namespace axiomat {

/// The children of every class, or of every SKOS concept, in the reader's alphabetical order.
/// Making one reads every class, so it is a job's work. Immutable afterwards.
class ClassOutline {
public:
    /// Holds owl:Thing alone.
    ClassOutline() = default;
    /// A deprecated class is always kept if it leads to a class that is not.
    ClassOutline(const Ontology& ontology, const Hierarchy& hierarchy, const QStringList& languages,
                 bool withDeprecated, const Progress& progress);

    /// Unsatisfiable classes stand under owl:Nothing, which comes first.
    ClassOutline(const Ontology& ontology, const InferredHierarchy& hierarchy, const QStringList& languages,
                 bool withDeprecated, const Progress& progress);

    std::span<const TermId> childrenOf(TermId cls) const;
    /// A shortest way down from the top, both ends included; empty if the outline lacks the class.
    std::vector<TermId> pathTo(TermId cls) const;

private:
    struct Listed;
    using Parents = std::function<std::vector<TermId>(TermId)>;

    static std::vector<Listed> listClasses(const Ontology& ontology, const std::vector<TermId>& members,
                                           const Parents& parentsOf, const QStringList& languages, bool withDeprecated,
                                           const Progress& progress);
    /// `roots` are sorted. They stand under the top, as do the classes without a parent.
    void link(const std::vector<Listed>& listed, const std::vector<TermId>& roots, std::size_t termCount);
    void findShortestPaths();

    TermId m_top = "owl:Thing"_term;
    std::vector<TermId> m_children;          ///< those of one parent after those of another
    std::vector<std::uint32_t> m_firstChild; ///< by term id, with one more for the end
    std::vector<TermId> m_nearestParent;     ///< by term id
};

} // namespace axiomat
