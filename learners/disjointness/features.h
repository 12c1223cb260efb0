#pragma once

#include "learners/disjointness/classfacts.h"
#include "learners/disjointness/classnames.h"

namespace axiomat {

/// Positions in a pair's vector of features. The first five are those of Völker et al. 2007.
enum PairFeature : std::size_t {
    SubclassOverlap,
    InstanceOverlap,
    SubsumptionFeature,
    PathLength,
    WuPalmerSimilarity,
    SharedDepth,
    MixedFamily,
    OpenDefinition,
    SharedProperty,
    NameInclusion,
    WordNetKind,
    BothPeople,
    PairFeatureCount,
};

/// The features' names in model and run files, in their order.
const QStringList& pairFeatureIds();

/// Measures pairs of classes. It remembers what it finds out about each class, so it serves one thread.
class PairFeatures {
public:
    using Node = Taxonomy::Node;
    /// Where the shortest path between two classes turns.
    struct Meeting {
        std::optional<Node> ancestor; ///< none for owl:Thing
        int length = 0;
    };

    explicit PairFeatures(const ClassFacts& facts);

    const ClassFacts& facts() const { return m_facts; }
    const WordNet& wordNet() const { return m_names.wordNet(); }

    /// PairFeatureCount values, the same for a pair and its mirror image.
    std::vector<double> of(ClassPair pair);

    Meeting meetingOf(ClassPair pair);
    const ClassName& nameOf(Node node);
    /// 1 if `defined` has a definition that members of `other` may meet, 2 if `other` or a class below it also
    /// restricts a property of `defined`, else 0.
    int opennessOf(Node defined, Node other) const;
    /// The first property that both restrict, or noTerm.
    TermId sharedProperty(ClassPair pair) const;
    /// Calls `visit` with the pair and each that it would follow from, if both nodes are `wanted`.
    template <typename Wanted, typename Visit>
    void forEachPairAbove(ClassPair pair, const Wanted& wanted, const Visit& visit)
    {
        const Taxonomy& taxonomy = m_facts.taxonomy();
        const auto above = [&](Node node, Node other) {
            std::vector<Node> nodes;
            for (const Ancestor& ancestor : ancestorsOf(node)) {
                if (ancestor.node < taxonomy.size() && wanted(ancestor.node) &&
                    !taxonomy.subsumes(ancestor.node, other))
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
    struct Ancestor {
        Node node; ///< the taxonomy's size for owl:Thing
        int distance;
    };
    /// The node itself and all above it, sorted.
    const std::vector<Ancestor>& ancestorsOf(Node node);
    void measureOverlap(ClassPair pair, std::vector<double>& values) const;
    void measureStructure(ClassPair pair, std::vector<double>& values);
    void measureNames(ClassPair pair, std::vector<double>& values);

    const ClassFacts& m_facts;
    ClassNames m_names;
    std::unordered_map<Node, ClassName> m_nameOf;
    std::unordered_map<Node, std::vector<Ancestor>> m_ancestorsOf;
    std::size_t m_ancestorsKept = 0;
};

} // namespace axiomat
