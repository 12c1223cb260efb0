#include "widgets/annotate/confusionpanel.h"

#include "model/annotation/confusion.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QStyle>

namespace axiomat {

ConfusionPanel::ConfusionPanel() : m_showHints(new QCheckBox(tr("Show hints (H)")))
{
    // On the card's own colour, empty boxes cannot be seen in the dark theme.
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    m_showHints->setObjectName("showHints");
    m_showHints->setFocusPolicy(Qt::TabFocus);
    auto* heading = new QLabel(tr("Hard to say? Tag the reason by its digit"));
    emphasise(*heading, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(m_showHints);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 10, 18, 0);
    layout->addLayout(top);
    layout->addLayout(grid);

    const std::vector<Confusion> kinds = allConfusions();
    const int perColumn = int(kinds.size() + 1) / 2;
    for (const Confusion& kind : kinds) {
        const int index = int(m_boxes.size());
        auto* box = new QCheckBox(QString("%1  %2").arg((index + 1) % 10).arg(kind.title));
        box->setObjectName(kind.id);
        box->setToolTip(plainToolTip(kind.hint + "\n\n" + kind.example));
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel* hint = wrappingLabel("confusionHint", Qt::RichText);
        hint->setText(textHtml(kind.hint) + " <i>" + textHtml(kind.example) + "</i>");
        hint->setForegroundRole(QPalette::PlaceholderText);
        hint->setContentsMargins(style()->pixelMetric(QStyle::PM_IndicatorWidth) + 6, 0, 6, 6);
        grid->addWidget(box, 2 * (index % perColumn), index / perColumn);
        grid->addWidget(hint, 2 * (index % perColumn) + 1, index / perColumn);
        hint->hide();
        connect(m_showHints, &QCheckBox::toggled, hint, &QWidget::setVisible);
        connect(box, &QCheckBox::clicked, this, &ConfusionPanel::edited);
        m_boxes.append(box);
    }
}

QStringList ConfusionPanel::tags() const
{
    QStringList ids;
    for (const QCheckBox* box : m_boxes) {
        if (box->isChecked())
            ids << box->objectName();
    }
    ids.sort();
    return ids;
}

void ConfusionPanel::setTags(const QStringList& tags)
{
    for (QCheckBox* box : std::as_const(m_boxes))
        box->setChecked(tags.contains(box->objectName()));
}

bool ConfusionPanel::pressKey(int key)
{
    QCheckBox* box = key == Qt::Key_H ? m_showHints : nullptr;
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        box = m_boxes.value((key - Qt::Key_0 + 9) % 10);
    if (!box || isHidden())
        return false;
    box->click();
    return true;
}

} // namespace axiomat
