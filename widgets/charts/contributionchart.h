#pragma once

#include <QGraphicsView>

class QBarCategoryAxis;
class QChart;
class QValueAxis;

namespace axiomat {

/// Horizontal bars that diverge from a centre line: positive to the right, negative to the left.
/// It has no margins and no labels, so that its rows of equal height line up with text beside it.
class ContributionChart : public QGraphicsView {
    Q_OBJECT

public:
    explicit ContributionChart(QWidget* parent = nullptr);

    /// In log-odds, from top to bottom.
    void setContributions(const QList<double>& contributions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QChart* m_chart;
    QValueAxis* m_scale;
    QBarCategoryAxis* m_rows;
};

} // namespace axiomat
