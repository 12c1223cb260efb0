#include "learners/keyphrases/model.h"

#include "learners/core/jsonfile.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>

namespace axiomat {
namespace {

constexpr int formatVersion = 1;

/// The share of its score that a phrase keeps beside a better one. It is least if one is part of the other and the
/// part never occurs alone.
double noveltyBeside(const MeasuredPhrase& phrase, const MeasuredPhrase& better)
{
    const bool isShorter = phrase.stems.size() < better.stems.size();
    const MeasuredPhrase& part = isShorter ? phrase : better;
    const MeasuredPhrase& whole = isShorter ? better : phrase;
    if (std::search(whole.stems.begin(), whole.stems.end(), part.stems.begin(), part.stems.end()) == whole.stems.end())
        return 1;
    if (part.stems.size() == whole.stems.size())
        return 0;
    return 1 - 0.5 * std::min(static_cast<double>(whole.count) / static_cast<double>(part.count), 1.0);
}

} // namespace

QByteArray phraseModelText(const BoostedTrees& trees, const QString& credit)
{
    return QJsonDocument(QJsonObject{{"formatVersion", formatVersion},
                                     {"modelOf", "keyphrases"},
                                     {"credit", credit},
                                     {"features", QJsonArray::fromStringList(phraseFeatureNames())},
                                     {"trees", trees.toJson()}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

BoostedTrees readPhraseModel(const QString& path)
{
    const QJsonObject json =
        readVersionedJson(path.isEmpty() ? ":/models/keyphrases.json" : path, Tr::tr("model file"), formatVersion);
    if (json["modelOf"].toString() != "keyphrases" || json["trees"].toArray().isEmpty())
        throw Error(Tr::tr("This is no model of key phrases."), path);
    if (json["features"].toArray() != QJsonArray::fromStringList(phraseFeatureNames()))
        throw Error(Tr::tr("The model was trained on other features. Train it again."), path);
    try {
        return BoostedTrees::fromJson(json["trees"].toArray(), static_cast<std::size_t>(phraseFeatureNames().size()));
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, path);
    }
}

std::vector<RankedPhrase> rankPhrases(const std::vector<MeasuredPhrase>& phrases, const BoostedTrees& trees,
                                      std::size_t limit)
{
    std::vector<RankedPhrase> ranked;
    ranked.reserve(phrases.size());
    for (const MeasuredPhrase& phrase : phrases)
        ranked.push_back({&phrase, trees.probability(phrase.features)});
    const auto sortBestFirst = [&] { std::ranges::stable_sort(ranked, std::greater(), &RankedPhrase::score); };
    sortBestFirst();
    // Phrases that overlap share a stem, so each is compared with few others.
    std::unordered_map<PhraseKey, std::vector<const MeasuredPhrase*>> betterByStem;
    for (RankedPhrase& next : ranked) {
        double novelty = 1;
        for (const PhraseKey stem : next.phrase->stems) {
            std::vector<const MeasuredPhrase*>& betterOnes = betterByStem[stem];
            for (const MeasuredPhrase* better : betterOnes)
                novelty = std::min(novelty, better == next.phrase ? 1 : noveltyBeside(*next.phrase, *better));
            betterOnes.push_back(next.phrase);
        }
        next.score *= novelty;
    }
    std::erase_if(ranked, [](const RankedPhrase& phrase) { return phrase.score == 0; });
    sortBestFirst();
    ranked.resize(std::min(limit, ranked.size()));
    return ranked;
}

} // namespace axiomat
