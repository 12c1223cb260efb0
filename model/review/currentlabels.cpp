#include "model/review/currentlabels.h"

namespace axiomat {

void takeCurrentLabels(Proposal& proposal, const Names& names)
{
    // A class with a concept's IRI may be another one.
    if (proposal.kind == ProposalKind::Concept)
        return;
    const auto rename = [&](const QString& iri, QString& label) {
        if (const TermId entity = names.ontology().terms().findIri(iri); names.ontology().isClass(entity))
            label = names.label(entity);
    };
    rename(proposal.subject, proposal.subjectLabel);
    rename(proposal.object, proposal.objectLabel);
    for (ParentOption& option : proposal.alternatives)
        rename(option.parent.iri, option.parent.label);
}

} // namespace axiomat
