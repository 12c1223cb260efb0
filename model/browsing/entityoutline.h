#pragma once

#include "model/owl/ontology.h"

#include <span>

namespace axiomat {

/// What stands under each entity of a tree, in the reader's alphabetical order, but with OWL's own classes first.
/// Making one reads every member, so it is a job's work. Immutable afterwards.
class EntityOutline {
public:
    /// Stands over a tree that has no top of its own, and gets no row.
    static constexpr TermId unseenTop = "rdfs:Resource"_term;

    struct Source {
        TermId top;
        std::vector<TermId> members;
        std::function<std::vector<TermId>(TermId)> parentsOf;
        std::vector<TermId> roots; ///< sorted; they stand under the top, as does whatever has no parent
    };

    /// Holds the top alone.
    explicit EntityOutline(TermId top) : m_top(top) {}
    /// A deprecated entity is always kept if it leads to one that is not.
    EntityOutline(const Ontology& ontology, const Source& source, const QStringList& languages, bool withDeprecated,
                  const Progress& progress);

    /// The top or, if that is unseen, what stands under it.
    std::span<const TermId> firstRows() const { return m_top == unseenTop ? childrenOf(m_top) : std::span(&m_top, 1); }
    std::span<const TermId> childrenOf(TermId entity) const;
    /// A shortest way down from one of the first rows, both ends included; empty if the outline lacks the entity.
    std::vector<TermId> pathTo(TermId entity) const;

private:
    void findShortestPaths();

    TermId m_top;
    std::vector<TermId> m_children;          ///< those of one parent after those of another
    std::vector<std::uint32_t> m_firstChild; ///< by term id, with one more for the end
    std::vector<TermId> m_nearestParent;     ///< by term id
};

} // namespace axiomat
