#include "learners/disjointness/evidence/ontocleanevidence.h"

#include "model/base/tr.h"

#include <cmath>

namespace axiomat {

OntoCleanEvidence::OntoCleanEvidence(const ClassFacts& facts) : m_facts(facts)
{
    const Taxonomy& taxonomy = facts.taxonomy();
    for (const MetaProperty property : metaProperties) {
        std::vector<MetaStanding>& standings = m_standings[static_cast<std::size_t>(property)];
        standings.resize(taxonomy.size());
        // Parents have the higher numbers.
        for (Taxonomy::Node node = taxonomy.size(); node-- > 0;) {
            for (const TermId cls : taxonomy.members(node))
                standings[node].addTagsOf(facts.ontology(), cls, property);
            for (const Taxonomy::Node parent : taxonomy.parents(node))
                standings[node].inherit(standings[parent]);
        }
    }
}

std::vector<PairFeature> OntoCleanEvidence::features()
{
    return {{"ontoclean", Tr::tr("Unity and identity"), true, PairFeature::Speaks::ForDisjoint}};
}

const MetaStanding& OntoCleanEvidence::standingOf(Taxonomy::Node node, MetaProperty property) const
{
    return m_standings[static_cast<std::size_t>(property)][node];
}

bool OntoCleanEvidence::areOpposed(ClassPair pair, MetaProperty property) const
{
    const std::optional<MetaTag> left = standingOf(pair.left, property).tag();
    const std::optional<MetaTag> right = standingOf(pair.right, property).tag();
    return (left == MetaTag::Carries && right == MetaTag::Anti) || (left == MetaTag::Anti && right == MetaTag::Carries);
}

void OntoCleanEvidence::measure(ClassPair pair, std::span<double> values)
{
    for (const MetaProperty property : metaProperties) {
        if (standingOf(pair.left, property).tag() && standingOf(pair.right, property).tag())
            values[0] = std::fmax(values[0], areOpposed(pair, property) ? 1 : 0);
    }
}

QString OntoCleanEvidence::statement(std::size_t /*feature*/, double value, ClassPair pair, const Names& names)
{
    const auto label = [&](Taxonomy::Node node) { return names.label(m_facts.classOf(node)); };
    for (const MetaProperty property : metaProperties) {
        if (!areOpposed(pair, property))
            continue;
        if (standingOf(pair.left, property).tag() == MetaTag::Anti)
            std::swap(pair.left, pair.right);
        return (property == MetaProperty::Unity
                    ? Tr::tr("By their OntoClean tags, each “%1” is a whole (+U) and no “%2” need be one (~U).")
                    : Tr::tr("By their OntoClean tags, one test tells each “%1” from the next (+I), and none does "
                             "for any “%2” (~I)."))
            .arg(label(pair.left), label(pair.right));
    }
    return (std::isnan(value) ? Tr::tr("“%1” and “%2” have no OntoClean tags that can be compared.")
                              : Tr::tr("The OntoClean tags of “%1” and “%2” do not rule each other out."))
        .arg(label(pair.left), label(pair.right));
}

} // namespace axiomat
