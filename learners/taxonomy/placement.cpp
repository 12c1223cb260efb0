#include "learners/taxonomy/placement.h"

#include "model/base/tr.h"

namespace axiomat {

QList<ClassOrTerm> newTermsOf(const Ontology& ontology, std::span<const Proposal> proposals,
                              const QList<UnplacedTerm>& unplaced)
{
    QList<ClassOrTerm> terms;
    QSet<QString> seen;
    const auto add = [&](const ClassOrTerm& term) {
        if (seen.contains(term.iri))
            return;
        seen << term.iri;
        if (!ontology.isClass(ontology.terms().findIri(term.iri)))
            terms << term;
    };
    for (const Proposal& proposal : proposals) {
        add(childOf(proposal));
        add(parentOf(proposal));
    }
    for (const UnplacedTerm& each : unplaced)
        add(each.term);
    return terms;
}

Proposal placing(const SubclassProposer& proposer, const UnplacedTerm& unplaced, const ClassOrTerm& parent)
{
    Proposal proposal = proposer.propose(unplaced.term, parent);
    proposal.learner = "taxonomy";
    proposal.evidence = {{.feature = "by-hand",
                          .title = Tr::tr("Placed by hand"),
                          .statement = Tr::tr("No parent was convincing, so a reviewer chose one.")}};
    for (const ParentOption& option : unplaced.candidates) {
        if (option.parent.iri == parent.iri)
            proposal.confidence = option.confidence;
        else
            proposal.alternatives << option;
    }
    return proposal;
}

} // namespace axiomat
