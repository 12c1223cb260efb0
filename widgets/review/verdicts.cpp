#include "widgets/review/verdicts.h"

#include "model/base/tr.h"
#include "model/review/finaliris.h"

#include <map>

namespace axiomat {

ChangeSet decideAll(OntologyPtr ontology, const std::vector<ProposalPtr>& proposals, Review review,
                    const QHash<QString, QString>& rationales, IdRanges ranges)
{
    std::map<QString, std::vector<Proposal>> byRationale;
    for (const ProposalPtr& proposal : proposals)
        byRationale[rationales.value(proposal->id)].push_back(*proposal);
    ChangeSet all;
    ChangeSet step;
    for (const auto& [rationale, group] : byRationale) {
        if (!step.empty())
            ontology = ontology->applied(step);
        review.rationale = rationale;
        step = decide(*ontology, review.verdict == Verdict::Accepted ? withFinalIris(*ontology, group, ranges) : group,
                      review);
        all = all.followedBy(step);
    }
    ranges.remember();
    return all;
}

QString selectionText(const std::vector<ProposalPtr>& proposals)
{
    return proposals.size() == 1 ? shortText(*proposals.front()).simplified()
                                 : Tr::tr("%Ln proposal(s)", nullptr, int(proposals.size()));
}

QString undoText(Verdict verdict, const std::vector<ProposalPtr>& proposals)
{
    const QString what = selectionText(proposals);
    switch (verdict) {
    case Verdict::Accepted: return Tr::tr("Accept %1").arg(what);
    case Verdict::Rejected: return Tr::tr("Reject %1").arg(what);
    case Verdict::Unsure: return Tr::tr("Mark %1 as unsure").arg(what);
    }
    Q_UNREACHABLE();
}

QString changedMeanwhileText()
{
    return Tr::tr("Nothing was recorded, since the ontology changed meanwhile.");
}

} // namespace axiomat
