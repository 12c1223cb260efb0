#include "widgets/taxonomy/renamedterm.h"

#include "model/review/subclass.h"

#include <algorithm>

namespace axiomat {

bool hasTerm(const Proposal& proposal, const QString& iri)
{
    const auto offers = [&](const ParentOption& option) { return option.parent.iri == iri; };
    return proposal.kind == ProposalKind::Subclass &&
           (proposal.subject == iri || proposal.object == iri || std::ranges::any_of(proposal.alternatives, offers));
}

bool relabelTerm(QList<UnplacedTerm>& unplaced, const ClassOrTerm& term)
{
    bool isFound = false;
    const auto relabel = [&](ClassOrTerm& each) {
        if (each.iri == term.iri) {
            each = term;
            isFound = true;
        }
    };
    for (UnplacedTerm& each : unplaced) {
        relabel(each.term);
        for (ParentOption& option : each.candidates)
            relabel(option.parent);
    }
    return isFound;
}

std::vector<RunResult> runsWithTermLabelled(const Ontology& ontology, const std::vector<RunResult>& runs,
                                            const ClassOrTerm& term)
{
    const auto isConcerned = [&](const Proposal& proposal) { return hasTerm(proposal, term.iri); };
    std::vector<RunResult> changed;
    for (const RunResult& run : runs) {
        QList<UnplacedTerm> unplaced = run.unplaced;
        if (!relabelTerm(unplaced, term) && std::ranges::none_of(run.proposals, isConcerned))
            continue;
        RunResult& copy = changed.emplace_back(run);
        copy.unplaced = unplaced;
        for (Proposal& proposal : copy.proposals) {
            if (isConcerned(proposal))
                proposal = withTermLabelled(ontology, proposal, term);
        }
    }
    return changed;
}

} // namespace axiomat
