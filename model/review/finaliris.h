#pragma once

#include "model/review/proposal.h"
#include "model/storage/idranges.h"

namespace axiomat {

/// The axioms of one proposal or record, where each class that they bring is replaced by the one that has come into the
/// ontology under its label, with another IRI.
std::vector<Axiom> withClassesMadeSince(const Ontology& ontology, std::vector<Axiom> axioms);

/// Proposals that are about to be accepted, with the IRIs that their new classes and properties keep. Where there are
/// ID ranges, each gets the reviewer's next number, or the IRI that an earlier decision gave to its label. Ids stay.
/// Throws Error if no number can be given, or if a class has taken a concept's name or IRI since the run.
std::vector<Proposal> withFinalIris(const Ontology& ontology, std::vector<Proposal> proposals, IdRanges& ranges);

} // namespace axiomat
