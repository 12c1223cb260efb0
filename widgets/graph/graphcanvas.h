#pragma once

#include "model/graph/drawing.h"

#include <QWidget>

namespace axiomat {

/// Shows a layout, pans and zooms it, and keeps a current box and link.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    /// A box and a link of the layout; either may be -1.
    struct Choice {
        int box = -1;
        int link = -1;
    };

    explicit GraphCanvas(QWidget* parent = nullptr);

    /// May be null.
    const GraphLayoutPtr& figure() const { return m_layout; }
    /// The current class, or else the one nearest to the middle, stays where it is on screen, and stays current.
    void setFigure(GraphLayoutPtr layout);
    DrawingStyle drawingStyle() const;
    void setThreshold(int percent);
    /// Highlights the classes whose label holds this text.
    void setSought(const QString& text);
    /// Highlights every proposal in sight.
    void setMarksProposals(bool marks);

    Choice choice() const { return m_choice; }
    /// Without a link, it takes the box's most confident proposal or else its first link to a parent.
    void choose(Choice choice);
    void chooseNextLink();
    /// Both pan to the current box: with its parent, or with its children.
    void showChoice();
    void showChildren();

    /// The whole figure, until the user pans or zooms.
    void fit();
    /// The same, but no smaller than can be read.
    void fitLegibly();
    void zoom(double factor);
    /// Where a box is on screen.
    QRectF rectOf(int box) const;

signals:
    void choiceChanged();
    /// By mouse or key.
    void picked();
    /// The user wants the current box opened, closed or unfolded.
    void toggled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    QTransform toScreen() const { return {m_scale, 0, 0, m_scale, m_offset.x(), m_offset.y()}; }
    double fittingScale() const;
    void bringIntoSight(const QRectF& wanted);
    void place(double scale);
    void zoomAt(QPointF point, double factor);
    void pan(QPointF distance);
    Choice choiceAt(QPointF point) const;
    void pick(Choice choice);
    void step(QPoint direction);

    GraphLayoutPtr m_layout;
    Drawing m_drawing;
    Choice m_choice;
    QString m_sought;
    int m_threshold = 0;
    double m_scale = 1;
    QPointF m_offset;
    QPointF m_lastPointer;
    bool m_isDragging = false;
    bool m_hasJustToggled = false;
    bool m_isFitted = false;
    bool m_marksProposals = false;
};

} // namespace axiomat
