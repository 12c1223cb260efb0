#pragma once

#include "widgets/dashboard/figurecharts.h"

#include <QAbstractButton>

namespace axiomat {

/// The count of one standing. It is the legend of its colour too.
class CountTile : public QAbstractButton {
    Q_OBJECT

public:
    explicit CountTile(Standing standing, QWidget* parent = nullptr);

    void setTally(const Tally& tally);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Standing m_standing;
    Tally m_tally;
};

/// A chart under a title and a caption. The caption gives way to the figures of the bar that is pointed at.
class ChartCard : public QWidget {
    Q_OBJECT

public:
    ChartCard(const QString& objectName, const QString& title, const QString& caption, Qt::Orientation orientation);

    void setChart(FigureChart chart);

signals:
    void chosen(const axiomat::Slice& slice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BarChart* m_chart;
    std::vector<std::vector<Slice>> m_slices;
};

} // namespace axiomat
