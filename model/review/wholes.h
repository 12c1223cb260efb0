#pragma once

// Classifying a composite concept brings a new individual for each key: its whole.

#include "model/review/concept.h"

#include <QSet>
#include <span>

namespace axiomat {

/// Gives the wholes of one proposal IRIs that nothing else has. The ontology must outlive it.
class WholeIris {
public:
    /// The wholes that accepting this very proposal has brought keep their IRIs.
    WholeIris(const Ontology& withAboxes, QString proposalId, const ConceptDraft& draft);

    /// Named after both, with a number if that name is taken. The first call reads the whole graph.
    TermId next(const QString& key, TermId cls);

private:
    const Ontology& m_ontology;
    QString m_proposalId;
    std::vector<bool> m_isInGraph; ///< by term
    QSet<TermId> m_reserved;
};

/// Throws Error if the IRI of a whole has come into use since the run, or another of the proposals uses it.
void checkWholesAreFree(const Ontology& ontology, std::span<const Proposal> accepted);

} // namespace axiomat
