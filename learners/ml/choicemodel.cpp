#include "learners/ml/choicemodel.h"

#include "learners/ml/newton.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

constexpr int maxRounds = 30;
/// Just enough to keep `none` finite when all choices agree.
constexpr double noneRidge = 0.05;

/// A column for each option and a last one for none, whose score is the last weight.
Eigen::MatrixXf designOf(const ChoiceModel::Choice& choice, Eigen::Index features)
{
    const Eigen::Index options = std::ssize(choice.isRight);
    const Eigen::Map<const Eigen::ArrayXXf> values(choice.options.data(), features, options);
    Eigen::MatrixXf design = Eigen::MatrixXf::Zero(features + 1, options + 1);
    design.topLeftCorner(features, options) = values.isNaN().select(0, values);
    design(features, options) = 1;
    return design;
}

double logOddsOf(double probability)
{
    const double bounded = std::clamp(probability, 1e-9, 1 - 1e-9);
    return std::log(bounded / (1 - bounded));
}

} // namespace

ChoiceModel ChoiceModel::train(std::span<const Choice> choices, std::span<const double> presumed, double ridge,
                               const Progress& progress)
{
    const Eigen::Index features = std::ssize(presumed);
    Eigen::VectorXd start = Eigen::VectorXd::Zero(features + 1);
    start.head(features) = Eigen::Map<const Eigen::VectorXd>(presumed.data(), features);
    Eigen::VectorXd penalties = Eigen::VectorXd::Constant(features + 1, ridge);
    penalties[features] = noneRidge;
    Eigen::VectorXd weights = start;
    for (int round = 0; round < maxRounds; ++round) {
        progress.checkStop();
        Eigen::VectorXd gradient = penalties.cwiseProduct(start - weights);
        Eigen::MatrixXd hessian = penalties.asDiagonal();
        for (const Choice& choice : choices) {
            const Eigen::MatrixXf design = designOf(choice, features);
            const Eigen::ArrayXf scores = design.transpose() * weights.cast<float>();
            Eigen::VectorXf chances = (scores - scores.maxCoeff()).exp() + 1e-20F;
            chances /= chances.sum();
            Eigen::VectorXf wanted = chances;
            for (Eigen::Index option = 0; const bool isRight : choice.isRight)
                wanted[option++] *= isRight;
            wanted[wanted.size() - 1] *= std::ranges::count(choice.isRight, true) == 0;
            const Eigen::VectorXf expected = design * chances;
            const Eigen::MatrixXf spread = (design.colwise() - expected) * chances.cwiseSqrt().asDiagonal();
            gradient += choice.weight * (design * wanted / wanted.sum() - expected).cast<double>();
            hessian += choice.weight * (spread * spread.transpose()).cast<double>();
        }
        if (!takeNewtonStep(hessian, gradient, features, weights))
            break;
    }
    return {{weights.begin(), weights.end() - 1}, weights[features]};
}

QJsonObject ChoiceModel::toJson(const QStringList& featureNames) const
{
    const auto rounded = [](double number) { return std::round(number * 1e4) / 1e4; };
    QJsonObject byFeature;
    for (qsizetype feature = 0; const double weight : weights) {
        if (const QString& name = featureNames[feature++]; rounded(weight) != 0)
            byFeature[name] = rounded(weight);
    }
    return {{"none", rounded(none)},
            {"slope", rounded(calibration.slope)},
            {"offset", rounded(calibration.offset)},
            {"weights", byFeature}};
}

ChoiceModel ChoiceModel::fromJson(const QJsonObject& json, const QStringList& featureNames, const QString& path)
{
    if (!json["none"].isDouble() || !json["weights"].isObject())
        throw Error(Tr::tr("A part of the model is missing or damaged."), path);
    ChoiceModel model{{}, json["none"].toDouble(), {json["slope"].toDouble(1), json["offset"].toDouble()}};
    QJsonObject byFeature = json["weights"].toObject();
    for (const QString& name : featureNames)
        model.weights.push_back(byFeature.take(name).toDouble());
    if (!byFeature.isEmpty())
        throw Error(Tr::tr("A model uses the unknown feature “%1”.").arg(byFeature.begin().key()), path);
    return model;
}

void ChoiceModel::calibrate(std::span<const Choice> choices)
{
    std::vector<Outcome> outcomes;
    for (const Choice& choice : choices) {
        std::vector<double> scores;
        for (std::span rest(choice.options); !rest.empty(); rest = rest.subspan(weights.size()))
            scores.push_back(score(rest));
        if (scores.empty())
            continue;
        const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
        outcomes.push_back({logOddsOf(probabilities(scores)[best]), choice.isRight[best], choice.weight});
    }
    // A slope that is not positive, which very few choices can give, would turn every reason round.
    if (const Sigmoid fit = fitSigmoid(outcomes, {}); fit.slope > 0)
        calibration = fit;
}

double ChoiceModel::confidence(double probability) const
{
    return calibration.probability(logOddsOf(probability));
}

double ChoiceModel::score(std::span<const float> features) const
{
    double sum = 0;
    for (std::size_t feature = 0; feature < weights.size(); ++feature)
        sum += std::isnan(features[feature]) ? 0 : weights[feature] * features[feature];
    return sum;
}

std::vector<double> ChoiceModel::probabilities(std::span<const double> scores) const
{
    const double highest = scores.empty() ? none : std::max(none, std::ranges::max(scores));
    std::vector<double> chances;
    double total = std::exp(none - highest);
    for (const double score : scores)
        total += chances.emplace_back(std::exp(score - highest));
    for (double& chance : chances)
        chance /= total;
    return chances;
}

} // namespace axiomat
