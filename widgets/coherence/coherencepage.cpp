#include "widgets/coherence/coherencepage.h"

#include "widgets/coherence/summary.h"
#include "widgets/explanation/explanationview.h"
#include "widgets/review/labels.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace axiomat {

CoherencePage::CoherencePage(Document& document, Coherence& coherence, QWidget* parent)
    : QWidget(parent), m_coherence(coherence), m_symbol(new QLabel),
      m_headline(wrappingLabel("coherenceHeadline", Qt::PlainText)),
      m_details(wrappingLabel("coherenceDetails", Qt::PlainText)), m_check(new QPushButton(tr("Check with &Konclude"))),
      m_faults(new ExplanationView(document))
{
    emphasise(*m_headline, 1.5);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_check->setObjectName("checkButton");
    m_check->setToolTip(tr("Runs the complete OWL 2 DL check."));
    QSizePolicy keepsPlace = m_faults->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_faults->setSizePolicy(keepsPlace);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addWidget(m_symbol, 0, 0);
    layout->addWidget(m_headline, 0, 1);
    layout->addWidget(m_check, 0, 2);
    layout->addWidget(m_details, 1, 1, 1, 2);
    layout->setRowMinimumHeight(2, 4);
    layout->addWidget(m_faults, 3, 0, 1, 3);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(3, 1);

    connect(m_check, &QPushButton::clicked, &coherence, &Coherence::checkCompletely);
    connect(m_faults, &ExplanationView::entityActivated, this, &CoherencePage::entityActivated);
    connect(&coherence, &Coherence::changed, this, &CoherencePage::showSummary);
    connect(&coherence, &Coherence::inferenceChanged, this, &CoherencePage::showFaults);
    showSummary();
    showFaults();
}

void CoherencePage::select(const Axiom& fault)
{
    m_faults->select(fault);
}

void CoherencePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showSummary();
    QWidget::changeEvent(event);
}

void CoherencePage::showSummary()
{
    const Summary summary = summaryOf(m_coherence);
    m_symbol->setPixmap(summary.symbol().pixmap(QSize(24, 24), devicePixelRatio()));
    m_headline->setText(summary.headline);
    m_details->setText(summary.details.join('\n'));
    m_check->setEnabled(m_coherence.failure().isEmpty());
}

void CoherencePage::showFaults()
{
    const InferencePtr& inference = m_coherence.inference();
    const Findings findings = inference ? inference->findings : Findings();
    const bool hadFocus = m_faults->isAncestorOf(window()->focusWidget());
    m_faults->setVisible(!findings.isCoherent());
    m_faults->setConclusions(inference ? inference->reasoner : nullptr, findings.conclusions(),
                             findings.unsatisfiable.size() - findings.rootCount);
    setFocusProxy(findings.isCoherent() ? static_cast<QWidget*>(m_check) : m_faults);
    // Else it would pass on to the search field, which takes Undo for itself.
    if (hadFocus)
        setFocus();
}

} // namespace axiomat
