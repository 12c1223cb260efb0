#include "learners/ml/boostedtrees.h"

#include "learners/ml/calibration.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <algorithm>
#include <cmath>
#include <random>

namespace axiomat {
namespace {

constexpr std::size_t binCount = 32;

/// The first and second derivatives of the log-likelihood, summed over some examples.
struct Slope {
    double gradient = 0;
    double curvature = 0;

    void add(const Slope& other)
    {
        gradient += other.gradient;
        curvature += other.curvature;
    }
    /// Newton's step, damped so that a few examples cast a small vote.
    double step() const { return gradient / (curvature + 10); }
    double gain() const { return gradient * step(); }
};

/// A feature's values as bins. An example is in the bin that counts the thresholds it reaches.
struct Column {
    std::vector<double> thresholds;
    std::vector<std::uint8_t> bins;
};

Column columnOf(std::span<const Example* const> examples, std::size_t feature)
{
    std::vector<double> values;
    for (const Example* example : examples) {
        if (!std::isnan(example->features[feature]))
            values.push_back(example->features[feature]);
    }
    std::ranges::sort(values);
    Column column;
    for (std::size_t bin = 0; bin + 2 < binCount && !values.empty(); ++bin)
        column.thresholds.push_back(values[bin * values.size() / (binCount - 2)]);
    // A rare flag would fall between the quantiles.
    if (!values.empty())
        column.thresholds.push_back(values.back());
    for (double& threshold : column.thresholds)
        threshold = std::floor(threshold * 1e5) / 1e5;
    column.thresholds.erase(std::unique(column.thresholds.begin(), column.thresholds.end()), column.thresholds.end());
    for (const Example* example : examples) {
        column.bins.push_back(static_cast<std::uint8_t>(std::ranges::count_if(
            column.thresholds, [&](double threshold) { return example->features[feature] >= threshold; })));
    }
    return column;
}

} // namespace

class BoostedTrees::Booster {
public:
    Booster(std::span<const Example* const> examples, const Options& options)
        : m_examples(examples), m_options(options), m_random(options.seed), m_scores(examples.size())
    {
        for (std::size_t feature = 0; feature < examples.front()->features.size(); ++feature)
            m_columns.push_back(columnOf(examples, feature));
    }

    Tree grow()
    {
        m_sample.clear();
        m_leaves.assign(m_examples.size(), 0);
        for (std::uint32_t index = 0; index < m_examples.size(); ++index) {
            if (m_random() % 2 == 0)
                continue;
            const Example& example = *m_examples[index];
            const double expected = Sigmoid().probability(m_scores[index]);
            m_sample.push_back({index,
                                {example.weight * ((example.positive ? 1 : 0) - expected),
                                 example.weight * expected * (1 - expected)}});
        }
        Tree tree;
        for (int level = 0; level < m_options.depth; ++level)
            addBestTest(tree);
        std::vector<Slope> leaves(std::size_t{1} << tree.tests.size());
        for (const Sampled& sampled : m_sample)
            leaves[m_leaves[sampled.index]].add(sampled.slope);
        for (const Slope& leaf : leaves)
            tree.votes.push_back(std::round(m_options.shrinkage * leaf.step() * 1e4) / 1e4);
        for (std::size_t index = 0; index < m_scores.size(); ++index)
            m_scores[index] += tree.votes[m_leaves[index]];
        return tree;
    }

private:
    struct Sampled {
        std::uint32_t index;
        Slope slope;
    };

    /// For each threshold of a column, the gain of splitting all leaves there.
    std::vector<double> gainsOf(const Column& column, std::size_t leafCount) const
    {
        std::vector<Slope> histogram(leafCount * binCount);
        for (const Sampled& sampled : m_sample)
            histogram[m_leaves[sampled.index] * binCount + column.bins[sampled.index]].add(sampled.slope);
        std::vector<double> gains(column.thresholds.size());
        for (std::size_t start = 0; start < histogram.size(); start += binCount) {
            Slope below;
            Slope above;
            for (std::size_t bin = 0; bin < gains.size(); ++bin) {
                below.add(histogram[start + bin]);
                gains[bin] += below.gain();
                above.add(histogram[start + gains.size() - bin]);
                gains[gains.size() - 1 - bin] += above.gain();
            }
        }
        return gains;
    }

    void addBestTest(Tree& tree)
    {
        double bestGain = 0;
        std::size_t bestFeature = 0;
        std::size_t bestBin = 0;
        for (std::size_t feature = 0; feature < m_columns.size(); ++feature) {
            if (m_random() % 2 == 0)
                continue;
            const std::vector<double> gains = gainsOf(m_columns[feature], std::size_t{1} << tree.tests.size());
            if (const auto best = std::ranges::max_element(gains); best != gains.end() && *best > bestGain) {
                bestGain = *best;
                bestFeature = feature;
                bestBin = static_cast<std::size_t>(best - gains.begin());
            }
        }
        if (bestGain == 0)
            return;
        const Column& column = m_columns[bestFeature];
        tree.tests.push_back({bestFeature, column.thresholds[bestBin]});
        for (std::size_t index = 0; index < m_leaves.size(); ++index)
            m_leaves[index] = 2 * m_leaves[index] + (column.bins[index] > bestBin ? 1 : 0);
    }

    std::span<const Example* const> m_examples;
    const Options& m_options;
    std::mt19937 m_random;
    std::vector<Column> m_columns;
    std::vector<double> m_scores;
    std::vector<Sampled> m_sample;
    std::vector<std::uint32_t> m_leaves; ///< of each example, in the tree that is growing
};

BoostedTrees BoostedTrees::train(std::span<const Example* const> examples, const Options& options,
                                 const Progress& progress)
{
    Booster booster(examples, options);
    BoostedTrees trees;
    for (int round = 0; round < options.rounds; ++round) {
        progress.checkStop();
        trees.m_trees.push_back(booster.grow());
    }
    return trees;
}

double BoostedTrees::probability(std::span<const double> features) const
{
    double score = 0;
    for (const Tree& tree : m_trees) {
        std::size_t leaf = 0;
        for (const Test& test : tree.tests)
            leaf = 2 * leaf + (features[test.feature] >= test.threshold ? 1 : 0);
        score += tree.votes[leaf];
    }
    return Sigmoid().probability(score);
}

QJsonArray BoostedTrees::toJson() const
{
    QJsonArray trees;
    for (const Tree& tree : m_trees) {
        QJsonArray tests;
        for (const Test& test : tree.tests)
            tests.append(QJsonArray{static_cast<qint64>(test.feature), test.threshold});
        QJsonArray votes;
        std::ranges::copy(tree.votes, std::back_inserter(votes));
        trees.append(QJsonObject{{"tests", tests}, {"votes", votes}});
    }
    return trees;
}

BoostedTrees BoostedTrees::fromJson(const QJsonArray& json, std::size_t featureCount)
{
    BoostedTrees trees;
    for (const QJsonValue stored : json) {
        Tree& tree = trees.m_trees.emplace_back();
        for (const QJsonValue test : stored["tests"].toArray())
            tree.tests.push_back({static_cast<std::size_t>(test[0].toInteger(-1)), test[1].toDouble()});
        for (const QJsonValue vote : stored["votes"].toArray())
            tree.votes.push_back(vote.toDouble());
        if (tree.tests.size() > 30 || tree.votes.size() != std::size_t{1} << tree.tests.size() ||
            std::ranges::any_of(tree.tests, [&](const Test& test) { return test.feature >= featureCount; }))
            throw Error(Tr::tr("Tree %1 is damaged.").arg(trees.m_trees.size()));
    }
    return trees;
}

} // namespace axiomat
