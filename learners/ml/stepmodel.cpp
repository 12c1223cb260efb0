#include "learners/ml/stepmodel.h"

#include "learners/ml/newton.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace axiomat {

namespace {

using Cases = std::span<const StepModel::Case>;

constexpr std::array quantiles{0.02, 0.06, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95};
/// Just enough to keep a prior finite when all cases agree.
constexpr double priorRidge = 0.05;

/// A column of the regression: `direction` × ((value > threshold) - `centre`).
struct Step {
    std::size_t feature;
    double threshold;
    int direction;
    double centre;

    double at(double value) const { return std::isnan(value) ? 0 : direction * ((value > threshold) - centre); }
};

void addSteps(Cases cases, std::size_t feature, StepModel::Shape shape, std::vector<Step>& steps)
{
    std::vector<double> values;
    for (const StepModel::Case& one : cases) {
        if (!std::isnan(one.features[feature]))
            values.push_back(one.features[feature]);
    }
    std::ranges::sort(values);
    std::vector<double> tops = values;
    tops.erase(std::unique(tops.begin(), tops.end()), tops.end());
    if (tops.size() > quantiles.size()) {
        tops.clear();
        for (const double quantile : quantiles)
            tops.push_back(values[static_cast<std::size_t>(quantile * static_cast<double>(values.size()))]);
        tops.erase(std::unique(tops.begin(), tops.end()), tops.end());
    }
    for (const double top : tops) {
        const auto above = std::ranges::upper_bound(values, top);
        if (above == values.end())
            break;
        const double share = static_cast<double>(values.end() - above) / static_cast<double>(values.size());
        steps.push_back({feature, std::midpoint(top, *above), shape.direction, shape.anchored ? 0 : share});
    }
}

/// The weights of the steps, and then the change of each group's prior.
Eigen::VectorXd regress(Cases cases, const std::vector<Step>& steps, const Eigen::VectorXd& offsets, double ridge,
                        const Progress& progress)
{
    constexpr int maxRounds = 50;
    const Eigen::Index rows = std::ssize(cases);
    const Eigen::Index bounded = std::ssize(steps);
    const Eigen::Index columns = bounded + std::ranges::max(cases, {}, &StepModel::Case::group).group + 1;
    Eigen::MatrixXf design = Eigen::MatrixXf::Zero(columns, rows);
    Eigen::ArrayXd labels(rows), masses(rows);
    for (Eigen::Index row = 0; row < rows; ++row) {
        const StepModel::Case& one = cases[static_cast<std::size_t>(row)];
        for (Eigen::Index column = 0; const Step& step : steps)
            design(column++, row) = static_cast<float>(step.at(one.features[step.feature]));
        design(bounded + one.group, row) = 1;
        labels[row] = one.positive;
        masses[row] = one.weight;
    }
    Eigen::VectorXd penalties = Eigen::VectorXd::Constant(columns, priorRidge);
    penalties.head(bounded).setConstant(ridge);
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(columns);
    for (int round = 0; round < maxRounds; ++round) {
        progress.checkStop();
        const Eigen::ArrayXd sums = offsets + (design.transpose() * weights.cast<float>()).cast<double>();
        const Eigen::ArrayXd chances = 1 / (1 + (-sums).exp());
        const Eigen::VectorXf errors = (masses * (labels - chances)).cast<float>();
        const Eigen::VectorXf spreads = (masses * chances * (1 - chances)).sqrt().cast<float>();
        const Eigen::MatrixXf scaled = design * spreads.asDiagonal();
        Eigen::MatrixXd hessian = (scaled * scaled.transpose()).cast<double>();
        hessian.diagonal() += penalties;
        const Eigen::VectorXd gradient = (design * errors).cast<double>() - penalties.cwiseProduct(weights);
        if (!takeNewtonStep(hessian, gradient, bounded, weights))
            break;
    }
    return weights;
}

QJsonArray toArray(const std::vector<double>& numbers)
{
    QJsonArray array;
    for (const double number : numbers)
        array.append(number);
    return array;
}

std::vector<double> numbersIn(const QJsonArray& array)
{
    std::vector<double> numbers;
    for (const QJsonValue number : array) {
        if (!number.isDouble())
            throw Error(Tr::tr("A model’s thresholds and votes must be numbers."));
        numbers.push_back(number.toDouble());
    }
    return numbers;
}

} // namespace

