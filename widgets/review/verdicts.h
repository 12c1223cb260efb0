#pragma once

#include "model/review/decision.h"
#include "model/storage/idranges.h"
#include "widgets/review/queuemodel.h"

namespace axiomat {

/// One change for all, although each proposal has its own rationale. New entities are numbered from `ranges`. Throws
/// Error.
ChangeSet decideAll(OntologyPtr ontology, const std::vector<ProposalPtr>& proposals, Review review,
                    const QHash<QString, QString>& rationales, IdRanges ranges);

/// One proposal in short, or how many there are.
QString selectionText(const std::vector<ProposalPtr>& proposals);
QString undoText(Verdict verdict, const std::vector<ProposalPtr>& proposals);
/// For a change that a job prepared for an earlier snapshot.
QString changedMeanwhileText();

} // namespace axiomat
