#include "learners/relations/explanation.h"

#include "learners/relations/features.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace axiomat::relations {

namespace {

/// Weaker reasons are counted with the starting point.
constexpr double leastContribution = 0.1;
constexpr std::size_t maxPassages = 5;

struct Wording {
    QString title;
    QString statement;
};

Wording wordingOf(Feature feature, double value)
{
    const int count = qRound(value);
    const int percent = qRound(100 * value);
    const QString number = QString::number(value, 'f', 1);
    const auto either = [&](const QString& some, const QString& none) { return value > 0 ? some : none; };
    switch (feature) {
    case Sentences:
        return {Tr::tr("Shared sentences"), either(Tr::tr("They are named together in %n sentence(s).", nullptr, count),
                                                   Tr::tr("They are named only in neighbouring sentences."))};
    case Sections:
        return {Tr::tr("Separate sources"),
                Tr::tr("They meet in %n document(s), counting the sections of long ones.", nullptr, count)};
    case LogLikelihood:
        return {Tr::tr("Beyond chance"),
                Tr::tr("Their log-likelihood ratio is %1; above 10.8, chance is a poor explanation.").arg(number)};
    case Lift: return {Tr::tr("Lift"), Tr::tr("They meet %1 times as often as chance would have it.").arg(number)};
    case HigherConfidence:
        return {Tr::tr("Share of the rarer"),
                Tr::tr("Of the passages that name the rarer one, %1% name the other.").arg(percent)};
    case LowerConfidence:
        return {Tr::tr("Share of the commoner"),
                Tr::tr("Of the passages that name the commoner one, %1% name the other.").arg(percent)};
    case Distance:
        return {Tr::tr("Distance"),
                Tr::tr("Where the text links them, they stand as close as %n character(s).", nullptr, count)};
    case Adjacency:
        return {Tr::tr("Next to each other"),
                either(Tr::tr("In %n sentence(s) no other class stands between them.", nullptr, count),
                       Tr::tr("They never follow each other in a sentence, other than in a list."))};
    case Linking:
        return {Tr::tr("Linking words"), either(Tr::tr("A verb links them in %n sentence(s).", nullptr, count),
                                                Tr::tr("No verb links them directly."))};
    case Exclusiveness:
        return {Tr::tr("Few rivals"),
                Tr::tr("Shared out among all classes named there, their sentences count as %1.").arg(number)};
    case InTitle:
        return {Tr::tr("Both in a title"),
                either(Tr::tr("Both are in the title or first sentence of %n document(s).", nullptr, count),
                       Tr::tr("No title or first sentence names both."))};
    case TitleTopic:
        return {Tr::tr("Topic of a document"),
                either(Tr::tr("They meet in %n text(s) whose title or first sentence names one.", nullptr, count),
                       Tr::tr("Where they meet, the title or first sentence names neither."))};
    case InClosing:
        return {Tr::tr("In a conclusion"),
                either(Tr::tr("Both are in the last sentence of %n document(s).", nullptr, count),
                       Tr::tr("No document closes with both."))};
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
        return {Tr::tr("Both prominent"),
                Tr::tr("At best, both are named at least %1% as often as a text’s main class.").arg(percent)};
    case LeadingProminence:
        return {Tr::tr("One prominent"),
                Tr::tr("At best, one is named %1% as often as the main class of a text with both.").arg(percent)};
    case Recurrence:
        return {Tr::tr("Recurring names"),
                Tr::tr("A text that names either does so at least %1 times on average.").arg(number)};
    case Spread:
        return {Tr::tr("Found apart"),
                either(Tr::tr("Each also occurs in at least %n text(s) where they do not meet.", nullptr, count),
                       Tr::tr("One occurs only in texts where they meet."))};
    case NameLength: return {Tr::tr("Specific names"), Tr::tr("The shorter name has %n character(s).", nullptr, count)};
    case Siblings:
        return {Tr::tr("Siblings"), either(Tr::tr("They have a parent in common, so they may be alike, not related."),
                                           Tr::tr("They have no parent in common."))};
    case Generality:
    case FeatureCount: break;
    }
    return {Tr::tr("General class"), either(Tr::tr("The more general one has %n subclass(es).", nullptr, count),
                                            Tr::tr("Neither has a subclass."))};
}

} // namespace

QList<Evidence> explainFeatures(const Model& model, const std::vector<double>& features)
{
    QList<Evidence> evidence{{"prior", Tr::tr("Starting point"),
                              Tr::tr("Most classes that are named together are not related."), std::nullopt,
                              model.sigmoid.logOdds(model.tree.prior())}};
    const std::vector<double> votes = model.tree.contributions(features);
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const double contribution = model.sigmoid.slope * votes[feature];
        if (std::abs(contribution) < leastContribution) {
            evidence.front().contribution += contribution;
            continue;
        }
        const Wording wording = wordingOf(Feature{feature}, features[feature]);
        evidence.push_back({featureIds()[static_cast<qsizetype>(feature)], wording.title, wording.statement,
                            features[feature], contribution});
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
            statement.arg(labelsOf(rule.antecedent), labelsOf(rule.consequent), QString::number(rule.value, 'f', 2)),
            rule.value, logOdds};
}

QList<Measure> measuresOf(const Contingency& table)
{
    return {{"count", Tr::tr("Count"), table.both},
            {"support", Tr::tr("Support"), table.support()},
            {"rule-confidence", Tr::tr("Rule confidence"), table.both / std::min(table.first, table.second)},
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
    return passages;
}

} // namespace axiomat::relations
