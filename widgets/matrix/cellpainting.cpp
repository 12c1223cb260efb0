#include "widgets/matrix/cellpainting.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/theme/theme.h"

namespace axiomat {
namespace {

/// The fill and the ink.
std::pair<QColor, QColor> colorsOf(PairState state, double confidence, const QPalette& palette)
{
    const QColor base = palette.base().color();
    const auto tinted = [&](Tone tone) {
        return std::pair(blend(base, colorOf(tone, palette), 0.16F), colorOf(tone, palette));
    };
    switch (state) {
    case PairState::Asserted: return {blend(base, colorOf(Tone::Positive, palette), 0.85F), base};
    case PairState::Entailed: return tinted(Tone::Positive);
    case PairState::Overlap: return tinted(Tone::Muted);
    case PairState::Rejected: return tinted(Tone::Negative);
    case PairState::Unsure: return tinted(Tone::Caution);
    case PairState::Open: break;
    }
    // Squared, since the differences that matter are among the likely pairs; pale enough for the figure to be read.
    return {blend(base, colorOf(Tone::Accent, palette), float(0.04 + 0.46 * confidence * confidence)),
            palette.text().color()};
}

} // namespace

int cellSide(const QFontMetrics& metrics)
{
    return std::max(metrics.height() + 8, metrics.horizontalAdvance("100") + 4);
}

void paintCell(QPainter& painter, const QRect& rect, PairState state, double confidence, const QPalette& palette,
               bool isMarked)
{
    const auto [fill, ink] = isMarked ? std::pair(colorOf(Tone::Accent, palette), palette.base().color())
                                      : colorsOf(state, confidence, palette);
    painter.fillRect(rect.adjusted(1, 1, -1, -1), fill);
    painter.save();
    painter.setPen(ink);
    // Framed, so that a mark is not taken for a deeper shade.
    if (isMarked)
        painter.drawRect(rect.adjusted(3, 3, -4, -4));
    if (state != PairState::Open) {
        QFont font = painter.font();
        font.setPointSizeF(font.pointSizeF() * 1.25);
        painter.setFont(font);
    }
    painter.drawText(rect, Qt::AlignCenter,
                     state == PairState::Open ? QString::number(shownPercent(confidence)) : symbolOf(state));
    painter.restore();
}

} // namespace axiomat
