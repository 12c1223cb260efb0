#include "widgets/run/jobspanel.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace axiomat {
namespace {

enum Column { TitleColumn, StatusColumn, ProgressColumn, CancelColumn };
constexpr int maxEndedJobs = 50;

void setFraction(QTreeWidgetItem& item, double fraction)
{
    const bool known = fraction >= 0;
    item.setData(ProgressColumn, BarDelegate::fractionRole, known ? QVariant(fraction) : QVariant());
    item.setText(ProgressColumn, known ? percentText(fraction) : QString());
}

} // namespace

JobsPanel::JobsPanel(Jobs& jobs, QWidget* parent) : QWidget(parent), m_jobs(jobs), m_list(new QTreeWidget)
{
    setObjectName("jobsPanel");
    m_list->setObjectName("jobList");
    m_list->setAccessibleName(tr("Jobs"));
    m_list->setHeaderLabels({tr("Job"), tr("Status"), tr("Progress"), QString()});
    m_list->setRootIsDecorated(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegateForColumn(ProgressColumn, new BarDelegate(this));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(ProgressColumn, QHeaderView::Fixed);
    m_list->header()->setSectionResizeMode(CancelColumn, QHeaderView::Fixed);
    m_list->setColumnWidth(ProgressColumn, fontMetrics().averageCharWidth() * 24);
    m_list->setColumnWidth(CancelColumn, fontMetrics().horizontalAdvance(tr("Cancel")) + 44);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);

    auto* cancelCurrent = new QAction(icon("cancel"), tr("Cancel"), this);
    cancelCurrent->setShortcut(QKeySequence::Delete);
    cancelCurrent->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(cancelCurrent);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(cancelCurrent, &QAction::triggered, this, [this] { cancel(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == CancelColumn)
            cancel(item);
    });
    connect(&jobs, &Jobs::started, this, &JobsPanel::add);
    connect(&jobs, &Jobs::progressed, this, &JobsPanel::showProgress);
    connect(&jobs, &Jobs::finished, this, &JobsPanel::showOutcome);
}

void JobsPanel::add(JobId id, const QString& title)
{
    if (title.isEmpty())
        return;
    auto* item = new QTreeWidgetItem({title, tr("Running"), QString(), tr("Cancel")});
    item->setIcon(CancelColumn, icon("cancel"));
    m_list->insertTopLevelItem(0, item);
    m_active.insert(id, item);
    for (int row = m_list->topLevelItemCount() - 1; row >= m_active.size() + maxEndedJobs; --row) {
        if (m_active.key(m_list->topLevelItem(row)) == 0)
            delete m_list->topLevelItem(row);
    }
    emit activeCountChanged(int(m_active.size()));
}

void JobsPanel::showProgress(JobId id, const QString& stage, double fraction)
{
    if (QTreeWidgetItem* item = m_active.value(id)) {
        item->setText(StatusColumn, stage);
        setFraction(*item, fraction);
    }
}

void JobsPanel::showOutcome(JobId id, Jobs::Outcome outcome, const QString& error)
{
    QTreeWidgetItem* item = m_active.take(id);
    if (!item)
        return;
    const auto show = [item](const QString& text, const char* iconName) {
        item->setText(StatusColumn, text);
        item->setToolTip(StatusColumn, plainToolTip(text));
        item->setIcon(StatusColumn, icon(iconName));
    };
    switch (outcome) {
    case Jobs::Outcome::Done: show(tr("Done"), "accept"); break;
    case Jobs::Outcome::Failed: show(tr("Failed: %1").arg(error), "warning"); break;
    case Jobs::Outcome::Cancelled: show(tr("Cancelled"), "cancel"); break;
    }
    setFraction(*item, -1);
    item->setText(CancelColumn, {});
    item->setIcon(CancelColumn, {});
    emit activeCountChanged(int(m_active.size()));
}

void JobsPanel::cancel(QTreeWidgetItem* item)
{
    if (const JobId id = m_active.key(item)) {
        item->setText(StatusColumn, tr("Cancelling…"));
        m_jobs.cancel(id);
    }
}

} // namespace axiomat
