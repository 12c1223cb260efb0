#pragma once

#include "model/review/subclass.h"

namespace axiomat {

/// The terms in these edges and lists that are no classes of the ontology, each once.
QList<ClassOrTerm> newTermsOf(const Ontology& ontology, std::span<const Proposal> proposals,
                              const QList<UnplacedTerm>& unplaced);

/// The proposal that puts an unplaced term where a reviewer wants it. Its confidence is the candidate's, or 0 if the
/// parent is none. Throws Error if the parent is the term.
Proposal placing(const SubclassProposer& proposer, const UnplacedTerm& unplaced, const ClassOrTerm& parent);

} // namespace axiomat
