#pragma once

#include "model/owl/ontology.h"

namespace axiomat {

/// An edit of several steps, each of which sees the ontology as the steps before left it.
class Draft {
public:
    explicit Draft(const Ontology& ontology) : m_ontology(std::make_shared<Ontology>(ontology)) {}

    /// Valid until the next step.
    const Ontology& ontology() const { return *m_ontology; }
    const ChangeSet& change() const { return m_change; }

    void apply(const ChangeSet& step)
    {
        m_ontology = m_ontology->applied(step);
        m_change = m_change.followedBy(step);
    }
    void add(std::vector<Triple> triples) { apply(m_ontology->own().effectOf(std::move(triples))); }

private:
    OntologyPtr m_ontology;
    ChangeSet m_change;
};

} // namespace axiomat
