#include "learners/disjointness/explanation.h"

#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

/// A weaker reason moves the confidence by about a point at most, and is counted with the prior.
constexpr double leastContribution = 0.05;

struct Wording {
    QString title;
    QString statement;
};

/// Puts the features of one open pair into words.
class Narrator {
public:
    Narrator(PairFeatures& features, const Names& names, ClassPair pair)
        : m_features(features), m_names(names), m_pair(pair), m_meeting(features.meetingOf(pair)),
          m_left(label(pair.left)), m_right(label(pair.right))
    {
    }

    Wording prior() const
    {
        return {Tr::tr("No known overlap"), both(Tr::tr("Neither “%1” nor “%2” is stated to be a kind of the other, "
                                                        "and they share no subclass or individual."))};
    }

    Wording describe(PairFeature feature, double value) const
    {
        const bool holds = value > 0;
        switch (feature) {
        case SubclassOverlap:
            return {Tr::tr("Common subclasses"), both(Tr::tr("No class lies below both “%1” and “%2”."))};
        case InstanceOverlap:
            return {Tr::tr("Common individuals"), both(Tr::tr("No individual belongs to both “%1” and “%2”."))};
        case PathLength: return {Tr::tr("Distance in hierarchy"), distance()};
        case WuPalmerSimilarity: return {Tr::tr("Word meanings"), similarity(value)};
        case SharedDepth: return {Tr::tr("Common ancestor"), sharedDepth(static_cast<int>(value))};
        case MixedFamily: return {Tr::tr("Multiple parents"), mixedFamily(value)};
        case OpenDefinition: return {Tr::tr("Defining conditions"), definition(static_cast<int>(value))};
        case SharedProperty:
            return {
                Tr::tr("Properties used"),
                holds
                    ? Tr::tr("Both are described by the property “%1”, which is how authors often tell classes apart.")
                          .arg(m_names.label(m_features.sharedProperty(m_pair)))
                    : both(Tr::tr("“%1” and “%2” are described by different properties."))};
        case NameInclusion:
            return {Tr::tr("Name within name"),
                    both(holds ? Tr::tr("Of “%1” and “%2”, one name has all the words of the other.")
                               : Tr::tr("“%1” and “%2” each have a word that the other lacks."))};
        case WordNetKind:
            return {
                Tr::tr("Dictionary kinds"),
                (holds
                     ? Tr::tr("In the WordNet dictionary, one of “%1” and “%2” is a kind of the other.")
                     : Tr::tr("The WordNet dictionary gives no sign that one of “%1” and “%2” is a kind of the other."))
                    .arg(leftName().lemma, rightName().lemma)};
        case BothPeople:
            return {Tr::tr("Roles of people"),
                    both(holds ? Tr::tr("“%1” and “%2” both name people, and one person can have several roles.")
                               : Tr::tr("“%1” and “%2” do not look like two roles that one person could have."))};
        case SubsumptionFeature:
        case PairFeatureCount: break;
        }
        return {Tr::tr("Kind of the other"), both(Tr::tr("Neither “%1” nor “%2” lies below the other."))};
    }

private:
    QString label(Taxonomy::Node node) const { return m_names.label(m_features.facts().classOf(node)); }
    QString both(const QString& sentence) const { return sentence.arg(m_left, m_right); }
    const ClassName& leftName() const { return m_features.nameOf(m_pair.left); }
    const ClassName& rightName() const { return m_features.nameOf(m_pair.right); }

    QString distance() const
    {
        if (m_meeting.length > 2)
            return both(Tr::tr("“%1” and “%2” are %n step(s) apart in the hierarchy.", nullptr, m_meeting.length));
        if (!m_meeting.ancestor)
            return both(Tr::tr("“%1” and “%2” stand side by side at the top of the hierarchy."));
        return Tr::tr("“%1” and “%2” stand side by side directly under “%3”.")
            .arg(m_left, m_right, label(*m_meeting.ancestor));
    }

