#pragma once

#include "model/base/progress.h"

#include <QJsonObject>
#include <QStringList>
#include <span>
#include <vector>

namespace axiomat {

/// Log-odds as a prior plus one vote a feature. Each vote is a staircase that only rises or only falls with its
/// feature, so it can be put into words, and it carries over to unseen data better than a free tree does.
/// A missing value, which is NaN, casts no vote.
class StepModel {
public:
    struct Shape {
        int direction = 0;     ///< 1 if a higher value speaks for the label, -1 if against, and 0 to leave it as it is
        bool anchored = false; ///< the lowest values cast no vote; else the votes average zero
    };
    struct Case {
        std::span<const double> features;
        bool positive = false;
        double weight = 1;
        /// Cases that were drawn with another share of positives have another group. The prior is that of group 0.
        int group = 0;
    };

    /// Logistic regression on steps at the features' quantiles. `ridge` is the penalty on their squared heights.
    static StepModel train(std::span<const Case> cases, std::span<const Shape> shapes, double ridge,
                           const Progress& progress = {});
    /// Adds staircases for further features. The prior and the other votes stay, so that the model is as good as before
    /// where those features are missing.
    void extend(std::span<const Case> cases, std::span<const Shape> shapes, double ridge,
                const Progress& progress = {});

    /// Throws Error for what toJson() cannot have written for these features.
    static StepModel fromJson(const QJsonObject& json, const QStringList& featureNames);
    QJsonObject toJson(const QStringList& featureNames) const;

    double prior() const { return m_prior; }
    double vote(std::size_t feature, double value) const;
    double logOdds(std::span<const double> features) const;

private:
    struct Staircase {
        std::vector<double> thresholds; ///< rising
        std::vector<double> votes;      ///< by how many thresholds lie below the value
    };
    /// Gives the change of the prior that the cases ask for.
    double fit(std::span<const Case> cases, std::span<const Shape> shapes, double ridge, const Progress& progress);

    double m_prior = 0;
    std::vector<Staircase> m_staircases; ///< by feature
};

} // namespace axiomat
