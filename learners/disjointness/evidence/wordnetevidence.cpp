#include "learners/disjointness/classsenses.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;
using Speaks = PairFeature::Speaks;

class WordNetEvidence : public FeatureFamily {
public:
    enum Feature { FirstSenses, ClosestSenses, Kind, BothPeople, FamilyOfPeople };

    explicit WordNetEvidence(ClassContext& context) : m_context(context), m_senses(context) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        values[FamilyOfPeople] =
            std::ranges::any_of(fork.common, [&](Node node) { return m_senses.isPerson(m_senses.senseOf(node)); });
        const ClassMeaning& left = m_senses.meaningOf(pair.left);
        const ClassMeaning& right = m_senses.meaningOf(pair.right);
        if (left.senses.empty() || right.senses.empty())
            return;
        values[BothPeople] = m_senses.isPerson(left.senses.front()) && m_senses.isPerson(right.senses.front());
        // Of "cheese topping" and "meat topping" WordNet knows only what they share, which says nothing of the
        // difference.
        if (left.lemma == right.lemma && !(left.isWhole && right.isWhole))
            return;
        values[FirstSenses] = wuPalmer(*left.senses.front(), *right.senses.front());
        values[ClosestSenses] = closest(left, right).similarity;
        const WordNet::Lineage& one = *m_senses.senseOf(pair.left);
        const WordNet::Lineage& other = *m_senses.senseOf(pair.right);
        values[Kind] = (right.isWhole && includes(one, other.front().sense)) ||
                       (left.isWhole && includes(other, one.front().sense));
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        const bool holds = value > 0;
        switch (feature) {
        case Kind:
            return (holds ? Tr::tr("In the WordNet dictionary, one of “%1” and “%2” is a kind of the other.")
                          : Tr::tr("The WordNet dictionary gives no sign that one of “%1” and “%2” is a kind of the "
                                   "other."))
                .arg(m_senses.meaningOf(pair.left).lemma, m_senses.meaningOf(pair.right).lemma);
        case BothPeople:
            return m_context.about(
                holds ? Tr::tr("“%1” and “%2” both name people, and one person can have several roles.")
                      : Tr::tr("“%1” and “%2” do not look like two roles that one person could have."),
                pair, names);
        case FamilyOfPeople:
            return m_context.about(holds ? Tr::tr("“%1” and “%2” lie below one class of people, where roles mix.")
                                         : Tr::tr("“%1” and “%2” do not lie below one class of people."),
                                   pair, names);
        default: return similarity(feature, value, pair, names);
        }
    }

private:
    struct SensePair {
        const WordNet::Lineage* left;
        const WordNet::Lineage* right;
        double similarity;
    };

    static SensePair closest(const ClassMeaning& left, const ClassMeaning& right)
    {
        SensePair best{left.senses.front(), right.senses.front(), 0};
        for (const WordNet::Lineage* one : left.senses) {
            for (const WordNet::Lineage* other : right.senses) {
                if (const double similarity = wuPalmer(*one, *other); similarity > best.similarity)
                    best = {one, other, similarity};
            }
        }
        return best;
    }

    QString similarity(std::size_t feature, double value, ClassPair pair, const Names& names)
    {
        const ClassMeaning& left = m_senses.meaningOf(pair.left);
        const ClassMeaning& right = m_senses.meaningOf(pair.right);
        if (left.senses.empty() || right.senses.empty())
            return Tr::tr("The WordNet dictionary does not know “%1”, so meanings were not compared.")
                .arg(m_context.label(names, left.senses.empty() ? pair.left : pair.right));
        if (std::isnan(value))
            return Tr::tr("The WordNet dictionary knows both only as “%1”, so meanings were not compared.")
                .arg(left.lemma);
        const SensePair senses =
            feature == FirstSenses ? SensePair{left.senses.front(), right.senses.front(), value} : closest(left, right);
        const WordNet::Hypernym* common = lowestCommonHypernym(*senses.left, *senses.right);
        const QString percent = QString::number(qRound(100 * value));
        if (!common || common->depth <= 2)
            return Tr::tr("In the WordNet dictionary, “%1” and “%2” share no specific kind (%3% alike).")
                .arg(left.lemma, right.lemma, percent);
        return (feature == FirstSenses
                    ? Tr::tr("In the WordNet dictionary, “%1” and “%2” both come under “%3” (%4% alike).")
                    : Tr::tr("In their closest WordNet senses, “%1” and “%2” both come under “%3” (%4% alike)."))
            .arg(left.lemma, right.lemma, m_senses.wordNet().name(common->sense), percent);
    }

    ClassContext& m_context;
    ClassSenses m_senses;
};

} // namespace

OntologyFamily wordNetFamily()
{
    return {{{.id = "wu-palmer",
              .title = Tr::tr("Word meanings"),
              .inPaper = true,
              .speaks = Speaks::Against,
              .inDefault = false},
             {"closest-senses", Tr::tr("Closest meanings"), false, Speaks::Against},
             {"wordnet-kind", Tr::tr("Dictionary kinds"), false, Speaks::Against},
             {"both-people", Tr::tr("Roles of people"), false, Speaks::Against},
             {"family-of-people", Tr::tr("Family of people"), false, Speaks::Against}},
            makeFamily<WordNetEvidence>};
}

} // namespace axiomat
