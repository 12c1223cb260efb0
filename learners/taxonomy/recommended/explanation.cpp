#include "learners/taxonomy/recommended/explanation.h"

#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat::isa {

namespace {

/// A weaker reason is counted with the prior.
constexpr double leastContribution = 0.15;

QString statementOf(const Clues& clues, IsAEdge edge, Feature feature, float value)
{
    const std::vector<TermEntry>& terms = clues.set().terms;
    const QString& child = terms[edge.child].label;
    const QString& parent = terms[edge.parent].label;
    if (feature == Gloss)
        return Tr::tr("A definition of “%1” mentions “%2”: “%3”.").arg(child, parent, clues.definitions()->quote(edge));
    if (feature == Pattern) {
        return Tr::tr("The documents call “%1” a kind of “%2” %Ln time(s).", nullptr, qRound(std::expm1(value)))
            .arg(child, parent);
    }
    // QString::arg() would give the lowest marker the child, and some sentences have only %2.
    const QString& sentence = featureEntries()[feature].statement;
    return sentence.contains("%1") && sentence.contains("%2") ? sentence.arg(child, parent)
                                                              : sentence.arg(sentence.contains("%1") ? child : parent);
}

Evidence rivalsOf(const Clues& clues, IsAEdge edge, const std::vector<ParentCandidate>& rated, double contribution)
{
    const ParentCandidate& rival = rated[rated.front().parent == edge.parent ? 1 : 0];
    return {"rivals", Tr::tr("Other parents"),
            Tr::tr("Of the other possible parents, “%1” is the likeliest (%2%).")
                .arg(clues.set().terms[rival.parent].label, QString::number(qRound(100 * rival.confidence))),
            std::nullopt, contribution};
}

} // namespace

void explainEdge(const Clues& clues, const Ranking& ranking, IsAEdge edge, Proposal& proposal)
{
    const ChoiceModel& model = ranking.modelFor(edge.child);
    const ParentOptions options = ranking.optionsFor(edge.child);
    const std::vector<ParentCandidate> rated = options.rated(model);
    const auto position = std::ranges::find(options.parents, edge.parent) - options.parents.begin();
    const Values& values = options.values.at(static_cast<std::size_t>(position));
    proposal.confidence = std::ranges::find(rated, edge.parent, &ParentCandidate::parent)->confidence;

    const double odds = std::clamp(proposal.confidence, 1e-12, 1 - 1e-12);
    const double logOdds = std::log(odds / (1 - odds));
    double rest = logOdds;
    proposal.evidence.clear();
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const float value = values[feature];
        const double contribution = model.calibration.slope * model.weights[feature] * value;
        if (std::isnan(value) || std::abs(contribution) < leastContribution)
            continue;
        const FeatureEntry& entry = featureEntries()[feature];
        proposal.evidence.push_back({entry.id, entry.title,
                                     statementOf(clues, edge, static_cast<Feature>(feature), value), value,
                                     contribution});
        rest -= contribution;
    }
    // What the rivals cost is the fall from the log-odds that the parent would have as the only option.
    if (const double rivals = logOdds - model.calibration.logOdds(model.score(values) - model.none);
        rated.size() > 1 && rivals <= -leastContribution) {
        proposal.evidence.push_back(rivalsOf(clues, edge, rated, rivals));
        rest -= rivals;
    }
    std::stable_sort(proposal.evidence.begin(), proposal.evidence.end(),
                     [](const Evidence& left, const Evidence& right) {
                         return std::abs(left.contribution) > std::abs(right.contribution);
                     });
    proposal.evidence.push_back({"prior", Tr::tr("Starting odds"),
                                 Tr::tr("Without evidence, any one term is unlikely to be the parent."), std::nullopt,
                                 rest});
    if (clues.text() && (values[Pattern] > 0 || values[FirstSentence] > 0))
        proposal.passages = clues.text()->passages(edge);
}

} // namespace axiomat::isa
