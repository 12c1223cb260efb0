#pragma once

#include "learners/ml/adtree.h"

namespace axiomat {

/// Gradient-boosted trees for log-odds (Friedman 2001), for many more examples than an AdTree can take. The trees are
/// oblivious: all nodes of a level share one test, so a tree is a table. A missing value counts as the lowest.
class BoostedTrees {
public:
    struct Options {
        int rounds = 300;
        int depth = 5;
        double shrinkage = 0.08;
        unsigned seed = 1; ///< each tree sees a random half of the examples and of the features
    };

    /// There must be examples, all with the same number of features.
    static BoostedTrees train(std::span<const Example* const> examples, const Options& options,
                              const Progress& progress = {});
    /// Throws Error for what toJson() cannot have written for so many features.
    static BoostedTrees fromJson(const QJsonArray& json, std::size_t featureCount);
    QJsonArray toJson() const;

    double probability(std::span<const double> features) const;

private:
    struct Test {
        std::size_t feature;
        double threshold;
    };
    struct Tree {
        std::vector<Test> tests;
        std::vector<double> votes; ///< by the tests' answers as bits, the first test's the highest
    };
    class Booster;

    std::vector<Tree> m_trees;
};

} // namespace axiomat
