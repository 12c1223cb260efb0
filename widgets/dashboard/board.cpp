#include "widgets/dashboard/board.h"

#include "widgets/dashboard/cards.h"
#include "widgets/review/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>

namespace axiomat {

Board::Board(QWidget* parent)
    : QWidget(parent), m_headline(wrappingLabel("dashboardHeadline", Qt::PlainText)), m_learner(new QComboBox),
      m_progress(new ChartCard("progressChart", tr("Progress by learner"), tr("Choose a bar to list what it counts"),
                               Qt::Horizontal)),
      m_learnerAcceptance(new ChartCard("learnerAcceptanceChart", tr("Acceptance by learner"),
                                        tr("The share of its decisions that accept"), Qt::Horizontal)),
      m_confidence(new ChartCard("confidenceChart", tr("Proposals by confidence"),
                                 tr("How many there are in each band of ten percent"), Qt::Vertical)),
      m_bandAcceptance(new ChartCard("bandAcceptanceChart", tr("Acceptance by confidence"),
                                     tr("On the dashed line, acceptance equals confidence"), Qt::Vertical))
{
    emphasise(*m_headline, 1.3);
    m_headline->setWordWrap(false);
    m_headline->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_learner->setObjectName("dashboardLearner");
    m_learner->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_learner->setMinimumContentsLength(12);
    auto* caption = new QLabel(tr("Confidence of:"));
    caption->setBuddy(m_learner);
    m_learner->setAccessibleName(tr("The learner of the charts by confidence"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 12);
    layout->setSpacing(10);
    const auto addRow = [layout](int stretch, const std::vector<QWidget*>& widgets) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row, stretch);
        for (QWidget* widget : widgets)
            row->addWidget(widget, 1);
        return row;
    };
    QHBoxLayout* top = addRow(0, {m_headline});
    top->addWidget(caption);
    top->addWidget(m_learner);
    for (const Standing standing : allStandings) {
        m_tiles.push_back(new CountTile(standing));
        connect(m_tiles.back(), &CountTile::clicked, this, [this, standing] { emit chosen({.standing = standing}); });
    }
    addRow(0, {m_tiles.begin(), m_tiles.end()});
    addRow(9, {m_progress, m_learnerAcceptance});
    addRow(10, {m_confidence, m_bandAcceptance});
    setFocusProxy(m_progress->findChild<BarChart*>());

    for (const ChartCard* card : findChildren<ChartCard*>())
        connect(card, &ChartCard::chosen, this, &Board::chosen);
    connect(m_learner, &QComboBox::activated, this, &Board::draw);
}

void Board::setFigures(ReviewFigures figures)
{
    if (figures == m_figures)
        return;
    m_figures = std::move(figures);
    const QVariant learner = m_learner->currentData();
    m_learner->clear();
    m_learner->addItem(tr("All learners"));
    for (const QString& id : m_figures.learners())
        m_learner->addItem(learnerTitle(id), id);
    m_learner->setCurrentIndex(learner.isValid() ? std::max(0, m_learner->findData(learner)) : 0);
    draw();
}

void Board::changeEvent(QEvent* event)
{
    // Later, when the charts have the new palette too.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &Board::draw, Qt::QueuedConnection);
}

void Board::draw()
{
    const Tally tally = m_figures.tally();
    m_headline->setText(tally[Standing::Open] == 0
                            ? tr("%Ln decision(s), and nothing open", nullptr, tally.decided())
                            : tr("%L1 of %Ln proposal(s) decided", nullptr, tally.total()).arg(tally.decided()));
    for (CountTile* tile : m_tiles)
        tile->setTally(tally);
    const std::optional<QString> learner =
        m_learner->currentIndex() > 0 ? std::optional(m_learner->currentData().toString()) : std::nullopt;
    m_progress->setChart(progressByLearner(m_figures, palette()));
    m_learnerAcceptance->setChart(acceptanceByLearner(m_figures, palette()));
    m_confidence->setChart(countsByConfidence(m_figures, learner, palette()));
    m_bandAcceptance->setChart(acceptanceByConfidence(m_figures, learner, palette()));
}

} // namespace axiomat
