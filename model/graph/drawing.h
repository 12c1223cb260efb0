#pragma once

#include "model/graph/graphlayout.h"

namespace axiomat {

/// A figure as plain shapes, which the screen and every export show alike. Colours are 0xRRGGBB.
struct Drawing {
    struct Line {
        int color = 0;
        double width = 1; ///< 0 for none
        bool isDashed = false;
        double opacity = 1;
    };
    struct Shape {
        QRectF rect;
        QStringList lines; ///< centred, or flush left if `isFlush`
        QString badge;     ///< at the right end
        int fill = 0;
        Line outline;
        int ink = 0;
        bool isFlush = true;
        int fontSize = 12;

        /// The middle of a line's start or, unless it is flush, of the line.
        QPointF anchorOf(qsizetype line) const;
    };
    struct Stroke {
        QList<QPointF> points; ///< a cubic Bézier spline
        Line line;
        bool hasArrow = false;
        int route = -1;

        /// The tip, then the other two corners.
        QList<QPointF> arrowhead() const;
    };

    // From the back to the front.
    std::vector<Shape> packs; ///< as in the layout
    std::vector<Stroke> strokes;
    std::vector<Shape> boxes; ///< as in the layout
    std::vector<Shape> notes;

    QRectF bounds;
    int paper = 0;
    int mutedInk = 0;
};

struct DrawingStyle {
    int threshold = 0; ///< in percent; proposals below it are left out, and nothing moves
    bool isDark = false;
};

Drawing drawingOf(const GraphLayout& layout, const DrawingStyle& style);

/// Explains what the layout uses, in rows of at most this width, from `corner` on. It has only strokes and notes.
Drawing legendOf(const GraphLayout& layout, const DrawingStyle& style, QPointF corner, double width);

} // namespace axiomat
