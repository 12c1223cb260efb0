#include "widgets/annotate/rulingspane.h"

#include "widgets/annotate/answerdesk.h"
#include "widgets/annotate/documentpairs.h"
#include "widgets/review/emptystate.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>

namespace axiomat {

RulingsPane::RulingsPane(Document& document, Question question, Banner& banner)
    : StudyPane(document, question, banner),
      m_pairs(new DocumentPairs(document, question, DocumentPairs::Role::Adjudicator))
{
    auto* desk = new AnswerDesk(m_pairs, tr("Every disagreement has a ruling. The gold sets follow the rulings."));
    desk->emptyState().setContent(icon("accept", Tone::Muted), tr("No disagreements"),
                                  tr("Pairs on which annotators differ are listed here, for you to rule on.\n"
                                     "Merge their packets under Votes."));
    setFocusProxy(desk);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(desk);
}

void RulingsPane::refresh()
{
    count([question = m_question](const Names& names) { return disagreements(names.ontology(), question); },
          [this](const std::vector<PairVotes>& disputed) { m_pairs->setVotes(disputed); });
}

} // namespace axiomat
