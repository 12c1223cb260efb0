#pragma once

#include <QGraphicsView>

class QChart;
class QRubberBand;

namespace axiomat {

/// Points that can be picked by a click or by dragging a box. The horizontal axis is logarithmic where they span
/// orders of magnitude; the vertical one runs from 0 to 100.
class ScatterChart : public QGraphicsView {
    Q_OBJECT

public:
    struct Point {
        QPointF value;
        QString name;
        bool isSelected = false;
    };

    explicit ScatterChart(QWidget* parent = nullptr);

    void setPoints(std::vector<Point> points, const QString& horizontalTitle, const QString& verticalTitle);
    /// In the viewport.
    QPoint placeOf(int point) const;

signals:
    /// Never empty.
    void picked(const std::vector<int>& points);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// -1 if none is near.
    int pointNear(const QPoint& place) const;

    QChart* m_chart;
    QRubberBand* m_box;
    std::vector<Point> m_points;
    QPoint m_pressed;
};

} // namespace axiomat
