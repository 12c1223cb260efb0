#pragma once

#include "model/reasoning/inferredhierarchy.h"
#include "model/review/proposal.h"

#include <QHash>

namespace axiomat {

/// What a graph is made from.
struct NetworkSource {
    OntologyPtr ontology;
    QStringList languages;
    InferredHierarchyPtr inferred; ///< if null, the hierarchy is the asserted one
    /// Open ones, of any kind. Their ends need not be classes yet.
    std::vector<std::shared_ptr<const Proposal>> proposals;
    QList<UnplacedTerm> unplaced;
    /// If set, only the classes with these IRIs are wanted, and all above them.
    std::optional<QStringList> scope;
    bool withDisjointness = false;
    bool withRelations = false;
};

/// All classes and terms of a taxonomy with the links between them, each known by its place in a list.
struct ClassNetwork {
    struct Node {
        enum class Kind { Class, Term, Heading, Unsatisfiable };

        QString iri;
        QString label;
        Kind kind = Kind::Class;
        std::vector<int> up;   ///< subclass links
        std::vector<int> down; ///< subclass links, in the order of the children's labels
    };
    struct Link {
        enum class Kind { Subclass, Equivalence, Disjointness, Relation };
        /// A `Heading` link says nothing: it hangs a class without a parent under a heading.
        enum class Standing { Asserted, Inferred, Proposed, Heading };

        int from = 0; ///< of a subclass link, the child
        int to = 0;
        Kind kind = Kind::Subclass;
        Standing standing = Standing::Asserted;
        QString property; ///< of a relation
        std::shared_ptr<const Proposal> proposal;

        bool isDirected() const { return kind == Kind::Subclass || kind == Kind::Relation; }
        bool reaches(int percent) const;
    };

    std::vector<Node> nodes;
    std::vector<Link> links;
    /// Three or more classes that one axiom states to be pairwise disjoint. A pair is a link.
    std::vector<std::vector<int>> disjointGroups;
    QHash<QString, int> nodeByIri;
    /// Leads to every node: the only root, or else owl:Thing.
    int top = 0;

    /// -1 if there is none.
    int nodeOf(const QString& iri) const { return nodeByIri.value(iri, -1); }
    /// Those whose label holds the text, or whose IRI it is; the shortest label first.
    std::vector<int> find(const QString& text) const;
    QString sentenceOf(const Link& link) const;
};

using ClassNetworkPtr = std::shared_ptr<const ClassNetwork>;

/// Deprecated classes are left out, unless something lies below them. Throws Cancelled.
ClassNetworkPtr networkOf(const NetworkSource& source, const Progress& progress = {});

} // namespace axiomat
