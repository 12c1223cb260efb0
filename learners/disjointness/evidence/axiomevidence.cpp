#include "learners/disjointness/evidence/ontologyevidence.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;
using Speaks = PairFeature::Speaks;

/// The first of `left` that is also in `right`, or noTerm.
TermId firstShared(const std::vector<TermId>& left, const std::vector<TermId>& right)
{
    const auto shared = std::ranges::find_first_of(left, right);
    return shared == left.end() ? noTerm : *shared;
}

class DefinitionEvidence : public FeatureFamily {
public:
    enum Feature { OpenDefinition, DefinedBranch, SharedProperty };

    explicit DefinitionEvidence(ClassContext& context) : m_context(context), m_facts(context.facts) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        values[OpenDefinition] = std::max(opennessOf(pair.left, pair.right), opennessOf(pair.right, pair.left));
        values[DefinedBranch] = isAllDefined(fork.left) || isAllDefined(fork.right);
        if (!m_facts.restrictedProperties(pair.left).empty() && !m_facts.restrictedProperties(pair.right).empty())
            values[SharedProperty] = sharedProperty(pair) != noTerm;
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        if (value == 0) {
            return m_context.about(
                feature == OpenDefinition
                    ? Tr::tr("Neither “%1” nor “%2” is defined by conditions that the other is likely to meet.")
                : feature == DefinedBranch ? Tr::tr("“%1” and “%2” are each set apart by more than a definition.")
                                           : Tr::tr("“%1” and “%2” are described by different properties."),
                pair, names);
        }
        if (feature == SharedProperty) {
            return Tr::tr("Both are described by the property “%1”, which is how authors often tell classes apart.")
                .arg(names.label(sharedProperty(pair)));
        }
        const bool leftIsDefined = feature == OpenDefinition ? opennessOf(pair.left, pair.right) == value
                                                             : isAllDefined(m_context.ancestry.forkOf(pair).left);
        return m_context.about(
            feature == DefinedBranch ? Tr::tr("Only defining conditions set “%1” apart from “%2”.")
            : value == 1 ? Tr::tr("“%1” takes in whatever meets its conditions, and a “%2” might meet them.")
                         : Tr::tr("“%1” takes in whatever meets its conditions, and some “%2” has a property that "
                                  "they ask about."),
            leftIsDefined ? pair : ClassPair{pair.right, pair.left}, names);
    }

private:
    /// 1 if `defined` has a definition that members of `other` may meet, 2 if `other` or a class below it also
    /// restricts a property of `defined`, else 0.
    int opennessOf(Node defined, Node other) const
    {
        const auto overlapsOther = [&](Node parent) { return m_facts.overlaps({parent, other}); };
        if (!m_facts.hasDefinition(defined) || !std::ranges::all_of(m_facts.taxonomy().parents(defined), overlapsOther))
            return 0;
        return 1 + std::ranges::any_of(m_facts.restrictedProperties(defined),
                                       [&](TermId property) { return m_facts.isRestrictedBelow(property, other); });
    }

    bool isAllDefined(const Fork::Side& side) const
    {
        return std::ranges::all_of(side.nodes, [&](Node node) { return m_facts.hasDefinition(node); });
    }

    TermId sharedProperty(ClassPair pair) const
    {
        return firstShared(m_facts.restrictedProperties(pair.left), m_facts.restrictedProperties(pair.right));
    }

    ClassContext& m_context;
    const ClassFacts& m_facts;
};

class PropertyEvidence : public FeatureFamily {
public:
    enum Feature { SharedRole, Linked };

    explicit PropertyEvidence(ClassContext& context) : m_context(context) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        if (!hasRoles(fork.left) || !hasRoles(fork.right))
            return;
        values[SharedRole] = propertyOf(fork, SharedRole) != noTerm;
        values[Linked] = propertyOf(fork, Linked) != noTerm;
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        if (value == 0) {
            return m_context.about(feature == SharedRole
                                       ? Tr::tr("No property has both “%1” and “%2” in its domain or in its range.")
                                       : Tr::tr("No property leads from one of “%1” and “%2” to the other."),
                                   pair, names);
        }
        return (feature == SharedRole ? Tr::tr("Both can stand at the same end of the property “%1”.")
                                      : Tr::tr("They stand at opposite ends of the property “%1”."))
            .arg(names.label(propertyOf(m_context.ancestry.forkOf(pair), feature)));
    }

