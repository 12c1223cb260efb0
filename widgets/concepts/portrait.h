#pragma once

#include "model/reasoning/reasoner.h"
#include "model/review/proposal.h"
#include "widgets/concepts/membermodel.h"
#include "widgets/concepts/population.h"
#include "widgets/concepts/sharechart.h"

namespace axiomat {

/// All that the card shows of a concept, ready to be put into widgets.
struct ConceptPortrait {
    QString summary;
    QList<MemberRow> members;
    qsizetype keptCount = 0;
    QList<MemberRow> nearMisses;
    std::vector<ShareChart::Row> shares;
    QStringList suggestions;
    QString definition;
    QString detailsHtml; ///< below the definition, such as a composite's properties and rules
    QString placeHtml;
    QString axiomsHtml;
    bool classifies = false;
    bool mustClassify = false; ///< since nothing else says who the members are
};

/// For a job. `reasoner` may be of an earlier snapshot, or null.
ConceptPortrait portraitOf(const Population& population, const Proposal& proposal, const ReasonerPtr& reasoner,
                           const QPalette& palette, const Progress& progress);

} // namespace axiomat
