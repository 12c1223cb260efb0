#include "widgets/help/shortcutsheet.h"

#include "widgets/graph/graphpage.h"
#include "widgets/help/keytable.h"
#include "widgets/theme/icons.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace axiomat {

ShortcutSheet::ShortcutSheet(QMainWindow& window) : QDialog(&window), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Filter"));
    field->setPlaceholderText(tr("Filter by key, action or tab"));
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    m_list->setAccessibleName(tr("Shortcuts"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(14);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(field);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    connect(field, &QLineEdit::textChanged, this, &ShortcutSheet::filter);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    for (QAction* menu : window.menuBar()->actions())
        add({tr("%1 menu").arg(menu->iconText()), keysOf({menu})});
    const auto* graph = window.findChild<GraphPage*>();
    for (const KeyGroup& group : pageKeys(graph ? graph->commands() : QList<QAction*>()))
        add(group);
    m_list->expandAll();
    m_list->setColumnWidth(0, 11 * fontMetrics().height());
    resize(48 * fontMetrics().height(), 36 * fontMetrics().height());
}

void ShortcutSheet::add(const KeyGroup& group)
{
    if (group.entries.isEmpty())
        return;
    auto* heading = new QTreeWidgetItem(m_list, {group.title});
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(0, bold);
    heading->setFirstColumnSpanned(true);
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint(0, {0, 2 * fontMetrics().height()});
    for (const KeyGroup::Entry& entry : group.entries)
        (new QTreeWidgetItem(heading, {entry.keys, entry.effect}))->setForeground(0, colorOf(Tone::Accent, palette()));
}

void ShortcutSheet::filter(const QString& text)
{
    for (int group = 0; group < m_list->topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = m_list->topLevelItem(group);
        bool hasMatch = false;
        for (int row = 0; row < heading->childCount(); ++row) {
            QTreeWidgetItem* entry = heading->child(row);
            const QString words = QStringList{heading->text(0), entry->text(0), entry->text(1)}.join('\n');
            entry->setHidden(!words.contains(text.trimmed(), Qt::CaseInsensitive));
            hasMatch = hasMatch || !entry->isHidden();
        }
        heading->setHidden(!hasMatch);
    }
}

} // namespace axiomat
