#pragma once

#include "widgets/review/queuemodel.h"

#include <QWidget>

class QComboBox;

namespace axiomat {

class ScatterChart;

/// Chooses the measure that the queue lists, and plots the queue's rows by it against their confidence.
/// Hidden while it has no measures to offer.
class MeasuresPane : public QWidget {
    Q_OBJECT

public:
    explicit MeasuresPane(QueueModel& queue, QWidget* parent = nullptr);

    void offer(const QList<Measure>& measures);
    void setSelectedRows(const std::vector<int>& rows);

signals:
    void picked(const std::vector<int>& entries);
    void figureChosen(bool byUser);

protected:
    void changeEvent(QEvent* event) override;

private:
    void choose(bool byUser);
    void plot();

    QueueModel& m_queue;
    QList<Measure> m_offered;
    QComboBox* m_choice;
    ScatterChart* m_chart;
    std::vector<int> m_plotted; ///< the entry of each point
    std::vector<int> m_selectedRows;
};

} // namespace axiomat
