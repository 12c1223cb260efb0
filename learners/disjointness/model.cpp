#include "learners/disjointness/model.h"

#include "learners/core/jsonfile.h"
#include "learners/disjointness/features.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <array>
#include <numeric>

namespace axiomat {

namespace {

constexpr int formatVersion = 1;

/// The least votes for evidence that examples hardly ever have, unless a model has learned to hold it against a pair.
/// Opposed OntoClean tags are a user's statement that the two cannot meet; the patterns are a writer's hint.
const std::array<std::pair<std::size_t, double>, 3>& presumedVotes()
{
    static const std::array votes{std::pair(featureNamed("ontoclean"), 5.0), std::pair(featureNamed("either-or"), 1.0),
                                  std::pair(featureNamed("enumerations"), 0.3)};
    return votes;
}

QJsonObject toJson(const PairClassifier& classifier)
{
    QJsonObject json = std::visit([](const auto& model) { return model.toJson(pairFeatureIds()); }, classifier.model);
    json["calibrated"] = classifier.calibrated;
    return json;
}

template <typename Model>
PairClassifier classifierFrom(const QJsonValue& json)
{
    return {Model::fromJson(json.toObject(), pairFeatureIds()), json["calibrated"].toBool()};
}

} // namespace

// A boosted tree's score is half the log-odds.
double PairClassifier::prior() const
{
    const auto* tree = std::get_if<AdTree>(&model);
    return tree ? 2 * tree->prior() : std::get<StepModel>(model).prior();
}

std::vector<double> PairClassifier::votes(std::span<const double> values) const
{
    const auto* tree = std::get_if<AdTree>(&model);
    std::vector<double> votes = tree ? tree->contributions(values) : std::vector<double>(values.size());
    for (std::size_t feature = 0; feature < votes.size(); ++feature)
        votes[feature] = tree ? 2 * votes[feature] : std::get<StepModel>(model).vote(feature, values[feature]);
    for (const auto& [feature, vote] : presumedVotes()) {
        if (values[feature] > 0 && votes[feature] >= 0)
            votes[feature] = std::max(votes[feature], vote);
    }
    return votes;
}

double PairClassifier::logOdds(std::span<const double> votes) const
{
    return std::accumulate(votes.begin(), votes.end(), prior());
}

QByteArray modelFileText(const DisjointnessModel& model)
{
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "disjointness"},
                                     {"credit", model.credit},
                                     {"features", QJsonArray::fromStringList(pairFeatureIds())},
                                     {"default", toJson(model.recommended)},
                                     {"paper", toJson(model.paper)}})
        .toJson();
}

DisjointnessModel readDisjointnessModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/disjointness.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "disjointness")
        throw Error(Tr::tr("This is no model of disjointness."), path);
    try {
        return {classifierFrom<StepModel>(json["default"]), classifierFrom<AdTree>(json["paper"]),
                json["credit"].toString()};
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, path);
    }
}

} // namespace axiomat
