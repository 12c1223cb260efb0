#pragma once

#include "learners/taxonomy/classnaming.h"
#include "learners/taxonomy/method.h"

namespace axiomat {

/// Collects a TermSet in which each class and each other term stands once.
class TermTable {
public:
    /// The classes in one `group` are equivalent, and the first names them.
    TermIndex addClasses(const Ontology& ontology, std::span<const TermId> group);
    /// The class that the name means, or else the term.
    TermIndex add(const Ontology& ontology, ClassNaming& naming, const QString& name);
    TermIndex addTerm(const QString& term);
    /// The rows of a table as edges between child and parent.
    std::vector<LabelledEdge> addPairs(const Ontology& ontology, ClassNaming& naming, const PairTable& pairs);

    std::optional<TermIndex> findClass(const QString& iri) const;
    std::optional<TermIndex> findTerm(const QString& term) const;
    TermIndex size() const { return static_cast<TermIndex>(set.terms.size()); }

    TermSet set;

private:
    QHash<QString, TermIndex> m_byIri;
    QHash<QString, TermIndex> m_byKey;
};

} // namespace axiomat
