#include "widgets/matrix/matrixlegend.h"

#include "widgets/matrix/cellpainting.h"

namespace axiomat {

MatrixLegend::MatrixLegend(QWidget* parent) : QWidget(parent)
{
    setObjectName("matrixLegend");
    setAccessibleName(tr("Legend"));
    setFixedHeight(2 * cellSide(fontMetrics()));
}

void MatrixLegend::setMatrix(const SiblingMatrix& matrix)
{
    m_captions.clear();
    for (const PairState state : pairStates) {
        m_captions << (state == PairState::Open ? tr("%L1 %2, confidence in %") : tr("%L1 %2"))
                          .arg(matrix.count(state))
                          .arg(nameOf(state));
    }
    setAccessibleDescription(m_captions.join("; "));
    update();
}

void MatrixLegend::paintEvent(QPaintEvent*)
{
    constexpr double sampleConfidence = 0.9;
    constexpr int gap = 6;
    QPainter painter(this);
    const int side = cellSide(fontMetrics());
    int left = 0;
    for (int first = 0; first + 1 < m_captions.size(); first += 2) {
        int widest = 0;
        for (const int place : {first, first + 1}) {
            const QRect cell(left, (place - first) * side, side, side);
            paintCell(painter, cell, pairStates.at(place), sampleConfidence, palette());
            painter.setPen(palette().placeholderText().color());
            painter.drawText(cell.adjusted(side + gap, 0, width(), 0), Qt::AlignVCenter, m_captions[place]);
            widest = std::max(widest, fontMetrics().horizontalAdvance(m_captions[place]));
        }
        left += side + widest + 4 * gap;
    }
}

} // namespace axiomat
