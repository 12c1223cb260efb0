#pragma once

#include "widgets/document/jobs.h"

#include <QHash>
#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace axiomat {

/// Lists the jobs that have a title, newest first, with stage, progress, Cancel and outcome.
class JobsPanel : public QWidget {
    Q_OBJECT

public:
    explicit JobsPanel(Jobs& jobs, QWidget* parent = nullptr);

signals:
    void activeCountChanged(int count);

private:
    void add(JobId id, const QString& title);
    void showProgress(JobId id, const QString& stage, double fraction);
    void showOutcome(JobId id, Jobs::Outcome outcome, const QString& error);
    void cancel(QTreeWidgetItem* item);

    Jobs& m_jobs;
    QTreeWidget* m_list;
    QHash<JobId, QTreeWidgetItem*> m_active;
};

} // namespace axiomat
