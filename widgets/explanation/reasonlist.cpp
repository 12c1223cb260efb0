#include "widgets/explanation/reasonlist.h"

#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace axiomat {
namespace {

/// Each row is a widget, and nobody reads more.
constexpr std::size_t mostRows = 100;

QWidget* makeRemark(const QString& remark)
{
    QLabel* label = wrappingLabel("remark", Qt::PlainText);
    label->setText(remark);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

ReasonList::ReasonList(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
    setAccessibleName(tr("Explanation"));
}

void ReasonList::showReasons(const Names& names, const std::vector<Reason>& reasons, const QString& openedPath)
{
    QWidgetList rows;
    for (std::size_t position = 0; position < reasons.size(); ++position) {
        if (position < mostRows || !reasons[position].proposals.isEmpty())
            rows << makeRow(names, reasons[position], openedPath);
    }
    if (const auto hidden = static_cast<int>(std::ssize(reasons) - rows.size()); hidden > 0)
        rows << makeRemark(tr("The Markdown copy has %Ln further axiom(s).", nullptr, hidden));
    showRows(rows);
}

void ReasonList::showRemark(const QString& remark)
{
    showRows({makeRemark(remark)});
}

QWidget* ReasonList::makeRow(const Names& names, const Reason& reason, const QString& openedPath)
{
    const Tone tone = reason.isProposed ? Tone::Caution : reason.proposals.isEmpty() ? Tone::Muted : Tone::Accent;
    const QString source = tonedHtml(sourceOf(reason, openedPath), tone, palette());
    QLabel* text = wrappingLabel("reason", Qt::RichText);
    text->setText(manchesterHtml(names, reason.axiom, palette()) + "<br>" +
                  (reason.isProposed ? "<b>" + source + "</b>" : "<small>" + source + "</small>"));
    connect(text, &QLabel::linkActivated, this,
            [this](const QString& href) { emit entityActivated(linkedEntity(href)); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    if (const auto count = static_cast<int>(reason.proposals.size()); count > 0) {
        auto* retract = new QPushButton(
            icon("reopen"), count == 1 ? tr("Retract") : tr("Retract (reopens %Ln decision(s))", nullptr, count));
        retract->setObjectName("retract");
        retract->setAutoDefault(false);
        retract->setToolTip(tr("Removes the axiom and reopens %Ln decision(s). You can undo this.", nullptr, count));
        connect(retract, &QPushButton::clicked, this, [this, ids = reason.proposals] { emit retractRequested(ids); });
        layout->addWidget(retract, 0, Qt::AlignTop);
    }
    return row;
}

void ReasonList::showRows(const QWidgetList& rows)
{
    // Later, since a click on one of its buttons may be what replaces it.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(10);
    for (QWidget* row : rows)
        layout->addWidget(row);
    layout->addStretch(1);
    setWidget(page);
}

} // namespace axiomat
