#include "widgets/usage/usagelist.h"

#include "widgets/text/tokencolors.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <algorithm>

namespace axiomat {
namespace {

constexpr int mostMenuLinks = 20;
constexpr int margin = 4;

} // namespace

UsageList::UsageList(UsageModel& usages, QWidget* parent) : QTreeView(parent), m_usages(usages)
{
    setObjectName("usageList");
    setAccessibleName(tr("Axioms that mention the entity"));
    setModel(&usages);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setMouseTracking(true);
}

void UsageList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    const bool isSelected = selectionModel()->isSelected(index);
    painter->save();
    for (const Run& run : runsOf(index)) {
        painter->setFont(run.font);
        painter->setPen(isSelected ? palette().color(QPalette::HighlightedText) : colorOf(run.token.role, palette()));
        painter->drawText(run.place.translated(0, option.rect.top() - run.place.top()),
                          Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, run.token.text);
    }
    painter->restore();
}

void UsageList::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(linkAt(event->pos()) == noTerm ? Qt::ArrowCursor : Qt::PointingHandCursor);
    QTreeView::mouseMoveEvent(event);
}

void UsageList::mouseReleaseEvent(QMouseEvent* event)
{
    QTreeView::mouseReleaseEvent(event);
    if (const TermId entity = linkAt(event->pos()); entity != noTerm && event->button() == Qt::LeftButton)
        emit entityActivated(entity);
}

void UsageList::keyPressEvent(QKeyEvent* event)
{
    const std::span<const Token> tokens = m_usages.tokensAt(currentIndex());
    const auto link = std::ranges::find_if(tokens, [this](const Token& token) { return isLink(token); });
    if (event->matches(QKeySequence::InsertParagraphSeparator) && link != tokens.end())
        emit entityActivated(link->entity);
    else if (event->matches(QKeySequence::Copy) && !tokens.empty())
        QApplication::clipboard()->setText(currentIndex().data(Qt::AccessibleTextRole).toString());
    else
        QTreeView::keyPressEvent(event);
}

void UsageList::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex row = byMouse ? indexAt(event->pos()) : currentIndex();
    if (!row.parent().isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QList<TermId> offered;
    for (const Token& token : m_usages.tokensAt(row)) {
        if (!isLink(token) || offered.size() == mostMenuLinks || offered.contains(token.entity))
            continue;
        offered << token.entity;
        menu->addAction(tr("Go to %1").arg(QString(token.text).replace('&', "&&")), this,
                        [this, entity = token.entity] { emit entityActivated(entity); });
    }
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("&Copy"), this,
                    [text = row.data(Qt::AccessibleTextRole).toString()] { QApplication::clipboard()->setText(text); });
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(row).bottomLeft()));
}

std::vector<UsageList::Run> UsageList::runsOf(const QModelIndex& index) const
{
    std::vector<Run> runs;
    QRect free = visualRect(index).adjusted(margin, 0, -margin, 0);
    for (const Token& token : m_usages.tokensAt(index)) {
        Run& run = runs.emplace_back(Run{token, font(), free});
        run.font.setBold(token.role > TokenRole::Literal || token.entity == m_usages.entity());
        const QFontMetrics metrics(run.font);
        const int width = metrics.horizontalAdvance(token.text);
        if (width > free.width()) {
            run.token.text = metrics.elidedText(token.text, Qt::ElideRight, free.width());
            break;
        }
        run.place.setWidth(width);
        free.setLeft(free.left() + width);
    }
    return runs;
}

TermId UsageList::linkAt(const QPoint& position) const
{
    for (const Run& run : runsOf(indexAt(position))) {
        if (run.place.contains(position) && isLink(run.token))
            return run.token.entity;
    }
    return noTerm;
}

} // namespace axiomat