    QString similarity(double value) const
    {
        if (leftName().lineage.empty() || rightName().lineage.empty())
            return Tr::tr("The WordNet dictionary does not know “%1”, so meanings were not compared.")
                .arg(leftName().lineage.empty() ? m_left : m_right);
        if (std::isnan(value))
            return Tr::tr("The WordNet dictionary knows both only as “%1”, so meanings were not compared.")
                .arg(leftName().lemma);
        const WordNet::Hypernym* common = lowestCommonHypernym(leftName().lineage, rightName().lineage);
        const QString percent = QString::number(qRound(100 * value));
        if (!common || common->depth <= 2)
            return Tr::tr("In the WordNet dictionary, “%1” and “%2” share no specific kind (%3% alike).")
                .arg(leftName().lemma, rightName().lemma, percent);
        return Tr::tr("In the WordNet dictionary, “%1” and “%2” both come under “%3” (%4% alike).")
            .arg(leftName().lemma, rightName().lemma, m_features.wordNet().name(common->sense), percent);
    }

    QString sharedDepth(int depth) const
    {
        if (!m_meeting.ancestor)
            return both(Tr::tr("“%1” and “%2” meet only at the very top of the hierarchy."));
        return Tr::tr("Both are kinds of “%1”, on level %2 of the hierarchy.")
            .arg(label(*m_meeting.ancestor), QString::number(depth));
    }

    QString mixedFamily(double share) const
    {
        const QString percent = QString::number(std::ceil(100 * share));
        if (!m_meeting.ancestor) {
            return share > 0 ? Tr::tr("In this ontology, %1% of the classes have several parents.").arg(percent)
                             : Tr::tr("No class in this ontology combines unrelated parents.");
        }
        const QString family = label(*m_meeting.ancestor);
        return share > 0 ? Tr::tr("Under “%1”, %2% of the classes have several parents.").arg(family, percent)
                         : Tr::tr("No class under “%1” combines unrelated parents.").arg(family);
    }

    QString definition(int openness) const
    {
        if (openness == 0)
            return both(Tr::tr("Neither “%1” nor “%2” is defined by conditions that the other is likely to meet."));
        const bool leftIsDefined = m_features.opennessOf(m_pair.left, m_pair.right) == openness;
        return (openness == 1 ? Tr::tr("“%1” takes in whatever meets its conditions, and a “%2” might meet them.")
                              : Tr::tr("“%1” takes in whatever meets its conditions, and some “%2” has a property that "
                                       "they ask about."))
            .arg(leftIsDefined ? m_left : m_right, leftIsDefined ? m_right : m_left);
    }

    PairFeatures& m_features;
    const Names& m_names;
    ClassPair m_pair;
    PairFeatures::Meeting m_meeting;
    QString m_left;
    QString m_right;
};

} // namespace

QList<Evidence> explainPair(PairFeatures& features, const PairClassifier& classifier, const Names& names,
                            ClassPair pair)
{
    const Narrator narrator(features, names, pair);
    const std::vector<double> values = features.of(pair);
    const std::vector<double> votes = classifier.tree.contributions(values);
    const Wording prior = narrator.prior();
    QList<Evidence> evidence{
        {"prior", prior.title, prior.statement, std::nullopt, classifier.sigmoid.logOdds(classifier.tree.prior())}};
    for (std::size_t feature = 0; feature < PairFeatureCount; ++feature) {
        const double contribution = classifier.sigmoid.slope * votes[feature];
        // The reviewer should know where the two stand and what the dictionary said, even if that did not count.
        if (std::abs(contribution) < leastContribution && feature != PathLength && feature != WuPalmerSimilarity) {
            evidence.front().contribution += contribution;
            continue;
        }
        const double value = values[feature];
        const Wording wording = narrator.describe(PairFeature{feature}, value);
        evidence.push_back({pairFeatureIds()[static_cast<qsizetype>(feature)], wording.title, wording.statement,
                            std::isnan(value) ? std::nullopt : std::optional(value), contribution});
    }
    std::stable_sort(evidence.begin(), evidence.end(), [](const Evidence& left, const Evidence& right) {
        return std::abs(left.contribution) > std::abs(right.contribution);
    });
    return evidence;
}

} // namespace axiomat