StepModel StepModel::train(Cases cases, std::span<const Shape> shapes, double ridge, const Progress& progress)
{
    StepModel model;
    model.m_prior = model.fit(cases, shapes, ridge, progress);
    return model;
}

void StepModel::extend(Cases cases, std::span<const Shape> shapes, double ridge, const Progress& progress)
{
    fit(cases, shapes, ridge, progress);
}

double StepModel::fit(Cases cases, std::span<const Shape> shapes, double ridge, const Progress& progress)
{
    m_staircases.resize(std::max(m_staircases.size(), shapes.size()));
    if (cases.empty())
        return 0;
    std::vector<Step> steps;
    for (std::size_t feature = 0; feature < shapes.size(); ++feature) {
        if (shapes[feature].direction != 0) {
            m_staircases[feature] = {};
            addSteps(cases, feature, shapes[feature], steps);
        }
    }
    Eigen::VectorXd offsets(std::ssize(cases));
    for (Eigen::Index row = 0; const Case& one : cases)
        offsets[row++] = logOdds(one.features);
    const Eigen::VectorXd weights = regress(cases, steps, offsets, ridge, progress);

    for (Eigen::Index column = 0; const Step& step : steps) {
        const double height = step.direction * weights[column++];
        if (height == 0)
            continue;
        Staircase& staircase = m_staircases[step.feature];
        staircase.thresholds.push_back(step.threshold);
        staircase.votes.resize(staircase.thresholds.size());
        staircase.votes.push_back(staircase.votes.back() + height);
        for (double& vote : staircase.votes)
            vote -= height * step.centre;
    }
    return weights[std::ssize(steps)];
}

double StepModel::vote(std::size_t feature, double value) const
{
    if (feature >= m_staircases.size() || m_staircases[feature].votes.empty() || std::isnan(value))
        return 0;
    const Staircase& staircase = m_staircases[feature];
    const auto passed = std::ranges::lower_bound(staircase.thresholds, value) - staircase.thresholds.begin();
    return staircase.votes[static_cast<std::size_t>(passed)];
}

double StepModel::logOdds(std::span<const double> features) const
{
    double sum = m_prior;
    for (std::size_t feature = 0; feature < features.size(); ++feature)
        sum += vote(feature, features[feature]);
    return sum;
}

QJsonObject StepModel::toJson(const QStringList& featureNames) const
{
    QJsonObject staircases;
    for (qsizetype feature = 0; const Staircase& staircase : m_staircases) {
        if (const QString& name = featureNames[feature++]; !staircase.votes.empty())
            staircases[name] =
                QJsonObject{{"thresholds", toArray(staircase.thresholds)}, {"votes", toArray(staircase.votes)}};
    }
    return {{"prior", m_prior}, {"staircases", staircases}};
}

StepModel StepModel::fromJson(const QJsonObject& json, const QStringList& featureNames)
{
    if (!json["prior"].isDouble() || !json["staircases"].isObject())
        throw Error(Tr::tr("A model lacks its prior or its staircases."));
    StepModel model;
    model.m_prior = json["prior"].toDouble();
    model.m_staircases.resize(static_cast<std::size_t>(featureNames.size()));
    const QJsonObject staircases = json["staircases"].toObject();
    for (const QString& name : staircases.keys()) {
        const qsizetype feature = featureNames.indexOf(name);
        if (feature < 0)
            throw Error(Tr::tr("A model uses the unknown feature “%1”.").arg(name));
        const QJsonValue stored = staircases[name];
        const Staircase staircase{numbersIn(stored["thresholds"].toArray()), numbersIn(stored["votes"].toArray())};
        if (staircase.votes.size() != staircase.thresholds.size() + 1 || !std::ranges::is_sorted(staircase.thresholds))
            throw Error(Tr::tr("The staircase of the feature “%1” is damaged.").arg(name));
        model.m_staircases[static_cast<std::size_t>(feature)] = staircase;
    }
    return model;
}

} // namespace axiomat
