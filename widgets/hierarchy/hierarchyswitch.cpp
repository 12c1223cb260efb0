#include "widgets/hierarchy/hierarchyswitch.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace axiomat {
namespace {

QAbstractButton* makeChoice(const QString& name, const QString& caption)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(caption);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QString remarkOn(const Inference* inference)
{
    if (!inference)
        return HierarchySwitch::tr("not known");
    if (!inference->findings.isConsistent)
        return HierarchySwitch::tr("inconsistent");
    if (!inference->findings.gaps.empty())
        return HierarchySwitch::tr("incomplete");
    return inference->source == Inference::Source::Konclude ? HierarchySwitch::tr("by Konclude") : QString();
}

} // namespace

HierarchySwitch::HierarchySwitch(QWidget* parent)
    : QWidget(parent), m_asserted(makeChoice("assertedTree", tr("Asserted"))),
      m_inferred(makeChoice("inferredTree", tr("Inferred"))), m_remark(new QLabel)
{
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_asserted);
    layout->addWidget(m_inferred);
    layout->addWidget(m_remark, 1);
    layout->addStretch();
    m_asserted->setChecked(true);
    m_remark->hide();
    describe(nullptr);
    connect(m_inferred, &QAbstractButton::toggled, m_remark, &QWidget::setVisible);
    connect(m_inferred, &QAbstractButton::toggled, this, &HierarchySwitch::toggled);
}

void HierarchySwitch::setInferred(bool isInferred)
{
    (isInferred ? m_inferred : m_asserted)->setChecked(true);
}

void HierarchySwitch::describe(const Inference* inference)
{
    m_remark->setText(remarkOn(inference));
}

} // namespace axiomat
