#include "widgets/hierarchy/hierarchyswitch.h"

#include <QGridLayout>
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

HierarchySwitch::HierarchySwitch(QWidget* leading)
    : m_asserted(makeChoice("assertedTree", tr("Asserted"))), m_inferred(makeChoice("inferredTree", tr("Inferred"))),
      m_remark(new QLabel)
{
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(leading, 0, 0);
    layout->addWidget(m_asserted, 0, 1);
    layout->addWidget(m_inferred, 0, 2);
    layout->addWidget(m_remark, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    m_asserted->setChecked(true);
    describe(nullptr);
    connect(m_inferred, &QAbstractButton::toggled, this, &HierarchySwitch::showRemark);
    connect(m_inferred, &QAbstractButton::toggled, this, &HierarchySwitch::toggled);
}

void HierarchySwitch::setOffered(bool isOffered)
{
    m_asserted->setVisible(isOffered);
    m_inferred->setVisible(isOffered);
    showRemark();
}

void HierarchySwitch::setInferred(bool isInferred)
{
    (isInferred ? m_inferred : m_asserted)->setChecked(true);
}

void HierarchySwitch::describe(const Inference* inference)
{
    m_remark->setText(remarkOn(inference));
    showRemark();
}

void HierarchySwitch::showRemark()
{
    m_remark->setVisible(m_inferred->isChecked() && !m_inferred->isHidden() && !m_remark->text().isEmpty());
}

} // namespace axiomat
