#include "widgets/review/rationalefield.h"

#include "widgets/review/rowtable.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace axiomat {

RationaleField::RationaleField(QWidget* parent) : QPlainTextEdit(parent)
{
    setObjectName("rationaleField");
    setAccessibleName(tr("Rationale"));
    setTabChangesFocus(true);
    document()->setDocumentMargin(6);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &RationaleField::fitHeight);
    fitHeight();
}

void RationaleField::setProposals(const std::vector<ProposalPtr>& proposals)
{
    QStringList ids;
    for (const ProposalPtr& proposal : proposals)
        ids << proposal->id;
    if (ids == m_selected)
        return;
    store();
    m_selected = m_edited = ids;
    const QString first = m_rationales.value(ids.value(0));
    const bool alike = std::ranges::all_of(ids, [&](const QString& id) { return m_rationales.value(id) == first; });
    if (!alike)
        m_edited.removeIf([this](const QString& id) { return m_rationales.contains(id); });
    setPlainText(alike ? first : QString());
    moveCursor(QTextCursor::End);
    setReadOnly(m_edited.isEmpty());
    if (alike)
        setPlaceholderText(ids.size() > 1 ? tr("Rationale for all of them (optional)") : tr("Rationale (optional)"));
    else if (m_edited.isEmpty())
        setPlaceholderText(tr("Each keeps the rationale that was typed for it"));
    else
        setPlaceholderText(tr("Rationale for those that have none of their own (optional)"));
}

const QHash<QString, QString>& RationaleField::rationales()
{
    store();
    return m_rationales;
}

void RationaleField::restore(const QString& proposalId, const QString& rationale)
{
    if (!rationale.isEmpty())
        m_rationales.insert(proposalId, rationale);
}

void RationaleField::store()
{
    const QString text = toPlainText().trimmed();
    for (const QString& id : std::as_const(m_edited)) {
        if (text.isEmpty())
            m_rationales.remove(id);
        else
            m_rationales.insert(id, text);
    }
}

void RationaleField::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (!isReadOnly())
            insertPlainText("\n");
    } else if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        if (!event->isAutoRepeat())
            emit left();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
    // No key may travel on to the page, where it could be a verdict.
    event->accept();
}

void RationaleField::fitHeight()
{
    // A plain text document measures its height in lines.
    const int lines = std::clamp(int(document()->size().height()), 1, 4);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + 2 * (int(document()->documentMargin()) + frameWidth()) +
                   1);
}

} // namespace axiomat
