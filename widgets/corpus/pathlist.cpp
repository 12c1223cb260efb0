#include "widgets/corpus/pathlist.h"

#include "learners/corpus/extraction.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace axiomat {
namespace {

constexpr int maxVisibleRows = 4;
constexpr int rowSpacing = 2;

QPushButton* addButton(QBoxLayout& row, const QString& objectName, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    row.addWidget(button);
    return button;
}

QFileDialog* makeChooser(PathList& list, const QString& title, QFileDialog::FileMode mode)
{
    auto* dialog = new QFileDialog(&list, title, list.paths().isEmpty() ? "" : QFileInfo(list.paths().last()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &list, &PathList::addPaths);
    return dialog;
}

} // namespace

PathList::PathList(QWidget* parent) : QWidget(parent), m_list(new QListWidget)
{
    auto* buttons = new QHBoxLayout;
    QPushButton* folder = addButton(*buttons, "addFolder", tr("Add Folder…"));
    QPushButton* files = addButton(*buttons, "addFiles", tr("Add Files…"));
    m_remove = addButton(*buttons, "removePaths", tr("Remove"));
    m_remove->setToolTip(tr("Takes the selected folders and files out of the corpus. Nothing is deleted."));
    buttons->addStretch();
    setFocusProxy(folder);

    m_list->setObjectName("corpusPaths");
    m_list->setAccessibleName(tr("Folders and files of the corpus"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize({16, 16});
    m_list->setSpacing(rowSpacing);
    m_list->setUniformItemSizes(true);
    auto* removal = new QAction(m_list);
    removal->setShortcut(QKeySequence::Delete);
    removal->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(removal);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_list);

    connect(folder, &QPushButton::clicked, this, &PathList::chooseFolder);
    connect(files, &QPushButton::clicked, this, &PathList::chooseFiles);
    connect(m_remove, &QPushButton::clicked, this, &PathList::removeSelected);
    connect(removal, &QAction::triggered, this, &PathList::removeSelected);
    connect(m_list, &QListWidget::itemSelectionChanged, m_remove,
            [this] { m_remove->setEnabled(m_list->selectionModel()->hasSelection()); });
    setPaths({});
}

void PathList::setPaths(const QStringList& paths)
{
    m_paths = paths;
    m_list->clear();
    const QIcon folderIcon = icon("open");
    const QIcon fileIcon = icon("document");
    for (const QString& path : m_paths)
        new QListWidgetItem(QFileInfo(path).isDir() ? folderIcon : fileIcon, QDir::toNativeSeparators(path), m_list);
    m_list->setFixedHeight(std::min(m_list->count(), maxVisibleRows) * (m_list->sizeHintForRow(0) + 2 * rowSpacing) +
                           2 * m_list->frameWidth());
    m_list->setVisible(!m_paths.isEmpty());
    m_remove->setVisible(!m_paths.isEmpty());
    m_remove->setEnabled(false);
}

void PathList::addPaths(const QStringList& paths)
{
    QStringList all = m_paths;
    for (const QString& path : paths)
        all.append(QDir::cleanPath(path));
    all.removeDuplicates();
    setPaths(all);
    m_list->scrollToBottom();
    emit edited();
}

void PathList::chooseFolder()
{
    makeChooser(*this, tr("Add a Folder of Documents"), QFileDialog::Directory)->open();
}

void PathList::chooseFiles()
{
    QFileDialog* dialog = makeChooser(*this, tr("Add Documents"), QFileDialog::ExistingFiles);
    dialog->setNameFilters({tr("Documents (%1)").arg(documentPatterns().join(' ')), tr("All files (*)")});
    if (!m_fileFilter.isEmpty())
        dialog->setNameFilter(m_fileFilter);
    dialog->open();
}

void PathList::removeSelected()
{
    QStringList kept;
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->item(row)->isSelected())
            kept.append(m_paths[row]);
    }
    if (kept == m_paths)
        return;
    setPaths(kept);
    emit edited();
}

} // namespace axiomat
