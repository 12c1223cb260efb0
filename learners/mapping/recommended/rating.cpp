#include "learners/mapping/recommended/rating.h"

#include "learners/core/jsonfile.h"
#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QJsonDocument>

namespace axiomat::matching {

namespace {

constexpr int formatVersion = 1;
constexpr double leastChance = 0.015;

QStringList featureIds()
{
    QStringList ids;
    std::ranges::transform(featureEntries(), std::back_inserter(ids), &FeatureInfo::id);
    return ids;
}

} // namespace

std::vector<double> presumedWeights()
{
    std::vector<double> weights;
    std::ranges::transform(featureEntries(), std::back_inserter(weights), &FeatureEntry::presumed);
    return weights;
}

QByteArray modelFileText(const Model& model)
{
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "mappings"},
                                     {"credit", model.credit},
                                     {"calibrated", model.calibrated},
                                     {"equivalence", model.equivalence.toJson(featureIds())}})
        .toJson();
}

Model readModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/mappings.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "mappings")
        throw Error(Tr::tr("This is no model of mappings."), path);
    return {ChoiceModel::fromJson(json["equivalence"].toObject(), featureIds(), path), json["calibrated"].toBool(),
            json["credit"].toString()};
}

double confidenceOf(const Values& values, const ChoiceModel& model)
{
    return model.calibration.probability(model.score(values) - model.none);
}

std::vector<RatedPair> rateCandidates(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
                                      const Progress& progress)
{
    const std::vector<Candidate>& candidates = comparison.candidates();
    std::vector<RatedPair> rated(candidates.size());
    progress.report(Tr::tr("Rating the pairs"));
    parallelFor(candidates.size(), [&](std::size_t index) {
        progress.checkStop();
        rated[index] = {candidates[index].pair, confidenceOf(measurer.valuesOf(candidates[index]), model)};
    });
    std::erase_if(rated, [](const RatedPair& one) { return one.confidence < leastChance; });
    std::ranges::sort(rated, {}, [](const RatedPair& one) { return std::pair(-one.confidence, one.pair); });
    return rated;
}

} // namespace axiomat::matching
