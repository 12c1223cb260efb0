#include "widgets/annotate/annotatepage.h"

#include "model/annotation/wording.h"
#include "widgets/annotate/goldpane.h"
#include "widgets/annotate/pairspane.h"
#include "widgets/annotate/rulingspane.h"
#include "widgets/annotate/votespane.h"
#include "widgets/banner/banner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QShowEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace axiomat {
namespace {

StudyPane* makePane(AnnotatePage::Step step, Document& document, Question question, Banner& banner)
{
    switch (step) {
    case AnnotatePage::PairsStep: return new PairsPane(document, question, banner);
    case AnnotatePage::VotesStep: return new VotesPane(document, question, banner);
    case AnnotatePage::RulingsStep: return new RulingsPane(document, question, banner);
    case AnnotatePage::GoldStep: return new GoldPane(document, question, banner);
    }
    Q_UNREACHABLE();
}

} // namespace

AnnotatePage::AnnotatePage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_steps(new QTabBar), m_question(new QComboBox), m_banner(new Banner),
      m_stack(new QStackedWidget)
{
    setObjectName("annotatePage");
    setAccessibleName(tr("Annotate"));
    m_banner->setObjectName("studyBanner");
    m_steps->setObjectName("studySteps");
    m_steps->setExpanding(false);
    m_steps->setDrawBase(false);
    for (const QString& title : {tr("Pairs"), tr("Votes"), tr("Disagreements"), tr("Gold sets")})
        m_steps->addTab(title);
    m_question->setObjectName("studyQuestion");
    for (const Question question : allQuestions)
        m_question->addItem(titleOf(question));
    auto* label = new QLabel(tr("Question:"));
    label->setBuddy(m_question);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 8, 18, 0);
    top->setSpacing(6);
    top->addWidget(m_steps, 1, Qt::AlignBottom);
    top->addWidget(label);
    top->addWidget(m_question);
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(rule);
    layout->addWidget(m_banner);
    layout->addWidget(m_stack, 1);

    const auto turn = [this] {
        m_banner->hide();
        StudyPane& pane = showPane();
        // Arrow keys go on moving through the steps.
        if (!m_steps->hasFocus())
            pane.setFocus();
    };
    connect(m_steps, &QTabBar::currentChanged, this, turn);
    connect(m_question, &QComboBox::currentIndexChanged, this, turn);
}

void AnnotatePage::showStep(Step step)
{
    m_steps->setCurrentIndex(step);
    showPane().setFocus();
}

template <typename Pane>
Pane& AnnotatePage::paneOf(Step step)
{
    showStep(step);
    return static_cast<Pane&>(showPane());
}

void AnnotatePage::startPair(TermId first)
{
    paneOf<PairsPane>(PairsStep).startPair(first);
}

void AnnotatePage::drawSample()
{
    paneOf<PairsPane>(PairsStep).drawSample();
}

void AnnotatePage::makePackets()
{
    paneOf<PairsPane>(PairsStep).makePackets();
}

void AnnotatePage::mergeReturns()
{
    paneOf<VotesPane>(VotesStep).chooseAndMerge();
}

void AnnotatePage::showEvent(QShowEvent* event)
{
    StudyPane& pane = showPane();
    // After a click on the tab, the answering keys must not go to the class tree.
    if (!event->spontaneous() && !qobject_cast<QTabBar*>(window()->focusWidget()))
        pane.setFocus();
}

StudyPane& AnnotatePage::showPane()
{
    StudyPane*& pane = m_panes[{m_question->currentIndex(), m_steps->currentIndex()}];
    if (!pane) {
        pane = makePane(Step(m_steps->currentIndex()), m_document,
                        allQuestions[std::size_t(m_question->currentIndex())], *m_banner);
        m_stack->addWidget(pane);
        if (const auto* gold = qobject_cast<GoldPane*>(pane))
            connect(gold, &GoldPane::evaluationRequested, this, &AnnotatePage::evaluationRequested);
    }
    m_stack->setCurrentWidget(pane);
    setFocusProxy(pane);
    return *pane;
}

} // namespace axiomat
