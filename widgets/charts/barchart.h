#pragma once

#include <QGraphicsView>
#include <optional>

class QChart;

namespace axiomat {

/// Stacked bars whose parts can be chosen: by a click, or with the arrow keys and Enter.
class BarChart : public QGraphicsView {
    Q_OBJECT

public:
    struct Part {
        double value = 0;
        QString description; ///< plain text; a part without one cannot be chosen
    };
    struct Bar {
        QString name;
        QString note;            ///< at its end
        std::vector<Part> parts; ///< one for each colour
    };
    struct Content {
        QList<QColor> colors;
        std::vector<Bar> bars;
        /// The scale's labels at equal steps, from zero to `reach`.
        QStringList ticks;
        double reach = 1;
        /// If given, these label the edges of the bars in place of their names, at equal steps as in a histogram.
        QStringList edges;
        bool showsDiagonal = false;
        QString placeholder; ///< shown while nothing can be chosen
    };
    struct Place {
        int bar = 0;
        int part = 0;

        bool operator==(const Place&) const = default;
    };

    /// Horizontal bars run from the top down.
    explicit BarChart(Qt::Orientation orientation, QWidget* parent = nullptr);

    void setContent(Content content);
    const Content& content() const { return m_content; }
    /// In the viewport.
    QRectF rectOf(Place place) const;

signals:
    void chosen(int bar, int part);
    /// The description of the part under the pointer or the keyboard's mark; empty if there is none.
    void pointedAt(const QString& description);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void addSeries();
    void fitPlot();
    void drawLabels(QPainter& painter) const;
    QRectF spanOf(int bar, double from, double to) const;
    std::vector<Place> places() const;
    std::optional<Place> placeAt(QPointF point) const;
    void showMark(std::optional<Place> place);

    bool m_isHorizontal;
    QChart* m_chart;
    Content m_content;
    Place m_current;             ///< where the keyboard is
    std::optional<Place> m_mark; ///< what is outlined
};

} // namespace axiomat
