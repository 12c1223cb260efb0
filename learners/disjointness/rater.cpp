#include "learners/disjointness/rater.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/options.h"
#include "learners/ml/calibration.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

/// A weaker reason moves the confidence by three points at most, and is counted with the prior.
constexpr double leastContribution = 0.12;

PairClassifier classifierFor(const Arguments& arguments)
{
    const DisjointnessModel model = readDisjointnessModel(arguments["model"].toString());
    return wantsPaperMethod(arguments) ? model.paper : model.recommended;
}

/// Families of which the method uses nothing are not worth measuring.
EvidenceSources usedSources(const Arguments& arguments, std::shared_ptr<const Corpus> corpus)
{
    EvidenceSources sources = sourcesOf(arguments, std::move(corpus));
    for (const auto& family : featureFamilies()) {
        if (std::ranges::none_of(featureCatalogue(), [&](const CataloguedFeature& feature) {
                return feature.family == family.first && usesFeature(arguments, feature);
            }))
            sources.without.append(family.first);
    }
    return sources;
}

} // namespace

PairRater::PairRater(const Reasoner& reasoner, const Arguments& arguments, std::shared_ptr<const Corpus> corpus,
                     const Progress& progress)
    : m_classifier(classifierFor(arguments)), m_facts(reasoner, progress),
      m_features(m_facts, usedSources(arguments, std::move(corpus)), progress), m_isAlwaysShown(pairFeatureIds().size())
{
    // The reviewer should know where the two stand and what the dictionary said, even if that did not count.
    m_isAlwaysShown[featureNamed("path-length")] = true;
    m_isAlwaysShown[featureNamed(wantsPaperMethod(arguments) ? "wu-palmer" : "closest-senses")] = true;
    if (!learnsFromAnswers(arguments))
        return;
    m_answers = answersIn(m_facts);
    std::vector<Corrections::Case> cases;
    for (const AnsweredPair& answer : m_answers) {
        progress.report(Tr::tr("Learning from the answers so far"));
        const std::vector<double> values = m_features.of(answer.pair);
        cases.push_back(caseOf(m_classifier, values, ancestry().forkOf(answer.pair), answer.disjoint));
    }
    m_corrections = Corrections(cases, progress);
}

double PairRater::confidence(ClassPair pair)
{
    return correctedConfidence(m_classifier, m_corrections, m_features.of(pair),
                               [&] { return ancestry().forkOf(pair); });
}

void PairRater::appraise(ClassPair pair, const Names& names, Proposal& proposal)
{
    const std::vector<double> values = m_features.of(pair);
    std::vector<double> votes = m_classifier.votes(values);
    QList<Evidence> evidence{
        {"prior", Tr::tr("No known overlap"),
         Tr::tr("Neither “%1” nor “%2” is stated to be a kind of the other, and they share no subclass or individual.")
             .arg(names.label(m_facts.classOf(pair.left)), names.label(m_facts.classOf(pair.right))),
         std::nullopt, m_classifier.prior()}};
    for (std::size_t feature = 0; feature < values.size(); ++feature) {
        const CataloguedFeature& info = featureCatalogue()[feature];
        const double value = values[feature];
        if (!m_features.isOn(feature)) {
            const auto earlier = std::ranges::find(std::as_const(proposal.evidence), info.id, &Evidence::feature);
            if (earlier != proposal.evidence.cend() && isFromOutside(info)) {
                evidence.append(*earlier);
                votes[feature] = earlier->contribution;
            }
        } else if (std::abs(votes[feature]) >= leastContribution || m_isAlwaysShown[feature] ||
                   (isFromOutside(info) && (value > 0 || votes[feature] != 0))) {
            // Even a weak vote of documents or tags is listed, or it would be lost when the proposal is rated anew.
            evidence.push_back({info.id, info.title, m_features.statement(feature, value, pair, names),
                                std::isnan(value) ? std::nullopt : std::optional(value), votes[feature]});
        } else {
            evidence.front().contribution += votes[feature];
        }
    }
    double logOdds = m_classifier.logOdds(votes);
    if (const std::optional<Evidence> answers = evidenceOfAnswers(pair, votes, names)) {
        logOdds += answers->contribution;
        if (std::abs(answers->contribution) >= leastContribution)
            evidence.append(*answers);
        else
            evidence.front().contribution += answers->contribution;
    }
    std::stable_sort(evidence.begin(), evidence.end(), [](const Evidence& left, const Evidence& right) {
        return std::abs(left.contribution) > std::abs(right.contribution);
    });
    proposal.evidence = evidence;
    proposal.confidence = Sigmoid().probability(logOdds);
    proposal.calibrated = m_classifier.calibrated;
    if (proposal.passages.isEmpty())
        proposal.passages = m_features.passages(pair);
}

std::optional<Evidence> PairRater::evidenceOfAnswers(ClassPair pair, std::span<const double> votes, const Names& names)
{
    if (m_corrections.isEmpty())
        return std::nullopt;
    const std::vector<Corrections::Trait> traits = traitsOf(ancestry().forkOf(pair), votes);
    const double shift = m_corrections.shift(traits);
    const std::optional<std::size_t> weightiest = m_corrections.weightiestCase(traits, shift > 0);
    if (!weightiest)
        return std::nullopt;
    const AnsweredPair& answer = m_answers[*weightiest];
    const QString sentence = answer.disjoint ? Tr::tr("Learned from earlier answers, most of all from the yes on “%1” "
                                                      "and “%2”.")
                                             : Tr::tr("Learned from earlier answers, most of all from the no on “%1” "
                                                      "and “%2”.");
    return Evidence{
        "answers", Tr::tr("Earlier answers"),
        sentence.arg(names.label(m_facts.classOf(answer.pair.left)), names.label(m_facts.classOf(answer.pair.right))),
        std::nullopt, shift};
}

} // namespace axiomat
