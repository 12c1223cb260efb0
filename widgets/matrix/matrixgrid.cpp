#include "widgets/matrix/matrixgrid.h"

#include "widgets/matrix/cellpainting.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>
#include <numbers>

namespace axiomat {
namespace {

constexpr int gap = 8;
/// Column names rise at 45 degrees.
constexpr double rise = std::numbers::sqrt2 / 2;

} // namespace

MatrixGrid::MatrixGrid(CellSelection& selection, QWidget* parent) : QAbstractScrollArea(parent), m_selection(selection)
{
    setObjectName("matrixGrid");
    setAccessibleName(tr("Pairs of siblings"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    connect(&selection, &CellSelection::changed, this, &MatrixGrid::follow);
}

void MatrixGrid::follow()
{
    const bool isNew = m_labels != m_selection.matrix().labels;
    if (isNew) {
        m_labels = m_selection.matrix().labels;
        layOut();
    }
    if (const SiblingMatrix::Cell* cell = m_selection.current()) {
        const QPoint current(cell->column, cell->row);
        if (std::exchange(m_shownCurrent, current) != current || isNew)
            scrollToCurrent();
        setAccessibleDescription(shortText(*cell->proposal) + ", " + nameOf(cell->state));
    }
    viewport()->update();
}

void MatrixGrid::layOut()
{
    int widest = 0;
    for (const QString& label : std::as_const(m_labels))
        widest = std::max(widest, fontMetrics().horizontalAdvance(label) + 2);
    m_slantedWidth = std::min(widest, height() * 3 / 10);
    m_origin = {std::min(widest, width() * 3 / 10) + 2 * gap, int(rise * m_slantedWidth) + 3 * gap};
    const QSize room = viewport()->size() - QSize(m_origin.x() + int(rise * m_slantedWidth), m_origin.y());
    const int least = cellSide(fontMetrics());
    m_side = std::clamp(std::min(room.width(), room.height()) / std::max(1, m_selection.matrix().side()), least,
                        least * 3 / 2);
    // In whole cells, so that the names line up with them.
    const auto fit = [&](QScrollBar* bar, int length) {
        bar->setPageStep(std::max(1, length / m_side));
        bar->setRange(0, std::max(0, m_selection.matrix().side() - bar->pageStep()));
    };
    fit(verticalScrollBar(), room.height());
    fit(horizontalScrollBar(), room.width());
}

void MatrixGrid::scrollToCurrent()
{
    const auto reveal = [](QScrollBar* bar, int place) {
        bar->setValue(std::clamp(bar->value(), place - bar->pageStep() + 1, place));
    };
    reveal(horizontalScrollBar(), m_shownCurrent.x());
    reveal(verticalScrollBar(), m_shownCurrent.y());
}

QRect MatrixGrid::cellRect(int row, int column) const
{
    const QPoint place(column < 0 ? -1 : column - horizontalScrollBar()->value(),
                       row < 0 ? -1 : row - verticalScrollBar()->value());
    return {m_origin + place * m_side, QSize(m_side, m_side)};
}

/// Column and row; -1 among the names.
QPoint MatrixGrid::placeAt(const QPoint& position) const
{
    const QPoint offset = position - m_origin;
    return {offset.x() < 0 ? -1 : offset.x() / m_side + horizontalScrollBar()->value(),
            offset.y() < 0 ? -1 : offset.y() / m_side + verticalScrollBar()->value()};
}

/// Whose name is there; -1 for none.
int MatrixGrid::siblingAt(const QPoint& position) const
{
    const SiblingMatrix& matrix = m_selection.matrix();
    if (const QPoint place = placeAt(position); place.y() >= 0)
        return place.x() < 0 && place.y() < matrix.side() ? place.y() : -1;
    const int column = placeAt({position.x() - std::max(0, m_origin.y() - gap - position.y()), 0}).x();
    return column >= 0 && column < matrix.side() ? matrix.siblingOfColumn(column) : -1;
}

void MatrixGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (!m_selection.current())
        return;
    paintCells(painter);
    paintNames(painter);
}

void MatrixGrid::paintCells(QPainter& painter) const
{
    const SiblingMatrix& matrix = m_selection.matrix();
    const QPoint first = placeAt(m_origin);
    const QPoint last = placeAt(viewport()->rect().bottomRight());
    const QColor ink = palette().text().color();
    for (int row = first.y(); row <= last.y(); ++row) {
        for (int column = first.x(); column <= last.x() && matrix.cellAt(row, column) >= 0; ++column) {
            const int place = matrix.cellAt(row, column);
            const SiblingMatrix::Cell& cell = matrix.cells[place];
            paintCell(painter, cellRect(row, column), cell.state, cell.proposal->confidence, palette(),
                      m_selection.isMarked(place));
        }
    }
    if (m_shownCurrent.x() >= first.x() && m_shownCurrent.y() >= first.y()) {
        painter.setPen(QPen(hasFocus() ? ink : palette().placeholderText().color(), 2, Qt::SolidLine, Qt::SquareCap,
                            Qt::MiterJoin));
        painter.drawRect(cellRect(m_shownCurrent.y(), m_shownCurrent.x()));
    }
}

void MatrixGrid::paintNames(QPainter& painter) const
{
    const SiblingMatrix& matrix = m_selection.matrix();
    const QPoint first = placeAt(m_origin);
    const QPoint last = placeAt(viewport()->rect().bottomRight());
    const auto paintName = [&](const QRect& rect, Qt::Alignment alignment, int sibling, bool isCurrent) {
        const QString name =
            fontMetrics().elidedText(matrix.labels[sibling].simplified(), Qt::ElideMiddle, rect.width());
        const int flags = int(alignment | Qt::AlignVCenter);
        if (isCurrent) {
            painter.fillRect(painter.boundingRect(rect, flags, name).adjusted(-3, -1, 3, 1),
                             blend(palette().base().color(), colorOf(Tone::Accent, palette()), 0.22F));
        }
        painter.drawText(rect, flags, name);
    };
    painter.setPen(palette().text().color());
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    for (int row = first.y(); row <= last.y() && row < matrix.side(); ++row) {
        paintName({gap, cellRect(row, -1).top() + 2, m_origin.x() - 2 * gap, m_side - 4}, Qt::AlignRight, row,
                  row == m_shownCurrent.y());
    }
    for (int column = first.x(); column <= last.x() && column < matrix.side(); ++column) {
        painter.save();
        painter.translate(cellRect(-1, column).center().x(), m_origin.y() - gap);
        painter.rotate(-45);
        paintName({0, -line / 2, m_slantedWidth, line}, Qt::AlignLeft, matrix.siblingOfColumn(column),
                  column == m_shownCurrent.x());
        painter.restore();
    }
}

void MatrixGrid::resizeEvent(QResizeEvent*)
{
    layOut();
    scrollToCurrent();
}

void MatrixGrid::step(int rows, int columns, bool extends)
{
    const SiblingMatrix& matrix = m_selection.matrix();
    const int row = std::clamp(m_shownCurrent.y() + rows, 0, matrix.side() - 1 - m_shownCurrent.x());
    const int cell = matrix.cellAt(row, std::clamp(m_shownCurrent.x() + columns, 0, matrix.side() - 1 - row));
    if (extends)
        m_selection.extendTo(cell);
    else
        m_selection.moveTo(cell);
}

void MatrixGrid::keyPressEvent(QKeyEvent* event)
{
    if (m_selection.current() && event->matches(QKeySequence::SelectAll))
        return m_selection.markFrom(0);
    if (!m_selection.current() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return event->ignore();
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Up: return step(-1, 0, shift);
    case Qt::Key_Down: return step(1, 0, shift);
    case Qt::Key_Left: return step(0, -1, shift);
    case Qt::Key_Right: return step(0, 1, shift);
    case Qt::Key_PageUp: return step(-verticalScrollBar()->pageStep(), 0, shift);
    case Qt::Key_PageDown: return step(verticalScrollBar()->pageStep(), 0, shift);
    case Qt::Key_Home: return step(0, -maxSiblings, shift);
    case Qt::Key_End: return step(0, maxSiblings, shift);
    case Qt::Key_Space: return m_selection.toggleCurrent();
    case Qt::Key_L: return m_selection.markSibling(m_shownCurrent.y(), shift);
    case Qt::Key_C: return m_selection.markSibling(m_selection.matrix().siblingOfColumn(m_shownCurrent.x()), shift);
    default: event->ignore();
    }
}

void MatrixGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressed = event->pos();
    const bool adds = event->modifiers().testFlag(Qt::ControlModifier);
    const QPoint place = placeAt(event->pos());
    const int cell = m_selection.matrix().cellAt(place.y(), place.x());
    if (const int sibling = siblingAt(event->pos()); sibling >= 0) {
        m_selection.markSibling(sibling, adds);
    } else if (cell >= 0 && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_selection.extendTo(cell);
    } else if (cell >= 0 && adds) {
        // As in a list, the cell that a verdict was for until now stays part of it.
        if (!m_selection.usesMarks() && place != m_shownCurrent)
            m_selection.toggleCurrent();
        m_selection.moveTo(cell);
        m_selection.toggleCurrent();
    } else if (cell >= 0) {
        m_selection.moveTo(cell);
        m_selection.clearMarks();
    }
}

void MatrixGrid::mouseMoveEvent(QMouseEvent* event)
{
    // A click near the edge scrolls, which brings another cell under a pointer that has hardly moved.
    if ((event->pos() - m_pressed).manhattanLength() < m_side / 3)
        return;
    const QPoint place = placeAt(event->pos());
    const int cell = m_selection.matrix().cellAt(place.y(), place.x());
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ControlModifier) && cell >= 0 &&
        place != m_shownCurrent) {
        m_pressed = {};
        m_selection.extendTo(cell);
    }
}

bool MatrixGrid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const SiblingMatrix& matrix = m_selection.matrix();
    const QPoint place = placeAt(help.pos());
    QString text = matrix.labels.value(siblingAt(help.pos()));
    if (const int cell = matrix.cellAt(place.y(), place.x()); cell >= 0)
        text = shortText(*matrix.cells[cell].proposal) + '\n' + nameOf(matrix.cells[cell].state);
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

} // namespace axiomat
