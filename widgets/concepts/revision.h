#pragma once

#include "model/review/proposal.h"
#include "widgets/concepts/population.h"

namespace axiomat {

/// What the reviewer has asked of a concept and it does not have yet.
struct ConceptEdits {
    std::optional<QString> label;
    std::optional<QString> definition; ///< in Manchester syntax
    std::optional<QStringList> dropped;
    std::optional<bool> classifies;

    bool operator==(const ConceptEdits&) const = default;
    bool isEmpty() const { return *this == ConceptEdits(); }
};

struct ConceptRevision {
    Proposal proposal;
    ConceptEdits refused; ///< those that could not be made
    QString nameProblem;
    QString definitionProblem;
    qsizetype errorPosition = -1; ///< in the definition
    QString memberProblem;
};

/// Makes those edits that can be made. A definition is applied to the concept as it was `found`, so that whatever was
/// typed on the way leaves no trace. For a job.
ConceptRevision reviseConcept(const Population& population, const Proposal& found, Proposal proposal,
                              const ConceptEdits& edits);

} // namespace axiomat
