#pragma once

#include "learners/disjointness/classfacts.h"

#include <unordered_map>

namespace axiomat {

/// How two classes lie to each other in a taxonomy.
struct Fork {
    using Node = Taxonomy::Node;
    struct Side {
        /// The class and those above it that are not above the other, nearest first and at most eight.
        std::vector<Node> nodes;
        Node top = 0;  ///< the last class before `ancestor` on a shortest way up
        int steps = 0; ///< up to `ancestor`
    };

    std::optional<Node> ancestor; ///< where the shortest path between them turns; none for owl:Thing
    Side left;
    Side right;
    std::vector<Node> common; ///< the classes above both, nearest first and at most eight

    int length() const { return left.steps + right.steps; }
    bool joinsSiblings() const { return left.steps == 1 && right.steps == 1; }
};

/// Walks up a taxonomy and remembers what it found, so it serves one thread.
class Ancestry {
public:
    using Node = Taxonomy::Node;

    explicit Ancestry(const Taxonomy& taxonomy) : m_taxonomy(taxonomy) {}

    /// Valid until it is asked about another pair.
    const Fork& forkOf(ClassPair pair);

    struct Ancestor {
        Node node; ///< the taxonomy's size for owl:Thing
        int distance;
        Node from; ///< the class below it through which it was reached
    };
    /// The node itself and all above it, nearest first. Valid until the next call of forkOf().
    const std::vector<Ancestor>& ancestorsOf(Node node);

    /// Calls `visit` with the pair and each that it would follow from, if both nodes are `wanted`.
    template <typename Wanted, typename Visit>
    void forEachPairAbove(ClassPair pair, const Wanted& wanted, const Visit& visit)
    {
        const auto above = [&](Node node, Node other) {
            std::vector<Node> nodes;
            for (const Ancestor& ancestor : ancestorsOf(node)) {
                if (ancestor.node < m_taxonomy.size() && wanted(ancestor.node) &&
                    !m_taxonomy.subsumes(ancestor.node, other))
                    nodes.push_back(ancestor.node);
            }
            return nodes;
        };
        const std::vector<Node> rights = above(pair.right, pair.left);
        for (const Node left : above(pair.left, pair.right)) {
            for (const Node right : rights)
                visit(ClassPair{left, right});
        }
    }

private:
    const Taxonomy& m_taxonomy;
    std::unordered_map<Node, std::vector<Ancestor>> m_ancestorsOf;
    std::size_t m_ancestorsKept = 0;
    std::vector<const Ancestor*> m_aboveRight; ///< by node; all null between calls
    std::optional<ClassPair> m_forked;
    Fork m_fork;
};

} // namespace axiomat
