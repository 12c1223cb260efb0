#pragma once

#include "model/base/progress.h"
#include "model/owl/ontology.h"

#include <span>

namespace axiomat {

/// An immutable DAG whose nodes are groups of equivalent classes; a cycle of edges is one node. owl:Thing is left
/// out. Nodes are numbered depth first, each after all below it, so what lies below a node is a few ranges of numbers
/// (one in a tree). The numbers follow from the order of the classes alone, not from their ids or the edges' order.
class Taxonomy {
public:
    using Node = std::uint32_t;
    struct Edge {
        TermId child;
        TermId parent;
    };
    /// The nodes `first` … `end` - 1.
    struct Range {
        Node first;
        Node end;
    };

    /// Equivalence is an edge each way. Edges that leave `classes` are passed over.
    Taxonomy(std::span<const TermId> classes, std::span<const Edge> edges);

    Node size() const { return static_cast<Node>(m_groups.size()); }
    std::optional<Node> nodeOf(TermId cls) const;
    /// In the order in which the classes were given.
    const std::vector<TermId>& members(Node node) const { return m_groups[node].members; }
    const std::vector<Node>& parents(Node node) const { return m_groups[node].parents; }
    const std::vector<Node>& children(Node node) const { return m_groups[node].children; }
    const std::vector<Node>& roots() const { return m_roots; }
    /// The nodes on the longest path up to a root: 1 for a root, and always more than a parent's.
    int depth(Node node) const { return m_groups[node].depth; }

    /// The node and all below it, sorted.
    const std::vector<Range>& below(Node node) const { return m_groups[node].below; }
    /// True also for a node and itself.
    bool subsumes(Node upper, Node lower) const;
    /// How many nodes `node` subsumes.
    Node countBelow(Node node) const { return m_groups[node].countBelow; }
    /// How many nodes both subsume.
    Node countBelowBoth(Node left, Node right) const;

private:
    struct Group {
        std::vector<TermId> members;
        std::vector<Node> parents;
        std::vector<Node> children;
        std::vector<Range> below;
        Node countBelow = 0;
        int depth = 1;
    };
    void gatherBelow(Node node);

    std::vector<Group> m_groups;
    std::vector<Node> m_roots;
    std::vector<Node> m_nodeOfTerm;
};

} // namespace axiomat
