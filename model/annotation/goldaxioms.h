#pragma once

#include "model/annotation/gold.h"
#include "model/reasoning/reasoner.h"
#include "model/review/proposal.h"

namespace axiomat {

/// Pairs of a gold set that are left out, and why.
struct GoldConflict {
    std::vector<Proposal> proposals;
    QString reason; ///< a sentence
};

/// What asserting the yes pairs of a gold set comes to.
struct GoldAxioms {
    ChangeSet change; ///< accepts `accepted` through decide(); one undo step
    std::vector<Proposal> accepted;
    int entailed = 0; ///< pairs that need no axiom, since the ontology says so already
    std::vector<GoldConflict> conflicts;
    QString caveat; ///< empty if the check was complete
};

/// Works out the change for the reasoner's ontology; nothing is asserted until the caller applies it. Left out are
/// pairs that would do harm, alone or together, that overturn a rejection, or from which a no pair of the set follows.
/// Long work. Throws Cancelled; and Error for an inconsistent ontology, or for Question::Related, which has no axiom
/// without a property.
GoldAxioms goldAxioms(const Reasoner& reasoner, Question question, const std::vector<GoldPair>& gold,
                      const QString& reviewer, const Progress& progress = {});

} // namespace axiomat