private:
    bool hasRoles(const Fork::Side& side) const
    {
        return std::ranges::any_of(side.nodes, [&](Node node) {
            return !m_context.facts.rolesOf(node).domainOf.empty() || !m_context.facts.rolesOf(node).rangeOf.empty();
        });
    }

    TermId propertyOf(const Fork& fork, std::size_t feature) const
    {
        for (const Node left : fork.left.nodes) {
            for (const Node right : fork.right.nodes) {
                const ClassFacts::Roles& one = m_context.facts.rolesOf(left);
                const ClassFacts::Roles& other = m_context.facts.rolesOf(right);
                if (const TermId property =
                        firstShared(one.domainOf, feature == Linked ? other.rangeOf : other.domainOf))
                    return property;
                if (const TermId property =
                        firstShared(one.rangeOf, feature == Linked ? other.domainOf : other.rangeOf))
                    return property;
            }
        }
        return noTerm;
    }

    ClassContext& m_context;
};

/// How much of the rest of the family each of the two branches is already disjoint from.
class StatedEvidence : public FeatureFamily {
public:
    enum Feature { BothSeparated, OneLeftOut };

    explicit StatedEvidence(ClassContext& context) : m_context(context), m_facts(context.facts) {}

    void measure(ClassPair pair, std::span<double> values) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        if (fork.left.steps == 0 || fork.right.steps == 0 || familyOf(fork).size() < 3)
            return;
        const double left = shareOf(fork, fork.left.top, fork.right.top);
        const double right = shareOf(fork, fork.right.top, fork.left.top);
        values[BothSeparated] = std::min(left, right);
        values[OneLeftOut] = std::abs(left - right);
    }

    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override
    {
        const Fork& fork = m_context.ancestry.forkOf(pair);
        const QString left = m_context.label(names, fork.left.top);
        const QString right = m_context.label(names, fork.right.top);
        const auto percent = [](double share) { return QString::number(qRound(100 * share)); };
        if (feature == BothSeparated) {
            return Tr::tr("“%1” and “%2” are each disjoint already from at least %3% of their other siblings.")
                .arg(left, right, percent(value));
        }
        return Tr::tr("“%1” is disjoint already from %2% of their other siblings, and “%3” from %4%.")
            .arg(left, percent(shareOf(fork, fork.left.top, fork.right.top)), right,
                 percent(shareOf(fork, fork.right.top, fork.left.top)));
    }

private:
    /// Of a larger family only the first are looked at.
    static constexpr std::size_t maxSiblings = 100;

    std::span<const Node> familyOf(const Fork& fork) const
    {
        const std::span family(fork.ancestor ? m_facts.taxonomy().children(*fork.ancestor)
                                             : m_facts.taxonomy().roots());
        return family.first(std::min(family.size(), maxSiblings));
    }

    /// The pair itself does not count, so that an accepted pair is measured as it was while it was open.
    double shareOf(const Fork& fork, Node own, Node other)
    {
        const std::span<const Node> family = familyOf(fork);
        const auto isSeparate = [&](Node sibling) {
            return sibling != own && m_facts.isEntailedDisjoint({own, sibling});
        };
        const auto [known, isNew] = m_counts.try_emplace({fork.ancestor, own});
        if (isNew)
            known->second = std::ranges::count_if(family, isSeparate);
        if (known->second == 0)
            return 0;
        const bool countedOther = std::ranges::count(family, other) > 0 && isSeparate(other);
        return std::min(1.0,
                        static_cast<double>(known->second - countedOther) / static_cast<double>(family.size() - 2));
    }

    ClassContext& m_context;
    const ClassFacts& m_facts;
    std::map<std::pair<std::optional<Node>, Node>, qint64> m_counts;
};

} // namespace

OntologyFamily definitionFamily()
{
    return {{{"open-definition", Tr::tr("Defining conditions"), false, Speaks::Against},
             {"defined-branch", Tr::tr("Defined branch"), false, Speaks::Against},
             {"shared-property", Tr::tr("Properties used"), false, Speaks::ForDisjoint}},
            makeFamily<DefinitionEvidence>};
}

OntologyFamily propertyFamily()
{
    return {{{"shared-role", Tr::tr("Domains and ranges"), false, Speaks::Against},
             {"linked", Tr::tr("Linking property"), false, Speaks::ForDisjoint}},
            makeFamily<PropertyEvidence>};
}

OntologyFamily statedFamily()
{
    return {{{"both-separated", Tr::tr("Stated nearby"), false, Speaks::ForDisjoint},
             {"one-left-out", Tr::tr("Left out so far"), false, Speaks::Against}},
            makeFamily<StatedEvidence>};
}

} // namespace axiomat
