#pragma once

#include "learners/core/reviewfigures.h"
#include "widgets/charts/barchart.h"

namespace axiomat {

/// Colours that differ in lightness too, and so for every kind of colour vision.
QColor colorOf(Standing standing, const QPalette& palette);

/// What a chart shows, and what each part of each bar stands for.
struct FigureChart {
    BarChart::Content content;
    std::vector<std::vector<Slice>> slices;
};

FigureChart progressByLearner(const ReviewFigures& figures, const QPalette& palette);
FigureChart acceptanceByLearner(const ReviewFigures& figures, const QPalette& palette);
FigureChart countsByConfidence(const ReviewFigures& figures, const std::optional<QString>& learner,
                               const QPalette& palette);
FigureChart acceptanceByConfidence(const ReviewFigures& figures, const std::optional<QString>& learner,
                                   const QPalette& palette);

} // namespace axiomat
