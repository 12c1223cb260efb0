#include "widgets/graph/graphbar.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace axiomat {

GraphBar::GraphBar(QWidget* parent)
    : QWidget(parent), hierarchy(new QComboBox), search(new QLineEdit), threshold(new QSlider(Qt::Horizontal)),
      viewMenu(new QMenu(this)), proposals(new QAction(tr("&Proposals"), this)),
      disjointness(new QAction(tr("&Disjointness"), this)), relations(new QAction(tr("&Relations"), this)),
      fitting(new QAction(tr("Fit"), this)), exporting(new QAction(tr("Export…"), this)), m_thresholdText(new QLabel)
{
    hierarchy->setObjectName("graphHierarchy");
    hierarchy->setAccessibleName(tr("Hierarchy"));
    hierarchy->setToolTip(tr("“Learned” shows only the classes that proposals are about, and those above them."));
    hierarchy->addItems({tr("Asserted"), tr("Inferred"), tr("Learned")});
    search->setObjectName("graphSearch");
    search->setAccessibleName(tr("Find in the graph"));
    search->setPlaceholderText(tr("Find (/)"));
    search->setToolTip(tr("Enter goes to the next match, and Escape back to the graph."));
    search->setClearButtonEnabled(true);
    search->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    search->setMaximumWidth(260);
    threshold->setObjectName("graphThreshold");
    threshold->setAccessibleName(tr("Least confidence"));
    threshold->setToolTip(tr("Hides the proposals of less confidence. [ and ] change it."));
    threshold->setFocusPolicy(Qt::TabFocus);
    threshold->setRange(0, 100);
    threshold->setSingleStep(5);
    threshold->setMaximumWidth(180);
    const auto showThreshold = [this](int percent) {
        m_thresholdText->setText(tr("≥ %1").arg(percentText(percent / 100.0)));
    };
    showThreshold(threshold->maximum());
    m_thresholdText->setMinimumWidth(m_thresholdText->sizeHint().width());
    showThreshold(0);
    connect(threshold, &QSlider::valueChanged, this, showThreshold);

    auto* layers = new QMenu(this);
    layers->addActions({proposals, disjointness, relations});
    for (QAction* layer : layers->actions())
        layer->setCheckable(true);
    proposals->setChecked(true);
    disjointness->setObjectName("graphDisjointness");
    relations->setObjectName("graphRelations");
    exporting->setObjectName("graphExport");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    const auto addButton = [row](const QString& text, QMenu* menu) {
        auto* button = new QPushButton(text);
        button->setMenu(menu);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    row->addWidget(hierarchy);
    row->addWidget(search, 30);
    row->addWidget(threshold, 20);
    row->addWidget(m_thresholdText);
    row->addStretch(1);
    addButton(tr("Layers"), layers);
    addButton(tr("View"), viewMenu);
    for (QAction* action : {fitting, exporting})
        connect(addButton(action->text(), nullptr), &QPushButton::clicked, action, &QAction::trigger);
}

void GraphBar::setHasThreshold(bool hasThreshold)
{
    threshold->setVisible(hasThreshold);
    m_thresholdText->setVisible(hasThreshold);
}

} // namespace axiomat
