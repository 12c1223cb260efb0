#include "learners/ml/adtree.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

namespace axiomat {

namespace {

/// The weight of the positive and the negative examples in a set.
struct Mass {
    double positive = 0;
    double negative = 0;

    void add(const Mass& other)
    {
        positive += other.positive;
        negative += other.negative;
    }
    Mass without(const Mass& part) const
    {
        return {std::max(positive - part.positive, 0.0), std::max(negative - part.negative, 0.0)};
    }
    double vote() const { return std::log((positive + 1) / (negative + 1)) / 2; }
    /// By how much that vote lowers the paper's Z.
    double gain() const { return positive + negative + 2 - 2 * std::sqrt((positive + 1) * (negative + 1)); }
};

using Members = std::span<const std::uint32_t>;

/// The examples that have a value for one feature, in runs of equal values, ascending.
struct Column {
    struct Run {
        double value;
        std::uint32_t begin;
        std::uint32_t end;
    };
    std::vector<std::uint32_t> examples;
    std::vector<Run> runs;

    void append(double value, std::uint32_t example)
    {
        const auto place = static_cast<std::uint32_t>(examples.size());
        if (runs.empty() || runs.back().value != value)
            runs.push_back({value, place, place});
        ++runs.back().end;
        examples.push_back(example);
    }
    Members membersOf(const Run& run) const { return Members(examples).subspan(run.begin, run.end - run.begin); }
};

Column sortedColumn(std::span<const Example> examples, std::size_t feature)
{
    std::vector<std::pair<double, std::uint32_t>> cells;
    cells.reserve(examples.size());
    for (std::uint32_t index = 0; index < examples.size(); ++index) {
        if (const double value = examples[index].features[feature]; !std::isnan(value))
            cells.emplace_back(value, index);
    }
    std::stable_sort(cells.begin(), cells.end(),
                     [](const auto& left, const auto& right) { return left.first < right.first; });
    Column column;
    for (const auto& [value, example] : cells)
        column.append(value, example);
    return column;
}

} // namespace

/// Values are sorted once. Each branch keeps its share of that order, so a round is one pass over each branch.
class AdTree::Booster {
public:
    Booster(std::span<const Example> examples, const Options& options)
    {
        for (const Example& example : examples)
            m_weights.push_back(example.positive ? Mass{example.weight, 0} : Mass{0, example.weight});
        Branch root{std::vector<Column>(options.isUsed.size())};
        for (std::size_t feature = 0; feature < root.columns.size(); ++feature) {
            if (options.isUsed[feature])
                root.columns[feature] = sortedColumn(examples, feature);
        }
        m_branches.push_back(std::move(root));
    }

    double takePrior()
    {
        std::vector<std::uint32_t> all(m_weights.size());
        std::iota(all.begin(), all.end(), 0U);
        const double vote = massOf(all).vote();
        reweigh(all, vote);
        return vote;
    }

    std::optional<Test> takeBestTest()
    {
        Choice best;
        for (std::size_t branch = 0; branch < m_branches.size(); ++branch) {
            for (std::size_t feature = 0; feature < m_branches[branch].columns.size(); ++feature)
                tryThresholds(branch, feature, best);
        }
        if (best.gain == leastGain)
            return std::nullopt;
        const Column& column = m_branches[best.branch].columns[best.feature];
        const Column::Run above = column.runs[best.firstRunAbove];
        // Between neighbouring doubles the midpoint rounds to its first argument, which must not count as below.
        const Test test{best.branch, best.feature,
                        std::midpoint(above.value, column.runs[best.firstRunAbove - 1].value), best.below.vote(),
                        best.above.vote()};
        const std::array sides{Members(column.examples).first(above.begin),
                               Members(column.examples).subspan(above.begin)};
        reweigh(sides[0], test.below);
        reweigh(sides[1], test.above);
        std::ranges::move(split(m_branches[best.branch], sides), std::back_inserter(m_branches));
        return test;
    }

private:
    static constexpr double leastGain = 1e-9;

    struct Branch {
        std::vector<Column> columns;
    };
    struct Choice {
        double gain = leastGain;
        std::size_t branch = 0;
        std::size_t feature = 0;
        std::size_t firstRunAbove = 0;
        Mass below;
        Mass above;
    };

    /// Two sums, so that an addition need not wait for the one before it.
    Mass massOf(Members members) const
    {
        Mass even;
        Mass odd;
        std::size_t next = 0;
        for (; next + 1 < members.size(); next += 2) {
            even.add(m_weights[members[next]]);
            odd.add(m_weights[members[next + 1]]);
        }
        if (next < members.size())
            even.add(m_weights[members[next]]);
        even.add(odd);
        return even;
    }

    void reweigh(Members members, double vote)
    {
        const double factor = std::exp(vote);
        for (const std::uint32_t example : members)
            m_weights[example] = {m_weights[example].positive / factor, m_weights[example].negative * factor};
    }

    void tryThresholds(std::size_t branch, std::size_t feature, Choice& best)
    {
        const Column& column = m_branches[branch].columns[feature];
        if (column.runs.size() < 2)
            return;
        Mass all;
        m_massUpTo.clear();
        for (const Column::Run& run : column.runs) {
            all.add(massOf(column.membersOf(run)));
            m_massUpTo.push_back(all);
        }
        for (std::size_t run = 1; run < column.runs.size(); ++run) {
            const Mass below = m_massUpTo[run - 1];
            const Mass above = all.without(below);
            const double gain = below.gain() + above.gain();
            if (gain > best.gain)
                best = {gain, branch, feature, run, below, above};
        }
    }

    std::array<Branch, 2> split(const Branch& parent, const std::array<Members, 2>& sides) const
    {
        const Branch empty{std::vector<Column>(parent.columns.size())};
        std::array branches{empty, empty};
        std::vector<Branch*> branchOf(m_weights.size());
        for (std::size_t side = 0; side < sides.size(); ++side) {
            for (const std::uint32_t example : sides[side])
                branchOf[example] = &branches[side];
        }
        for (std::size_t feature = 0; feature < parent.columns.size(); ++feature) {
            const Column& column = parent.columns[feature];
            if (column.runs.size() < 2)
                continue;
            for (const Column::Run& run : column.runs) {
                for (const std::uint32_t example : column.membersOf(run)) {
                    if (Branch* branch = branchOf[example])
                        branch->columns[feature].append(run.value, example);
                }
            }
        }
        return branches;
    }

    std::vector<Mass> m_weights; ///< one an example
    std::vector<Branch> m_branches;
    std::vector<Mass> m_massUpTo; ///< kept only for its memory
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
