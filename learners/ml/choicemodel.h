#pragma once

#include "learners/ml/calibration.h"
#include "model/base/progress.h"

#include <QJsonObject>
#include <QStringList>
#include <span>
#include <vector>

namespace axiomat {

/// Which of some options is right, if any (McFadden's conditional logit). An option's score is a weighted sum of its
/// features, in which a missing value, NaN, has no part. With a single option it is a logistic regression.
struct ChoiceModel {
    struct Choice {
        std::vector<float> options; ///< the features of one after those of another
        std::vector<bool> isRight;  ///< by option; none or several may be
        double weight = 1;
    };

    std::vector<double> weights; ///< never negative
    double none = 0;             ///< the score of choosing no option
    Sigmoid calibration;         ///< from the log-odds of an option's probability to those of its confidence

    /// `ridge` is the penalty on the squared distance from the `presumed` weights.
    static ChoiceModel train(std::span<const Choice> choices, std::span<const double> presumed, double ridge,
                             const Progress& progress = {});

    /// Throws Error, with `path` as its place, for what toJson() cannot have written for these features.
    static ChoiceModel fromJson(const QJsonObject& json, const QStringList& featureNames, const QString& path);
    QJsonObject toJson(const QStringList& featureNames) const;

    /// Fits `calibration` to how often the best option of these choices is right.
    void calibrate(std::span<const Choice> choices);

    double score(std::span<const float> features) const;
    /// One for each score. What they leave of 1 is the chance that none is right.
    std::vector<double> probabilities(std::span<const double> scores) const;
    double confidence(double probability) const;
};

} // namespace axiomat
