#pragma once

#include "learners/handover/exported.h"
#include "model/owl/rendering.h"
#include "model/review/decision.h"

namespace axiomat {

/// What a proposal or decision says, for a reader outside the program.
struct Claim {
    QString sentence;
    std::vector<std::vector<Token>> axioms; ///< the first few, in Manchester syntax
    int moreAxioms = 0;
    QStringList reasons;
};

/// Puts proposals and decisions in words, with the names of the classes that they would bring.
class Phrasing {
public:
    Phrasing(const Ontology& ontology, const QStringList& languages, const std::vector<Decision>& decisions,
             const SharedProposals& proposals);

    Claim of(const Decision& decision) const;
    Claim of(const Proposal& proposal) const;

private:
    Claim of(const QStringList& texts, const std::optional<Mapping>& mapping, bool isConcept) const;

    OntologyPtr m_ontology;
    Names m_names;
};

/// Such as "and 3 more axioms".
QString moreAxiomsText(const Claim& claim);

} // namespace axiomat
