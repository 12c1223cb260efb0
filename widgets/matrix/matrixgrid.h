#pragma once

#include "widgets/matrix/cellselection.h"

#include <QAbstractScrollArea>

namespace axiomat {

/// Draws the cells in sight under names that stay in place, and moves and marks by keys and mouse.
/// Keys that it has no use for go to its parent.
class MatrixGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MatrixGrid(CellSelection& selection, QWidget* parent = nullptr);

    /// In the viewport. Row or column -1 is the nearest part of the names.
    QRect cellRect(int row, int column) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void follow();
    void layOut();
    void scrollToCurrent();
    QPoint placeAt(const QPoint& position) const;
    int siblingAt(const QPoint& position) const;
    void paintCells(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void step(int rows, int columns, bool extends);

    CellSelection& m_selection;
    QStringList m_labels; ///< those that the layout was made for
    QPoint m_shownCurrent;
    QPoint m_pressed; ///< until a drag has begun
    QPoint m_origin;  ///< the corner of the cells, past the names
    int m_side = 1;
    int m_slantedWidth = 0; ///< of a column's name
};

} // namespace axiomat
