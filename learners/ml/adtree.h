#pragma once

#include "model/base/progress.h"

#include <QJsonObject>
#include <QStringList>
#include <limits>
#include <span>
#include <vector>

namespace axiomat {

/// The value of a feature that could not be measured. Test for it with std::isnan.
constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

struct Example {
    std::vector<double> features;
    bool positive = false;
    double weight = 1;
};

/// An alternating decision tree (Freund and Mason 1999): a sum of votes, each cast by a test on one feature once
/// the tests above it have led there. A test on a missing value casts no vote, nor do those below it.
class AdTree {
public:
    struct Options {
        std::vector<bool> isUsed; ///< one a feature
        int rounds = 10;
    };

    static AdTree train(std::span<const Example> examples, const Options& options, const Progress& progress = {});
    /// Throws Error for what toJson() cannot have written for these features.
    static AdTree fromJson(const QJsonObject& json, const QStringList& featureNames);
    QJsonObject toJson(const QStringList& featureNames) const;

    /// The score before any test.
    double prior() const { return m_prior; }
    /// Each feature's votes. With prior() they sum to the score.
    std::vector<double> contributions(std::span<const double> features) const;
    /// An estimate of half the log-odds.
    double score(std::span<const double> features) const;

private:
    /// Branch 0 is the root; test n leads to branch 2n + 1 below its threshold, and else to 2n + 2.
    struct Test {
        std::size_t branch = 0;
        std::size_t feature = 0;
        double threshold = 0;
        double below = 0;
        double above = 0;
    };
    class Booster;

    double m_prior = 0;
    std::vector<Test> m_tests;
};

} // namespace axiomat
