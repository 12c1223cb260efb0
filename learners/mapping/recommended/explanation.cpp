#include "learners/mapping/recommended/explanation.h"

#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/names.h"

#include <cmath>

namespace axiomat::matching {

namespace {

/// A weaker reason is counted with the prior.
constexpr double leastContribution = 0.4;
constexpr double middlingLikeness = 0.75;

QString textOf(const Entities& entities, const Name& name)
{
    const Terms& terms = entities.ontology.terms();
    return terms.isLiteral(name.text) ? terms.string(name.text) : toQString(localName(terms.text(name.text)));
}

QString percent(float share)
{
    return QString::number(qRound(100 * share));
}

class Narrator {
public:
    Narrator(const Comparison& comparison, const Candidate& candidate)
        : m_comparison(comparison), m_candidate(candidate),
          m_left(textOf(comparison.source(), comparison.source()[candidate.pair.source].names.front())),
          m_right(textOf(comparison.target(), comparison.target()[candidate.pair.target].names.front()))
    {
    }

    QString statementOf(Feature feature, float value) const
    {
        // Made once, since thousands of matches are explained.
        static const QString alike = Tr::tr("The names “%1” and “%2” are %3% alike.");
        switch (feature) {
        case Likeness:
            return alike.arg(textOf(m_comparison.source(), *m_candidate.names.source),
                             textOf(m_comparison.target(), *m_candidate.names.target),
                             percent(m_candidate.names.plain));
        case Domains: return value > 0 ? Tr::tr("Their domains match.") : Tr::tr("Their domains differ.");
        case Ranges: return value > 0 ? Tr::tr("Their ranges match.") : Tr::tr("Their ranges differ.");
        case Bridged: {
            const Entities& background = *m_comparison.background();
            return Tr::tr("The background ontology has both as “%1”.")
                .arg(textOf(background,
                            background[m_comparison.mediator()->bridgeOf(m_candidate.pair).through].names.front()));
        }
        case Exemplars:
            return Tr::tr("%1% of the texts about “%2” read like those about “%3”.")
                .arg(percent(value), m_right, m_left);
        default: break;
        }
        const QString& sentence = featureEntries()[feature].statement;
        return sentence.contains(QLatin1String("%1")) ? sentence.arg(m_left, m_right) : sentence;
    }

    Evidence kind(bool sourceIsNarrower, double confidence) const
    {
        const Words& narrower = (sourceIsNarrower ? m_comparison.source()[m_candidate.pair.source]
                                                  : m_comparison.target()[m_candidate.pair.target])
                                    .words();
        const QString sentence = narrower.size() == 1 ? Tr::tr("In the WordNet dictionary, “%1” is a kind of “%2”.")
                                                      : Tr::tr("“%1” is named as a kind of “%2”.");
        return {"kind", Tr::tr("Kind of the other"),
                sourceIsNarrower ? sentence.arg(m_left, m_right) : sentence.arg(m_right, m_left), std::nullopt,
                confidence};
    }

private:
    const Comparison& m_comparison;
    const Candidate& m_candidate;
    QString m_left;
    QString m_right;
};

} // namespace

QList<Evidence> evidenceFor(const Comparison& comparison, const Measurer& measurer, const ChoiceModel& model,
                            const RatedPair& match)
{
    const Candidate candidate{match.pair, comparison.comparer().compare(match.pair)};
    const Narrator narrator(comparison, candidate);
    if (match.relation == MatchRelation::Narrower || match.relation == MatchRelation::Broader)
        return {narrator.kind(match.relation == MatchRelation::Narrower, match.confidence)};

    const Values values = measurer.valuesOf(candidate);
    std::array<double, FeatureCount> votes{};
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        votes[feature] =
            std::isnan(values[feature]) ? 0 : model.calibration.slope * model.weights[feature] * values[feature];
    // What the names say is one reason, and counts from a middling likeness.
    const double middling =
        middlingLikeness * model.calibration.slope * (model.weights[Likeness] + model.weights[InContext]);
    votes[Likeness] += std::exchange(votes[SameWords], 0) + std::exchange(votes[SameName], 0) - middling;
    double prior = middling + model.calibration.logOdds(-model.none);
    const double forgiven = votes[InContext] * (1 - values[Likeness] / std::max(values[InContext], 1e-6F));
    votes[Likeness] += std::exchange(votes[InContext], forgiven) - forgiven;

    QList<Evidence> evidence;
    for (std::size_t feature = FeatureCount; feature-- > 0;) {
        if (feature != Likeness && std::abs(votes[feature]) < leastContribution) {
            prior += votes[feature];
            continue;
        }
        const FeatureEntry& entry = featureEntries()[feature];
        evidence.push_back({entry.id, entry.title, narrator.statementOf(static_cast<Feature>(feature), values[feature]),
                            values[feature], votes[feature]});
    }
    std::sort(evidence.begin(), evidence.end(), [](const Evidence& left, const Evidence& right) {
        return std::pair(std::abs(left.contribution), left.feature) >
               std::pair(std::abs(right.contribution), right.feature);
    });
    evidence.push_back({"prior", Tr::tr("Starting odds"),
                        Tr::tr("Most pairs with somewhat similar names do not match."), std::nullopt, prior});
    return evidence;
}

} // namespace axiomat::matching
