#pragma once

#include "learners/disjointness/stateddisjointness.h"
#include "model/reasoning/reasoner.h"

#include <unordered_map>

namespace axiomat {

/// Two nodes of a taxonomy.
struct ClassPair {
    Taxonomy::Node left;
    Taxonomy::Node right;
    auto operator<=>(const ClassPair&) const = default;

    /// The same for the pair and its mirror image.
    std::uint64_t key() const { return std::uint64_t{std::min(left, right)} << 32 | std::max(left, right); }
};

/// What an ontology's logical axioms say about its classes, over the inferred hierarchy. The ontology must outlive it.
class ClassFacts {
public:
    using Node = Taxonomy::Node;

    ClassFacts(const Reasoner& reasoner, const Progress& progress);
    Q_DISABLE_COPY_MOVE(ClassFacts)

    const Ontology& ontology() const { return m_ontology; }
    const Taxonomy& taxonomy() const { return m_taxonomy; }
    /// The class that stands for a node: the first by IRI that is not deprecated, if there is one.
    TermId classOf(Node node) const;
    /// The node of a class as a user names it. Throws Error.
    Node nodeNamed(const QString& name) const;

    bool isLive(Node node) const { return m_live[node] > 0; }
    /// The classes at and below the node that are not deprecated.
    qint64 liveBelow(Node node) const;
    /// The share of classes at and below the node, or of all, that have parents of which neither is above the other.
    double mixedShare(std::optional<Node> node) const;
    /// Whether conditions other than a list of classes or individuals suffice for membership.
    bool hasDefinition(Node node) const { return m_defined[node]; }
    /// The properties that the class's own axioms restrict, sorted by IRI.
    const std::vector<TermId>& restrictedProperties(Node node) const { return m_restricted[node]; }
    /// Whether the class or one below it restricts the property.
    bool isRestrictedBelow(TermId property, Node node) const;
    /// Whether `upper` subsumes one of the nodes, which are sorted.
    bool isAnyBelow(const std::vector<Node>& nodes, Node upper) const;
    /// The properties whose domain or range names the class, alone or in a union; sorted by IRI.
    struct Roles {
        std::vector<TermId> domainOf;
        std::vector<TermId> rangeOf;
    };
    const Roles& rolesOf(Node node) const { return m_roles[node]; }

    qint64 countInstances(Node node) const;
    qint64 countCommonInstances(ClassPair pair) const;
    bool isSubsumption(ClassPair pair) const;
    /// By subsumption, equivalence, a common subclass or a common individual.
    bool overlaps(ClassPair pair) const;
    bool isEntailedDisjoint(ClassPair pair) const
    {
        return m_unsatisfiable[pair.left] || m_unsatisfiable[pair.right] || m_stated.entails(pair.left, pair.right);
    }
    /// The open pairs of classes that would follow from this one, which must not overlap.
    qint64 countSettled(ClassPair pair, const Progress& progress) const;

private:
    ClassFacts(const Reasoner& reasoner, std::span<const StatedAxiom* const> premises, const Progress& progress);
    void readDescriptions(const Axiom& axiom);
    void readRole(const Axiom& axiom);
    Node populationNode(Node node) const { return *m_population->nodeOf(m_taxonomy.members(node).front()); }
    qint64 sumBelow(Node node, const std::vector<qint64>& sumsBefore) const;

    const Ontology& m_ontology;
    Taxonomy m_taxonomy;
    StatedDisjointness m_stated;
    std::optional<Taxonomy> m_population; ///< the taxonomy with the individuals as leaves, if there are any
    std::vector<int> m_live;
    std::vector<qint64> m_liveBefore{0};
    std::vector<qint64> m_mixedBefore{0};
    std::vector<bool> m_unsatisfiable;
    std::vector<bool> m_defined;
    std::vector<std::vector<TermId>> m_restricted;
    std::vector<Roles> m_roles;
    std::unordered_map<TermId, std::vector<Node>> m_restrictors; ///< by property, sorted
};

} // namespace axiomat
