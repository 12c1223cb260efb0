#pragma once

#include "learners/evaluation/metrics.h"

#include <QString>

namespace axiomat {

/// One way to sum up outcomes. It gives NaN where they do not allow it, as AUC does with one label.
struct Metric {
    QString id;
    QString title;
    QString help;
    double (*of)(std::span<const Outcome>);
    bool isCount = false;

    /// For people; a dash for NaN.
    QString text(double value) const;
};

/// In the order of the reports.
const std::vector<Metric>& metrics();

/// All metrics over one part of the tested pairs.
struct Figures {
    QString id; ///< "all", "siblings", "others", "mean", or "ontology:" and a name
    QString title;
    std::vector<double> values; ///< in the order of metrics()
    std::vector<PrecisionRecall> precisionRecall;
    std::vector<CalibrationBin> calibration;
};

Figures figuresOf(const QString& id, const QString& title, std::span<const Outcome> outcomes);
/// Each part weighs the same, and counts are summed. It has no curves.
Figures meanOf(std::span<const Figures> parts);

} // namespace axiomat
