#include "learners/ml/adtree.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace axiomat {

namespace {

/// The weight of the positive and the negative examples in a set.
struct Mass {
    double positive = 0;
    double negative = 0;

    void add(double signedWeight)
    {
        positive += std::max(signedWeight, 0.0);
        negative += std::max(-signedWeight, 0.0);
    }
    Mass without(const Mass& part) const
    {
        return {std::max(positive - part.positive, 0.0), std::max(negative - part.negative, 0.0)};
    }
    double vote() const { return std::log((positive + 1) / (negative + 1)) / 2; }
    /// By how much that vote lowers the paper's Z.
    double gain() const { return positive + negative + 2 - 2 * std::sqrt((positive + 1) * (negative + 1)); }
};

} // namespace

/// Values are sorted once. Each branch keeps its share of that order, so a round is one pass over each branch.
class AdTree::Booster {
public:
    Booster(std::span<const Example> examples, const Options& options) : m_examples(examples), m_options(options)
    {
        Branch root{0, std::vector<Column>(options.trends.size())};
        for (std::uint32_t index = 0; index < examples.size(); ++index) {
            const Example& example = examples[index];
            m_weights.push_back(example.positive ? example.weight : -example.weight);
            for (std::size_t feature = 0; feature < root.columns.size(); ++feature) {
                if (options.trends[feature] != Trend::Unused && !std::isnan(example.features[feature]))
                    root.columns[feature].push_back({example.features[feature], index});
            }
        }
        for (Column& column : root.columns)
            std::stable_sort(column.begin(), column.end(),
                             [](Cell left, Cell right) { return left.value < right.value; });
        m_branches.push_back(std::move(root));
    }

    double takePrior()
    {
        Mass all;
        for (const double weight : m_weights)
            all.add(weight);
        for (double& weight : m_weights)
            weight *= std::exp(weight > 0 ? -all.vote() : all.vote());
        return all.vote();
    }

    std::optional<Test> takeBestTest()
    {
        Choice best;
        for (std::size_t branch = 0; branch < m_branches.size(); ++branch) {
            for (std::size_t feature = 0; feature < m_branches[branch].columns.size(); ++feature)
                tryThresholds(branch, feature, best);
        }
        if (best.test)
            apply(*best.test);
        return best.test;
    }

private:
    struct Cell {
        double value;
        std::uint32_t example;
    };
    using Column = std::vector<Cell>;
    struct Branch {
        int depth;
        std::vector<Column> columns; ///< none where the tree may not grow
    };
    struct Choice {
        double gain = 1e-9;
        std::optional<Test> test;
    };

    void tryThresholds(std::size_t branch, std::size_t feature, Choice& best) const
    {
        const Column& column = m_branches[branch].columns[feature];
        const Trend trend = m_options.trends[feature];
        Mass all;
        for (const Cell& cell : column)
            all.add(m_weights[cell.example]);
        Mass below;
        for (std::size_t next = 1; next < column.size(); ++next) {
            below.add(m_weights[column[next - 1].example]);
            if (column[next - 1].value == column[next].value)
                continue;
            const Mass above = all.without(below);
            const double gain = below.gain() + above.gain();
            if (gain <= best.gain || trend == (above.vote() > below.vote() ? Trend::Falling : Trend::Rising))
                continue;
            best = {gain, Test{branch, feature, std::midpoint(column[next - 1].value, column[next].value),
                               m_options.shrinkage * below.vote(), m_options.shrinkage * above.vote()}};
        }
    }

    void apply(const Test& test)
    {
        const Branch& parent = m_branches[test.branch];
        for (const Cell& cell : parent.columns[test.feature]) {
            const double vote = cell.value < test.threshold ? test.below : test.above;
            m_weights[cell.example] *= std::exp(m_weights[cell.example] > 0 ? -vote : vote);
        }
        const int depth = parent.depth + 1;
        Branch below{depth, std::vector<Column>(depth < m_options.maxDepth ? parent.columns.size() : 0)};
        Branch above = below;
        for (std::size_t feature = 0; feature < below.columns.size(); ++feature) {
            for (const Cell& cell : parent.columns[feature]) {
                if (const double value = m_examples[cell.example].features[test.feature]; !std::isnan(value))
                    (value < test.threshold ? below : above).columns[feature].push_back(cell);
            }
        }
        m_branches.push_back(std::move(below));
        m_branches.push_back(std::move(above));
    }

    std::span<const Example> m_examples;
    const Options& m_options;
    std::vector<double> m_weights; ///< negative for negative examples
    std::vector<Branch> m_branches;
};

AdTree AdTree::train(std::span<const Example> examples, const Options& options, const Progress& progress)
{
    Booster booster(examples, options);
    AdTree tree;
    tree.m_prior = booster.takePrior();
    for (int round = 0; round < options.rounds; ++round) {
        progress.checkStop();
        const std::optional<Test> test = booster.takeBestTest();
        if (!test)
            break;
        tree.m_tests.push_back(*test);
    }
    return tree;
}

std::vector<double> AdTree::contributions(std::span<const double> features) const
{
    std::vector<double> votes(features.size());
    std::vector<char> reached(2 * m_tests.size() + 1);
    reached[0] = true;
    for (std::size_t index = 0; index < m_tests.size(); ++index) {
        const Test& test = m_tests[index];
        if (!reached[test.branch] || std::isnan(features[test.feature]))
            continue;
        const bool isBelow = features[test.feature] < test.threshold;
        votes[test.feature] += isBelow ? test.below : test.above;
        reached[2 * index + (isBelow ? 1 : 2)] = true;
    }
    return votes;
}

double AdTree::score(std::span<const double> features) const
{
    const std::vector<double> votes = contributions(features);
    return std::accumulate(votes.begin(), votes.end(), m_prior);
}

QJsonObject AdTree::toJson(const QStringList& featureNames) const
{
    QJsonArray tests;
    for (const Test& test : m_tests) {
        tests.append(QJsonObject{{"branch", static_cast<qint64>(test.branch)},
                                 {"feature", featureNames[static_cast<qsizetype>(test.feature)]},
                                 {"threshold", test.threshold},
                                 {"below", test.below},
                                 {"above", test.above}});
    }
    return {{"prior", m_prior}, {"tests", tests}};
}

AdTree AdTree::fromJson(const QJsonObject& json, const QStringList& featureNames)
{
    if (!json["prior"].isDouble() || !json["tests"].isArray())
        throw Error(Tr::tr("A tree lacks its prior or its tests."));
    AdTree tree;
    tree.m_prior = json["prior"].toDouble();
    const QJsonArray tests = json["tests"].toArray();
    for (const QJsonValue test : tests) {
        const qsizetype feature = featureNames.indexOf(test["feature"].toString());
        if (feature < 0)
            throw Error(Tr::tr("A tree tests the unknown feature “%1”.").arg(test["feature"].toString()));
        const auto branch = static_cast<std::size_t>(test["branch"].toInteger(-1));
        if (branch > 2 * tree.m_tests.size() || !test["threshold"].isDouble() || !test["below"].isDouble() ||
            !test["above"].isDouble())
            throw Error(Tr::tr("Test %1 of a tree is damaged.").arg(tree.m_tests.size() + 1));
        tree.m_tests.push_back({branch, static_cast<std::size_t>(feature), test["threshold"].toDouble(),
                                test["below"].toDouble(), test["above"].toDouble()});
    }
    return tree;
}

} // namespace axiomat
