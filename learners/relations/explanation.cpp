#include "learners/relations/explanation.h"

#include "learners/relations/features.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QLocale>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace axiomat::relations {

namespace {

/// Weaker reasons are counted with the starting point.
constexpr double leastContribution = 0.05;
constexpr std::size_t maxPassages = 5;

struct Wording {
    QString title;
    QString statement;
};

Wording wordingOf(Feature feature, double value)
{
    const int count = qRound(value);
    const int percent = qRound(100 * value);
    const QString number = QLocale().toString(value, 'f', 1);
    const auto either = [&](const QString& some, const QString& none) { return value > 0 ? some : none; };
    switch (feature) {
    case LogLikelihood:
        return {
            Tr::tr("Beyond chance"),
            Tr::tr("Their log-likelihood ratio is %1. Above 10.8, chance hardly explains why they meet.").arg(number)};
    case SharedShare:
        return {Tr::tr("Shared passages"),
                Tr::tr("Of the passages that name the commoner one, %1% name the other.").arg(percent)};
    case Linking:
        return {Tr::tr("Linking words"), either(Tr::tr("A verb links them in %n sentence(s).", nullptr, count),
                                                Tr::tr("No verb links them directly."))};
    case PlainSentences:
        return {Tr::tr("Named in full"),
                either(Tr::tr("Both stand on their own in %n sentence(s), not in a longer name or one list.", nullptr,
                              count),
                       Tr::tr("No sentence has both on their own, outside longer names and lists."))};
    case Exclusiveness:
        return {Tr::tr("Shared sentences"),
                either(Tr::tr("Shared out among all classes named there, their sentences count as %1.").arg(number),
                       Tr::tr("They are named only in neighbouring sentences."))};
    case Distance: return {Tr::tr("Distance"), Tr::tr("On average they stand %n character(s) apart.", nullptr, count)};
    case Listing:
        return {Tr::tr("Listed together"),
                either(Tr::tr("In %1% of their passages they are only items of one list.").arg(percent),
                       Tr::tr("They are never mere items of one list."))};
    case Bracketing:
        return {Tr::tr("In brackets"),
                either(Tr::tr("In %1% of their passages one follows the other in brackets, as a second name would.")
                           .arg(percent),
                       Tr::tr("Neither is given in brackets as a second name for the other."))};
    case Prominence:
        return {
            Tr::tr("Topic of a text"),
            value == 1
                ? Tr::tr("One of them is the most named class of a text in which they meet.")
                : Tr::tr("Where they meet, each is named at most %1% as often as the text’s main class.").arg(percent)};
    case NameLength:
        return {Tr::tr("Specific names"),
                Tr::tr("The shorter name has %n character(s), and longer names are more specific.", nullptr, count)};
    case Siblings:
    case FeatureCount: break;
    }
    return {Tr::tr("Siblings"),
            either(Tr::tr("They have a parent in common, so they may be alike rather than related."),
                   Tr::tr("They have no parent in common."))};
}

} // namespace

QList<Evidence> explainFeatures(const Model& model, const std::vector<double>& features)
{
    QList<Evidence> evidence{{"prior", Tr::tr("Starting point"),
                              Tr::tr("Most classes that are named together are not related."), std::nullopt,
                              model.prior}};
    const std::vector<double> votes = model.contributions(scaled(features));
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const double contribution = votes[feature];
        if (std::abs(contribution) < leastContribution) {
            evidence.front().contribution += contribution;
            continue;
        }
        const Wording wording = wordingOf(Feature{feature}, features[feature]);
        evidence.push_back({idOf(Feature{feature}), wording.title, wording.statement, features[feature], contribution});
    }
    std::stable_sort(evidence.begin(), evidence.end(), [](const Evidence& left, const Evidence& right) {
        return std::abs(left.contribution) > std::abs(right.contribution);
    });
    return evidence;
}

Evidence explainRule(const AssociationRule& rule, RuleMeasure measure, double logOdds, const MentionIndex& index,
                     const Names& names)
{
    const auto labelsOf = [&](const Itemset& nodes) {
        QStringList labels;
        for (const Item node : nodes)
            labels.append(Tr::tr("“%1”").arg(names.label(index.usage(node).cls)));
        return labels.join(" + ");
    };
    const QString statement = measure == RuleMeasure::Lift
                                  ? Tr::tr("Passages with %1 name %2 with a lift of %3.")
                                  : Tr::tr("Passages with %1 name %2 with a confidence of %3.");
    return {isDirect(rule) ? "direct-rule" : "indirect-rule",
            isDirect(rule) ? Tr::tr("Association rule") : Tr::tr("Part of a larger rule"),
            statement.arg(labelsOf(rule.antecedent), labelsOf(rule.consequent), QLocale().toString(rule.value, 'f', 2)),
            rule.value, logOdds};
}

QList<Measure> measuresOf(const Contingency& table)
{
    return {{"count", Tr::tr("Count"), table.both},
            {"support", Tr::tr("Support"), table.support()},
            {"rule-confidence", Tr::tr("Rule confidence"), table.higherConfidence()},
            {"lift", Tr::tr("Lift"), table.lift()},
            {"log-likelihood", Tr::tr("Log-likelihood"), table.logLikelihood()}};
}

std::vector<QList<Passage>> passagesOf(std::span<const MetPair> pairs, const Corpus& corpus, const Progress& progress)
{
    std::vector<QList<Passage>> passages(pairs.size());
    std::vector<std::vector<std::pair<Meeting, Passage*>>> wanted(corpus.documents().size());
    for (std::size_t position = 0; position < pairs.size(); ++position) {
        progress.checkStop();
        std::vector<Meeting> meetings = pairs[position].meetings;
        std::stable_sort(meetings.begin(), meetings.end(),
                         [](const Meeting& left, const Meeting& right) { return left.clarity() > right.clarity(); });
        meetings.resize(std::min(meetings.size(), maxPassages));
        passages[position].resize(std::ssize(meetings));
        Passage* slot = passages[position].data();
        for (const Meeting& meeting : meetings)
            wanted[meeting.window->document].emplace_back(meeting, slot++);
    }
    const QString stage = Tr::tr("Gathering evidence");
    std::atomic<int> done = 0;
    parallelFor(wanted.size(), [&](std::size_t document) {
        progress.report(stage, done++ / static_cast<double>(wanted.size()));
        if (wanted[document].empty())
            return;
        const CorpusText text = corpus.textOf(document);
        for (const auto& [meeting, slot] : wanted[document])
            *slot = corpus.passageAt(document, text, {meeting.earlier->sentence.begin, meeting.later->sentence.end},
                                     {meeting.earlier->span, meeting.later->span});
    });
    // Leaflets and templates repeat their sentences.
    for (QList<Passage>& ofPair : passages) {
        QList<Passage> distinct;
        for (Passage& passage : ofPair) {
            if (std::ranges::count(distinct, passage.text, &Passage::text) == 0)
                distinct << std::move(passage);
        }
        ofPair = std::move(distinct);
    }
    return passages;
}

} // namespace axiomat::relations
