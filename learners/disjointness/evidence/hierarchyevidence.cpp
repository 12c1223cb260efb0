#include "learners/disjointness/evidence/ontologyevidence.h"
#include "model/base/tr.h"

#include <cmath>

namespace axiomat {

namespace {

using Speaks = PairFeature::Speaks;

/// Equations 2 and 4 of Völker et al. 2007, with the rating 1 that asserted relations have.
class OverlapEvidence : public FeatureFamily {
public:
    enum Feature { Subclasses, Instances, Subsumption };

    explicit OverlapEvidence(ClassContext& context) : m_context(context) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const ClassFacts& facts = m_context.facts;
        const Taxonomy& taxonomy = facts.taxonomy();
        const bool subsumed = facts.isSubsumption(pair);
        values[Subsumption] = subsumed;
        if (const double below = taxonomy.countBelow(pair.left) + taxonomy.countBelow(pair.right) - 2; below > 0)
            values[Subclasses] = (taxonomy.countBelowBoth(pair.left, pair.right) - subsumed) / below;
        if (const qint64 instances = facts.countInstances(pair.left) + facts.countInstances(pair.right); instances > 0)
            values[Instances] = static_cast<double>(facts.countCommonInstances(pair)) / static_cast<double>(instances);
    }

    // Only pairs without a known overlap are explained.
    QString statement(std::size_t feature, double /*value*/, ClassPair pair, const Names& names) override
    {
        return m_context.about(feature == Subclasses  ? Tr::tr("No class lies below both “%1” and “%2”.")
                               : feature == Instances ? Tr::tr("No individual belongs to both “%1” and “%2”.")
                                                      : Tr::tr("Neither “%1” nor “%2” lies below the other."),
                               pair, names);
    }

private:
    ClassContext& m_context;
};

class HierarchyEvidence : public FeatureFamily {
public:
    enum Feature { PathLength, SharedDepth, MixedFamily, SmallerBranch };

    explicit HierarchyEvidence(ClassContext& context) : m_context(context), m_taxonomy(context.facts.taxonomy()) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        values[PathLength] = fork.length();
        values[SharedDepth] = fork.ancestor ? m_taxonomy.depth(*fork.ancestor) : 0;
        values[MixedFamily] = m_context.facts.mixedShare(fork.ancestor);
        values[SmallerBranch] = m_taxonomy.countBelow(smallerTop(fork));
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        const QString family = fork.ancestor ? m_context.label(names, *fork.ancestor) : QString();
        const auto both = [&](const QString& sentence) { return m_context.about(sentence, pair, names); };
        const int count = static_cast<int>(value);
        switch (feature) {
        case PathLength:
            if (!fork.joinsSiblings())
                return both(Tr::tr("“%1” and “%2” are %n step(s) apart in the hierarchy.", nullptr, count));
            if (!fork.ancestor)
                return both(Tr::tr("“%1” and “%2” stand side by side at the top of the hierarchy."));
            return Tr::tr("“%1” and “%2” stand side by side directly under “%3”.")
                .arg(m_context.label(names, pair.left), m_context.label(names, pair.right), family);
        case SharedDepth:
            if (!fork.ancestor)
                return both(Tr::tr("“%1” and “%2” meet only at the very top of the hierarchy."));
            return Tr::tr("Both are kinds of “%1”, on level %2 of the hierarchy.").arg(family, QString::number(count));
        case MixedFamily: return mixedFamily(value, family);
        default:
            return (count > 1 ? Tr::tr("Even the smaller of their branches, “%1”, has %Ln class(es).", nullptr, count)
                              : Tr::tr("“%1” has no subclasses, so it may cut across the others."))
                .arg(m_context.label(names, smallerTop(fork)));
        }
    }

private:
    Taxonomy::Node smallerTop(const Fork& fork) const
    {
        return m_taxonomy.countBelow(fork.right.top) < m_taxonomy.countBelow(fork.left.top) ? fork.right.top
                                                                                            : fork.left.top;
    }

    static QString mixedFamily(double share, const QString& family)
    {
        const QString percent = QString::number(std::ceil(100 * share));
        if (family.isEmpty()) {
            return share > 0 ? Tr::tr("In this ontology, %1% of the classes have several parents.").arg(percent)
                             : Tr::tr("No class in this ontology combines unrelated parents.");
        }
        return share > 0 ? Tr::tr("Under “%1”, %2% of the classes have several parents.").arg(family, percent)
                         : Tr::tr("No class under “%1” combines unrelated parents.").arg(family);
    }

    ClassContext& m_context;
    const Taxonomy& m_taxonomy;
};

} // namespace

OntologyFamily overlapFamily()
{
    return {{{"subclass-overlap", Tr::tr("Common subclasses"), true, Speaks::Against},
             {"instance-overlap", Tr::tr("Common individuals"), true, Speaks::Against},
             {"subsumption", Tr::tr("Kind of the other"), true, Speaks::Against}},
            makeFamily<OverlapEvidence>};
}

OntologyFamily hierarchyFamily()
{
    return {{{"path-length", Tr::tr("Distance in hierarchy"), true, Speaks::ForDisjoint},
             {"shared-depth", Tr::tr("Common ancestor"), false, Speaks::Against},
             {"mixed-family", Tr::tr("Multiple parents"), false, Speaks::Against},
             {"smaller-branch", Tr::tr("Size of branches"), false, Speaks::ForDisjoint}},
            makeFamily<HierarchyEvidence>};
}

} // namespace axiomat
