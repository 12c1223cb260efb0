#include "learners/disjointness/evidence/tagevidence.h"

#include "learners/disjointness/evidence/sortedlists.h"
#include "learners/text/spellings.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <atomic>
#include <cmath>
#include <unordered_set>

namespace axiomat {
namespace {

using Resources = std::vector<Folksonomy::Resource>;

/// The classes are dealt out to so many tasks, each with its own speller.
constexpr std::size_t taskCount = 8;

struct TagMatch {
    const Resources* tagged;
    bool isDerived; ///< by another number or by splitting a name
};

/// By node.
std::vector<std::vector<TagMatch>> matchTags(const ClassFacts& facts, const Folksonomy& folksonomy,
                                             const Progress& progress)
{
    const Taxonomy& taxonomy = facts.taxonomy();
    std::vector<std::vector<TagMatch>> matches(taxonomy.size());
    const QString stage = Tr::tr("Matching tags to classes");
    std::atomic<std::size_t> done = 0;
    parallelFor(taskCount, [&](std::size_t task) {
        Speller speller(facts.ontology());
        for (auto node = static_cast<Taxonomy::Node>(task); node < taxonomy.size(); node += taskCount) {
            progress.report(stage, static_cast<double>(done++) / taxonomy.size());
            for (const TermId cls : taxonomy.members(node)) {
                if (facts.ontology().isDeprecated(cls))
                    continue;
                for (const NameSpelling& spelling : speller.spellingsOf(cls)) {
                    if (const auto tag = folksonomy.byTagKey.find(tagKeyOf(spelling.text));
                        tag != folksonomy.byTagKey.end())
                        matches[node].push_back({&tag->second, spelling.closeness == NameSpelling::Closeness::Derived});
                }
            }
        }
    });
    return matches;
}

} // namespace

TagEvidence::TagEvidence(const ClassFacts& facts, const QString& tablePath, const Progress& progress)
    : m_facts(facts), m_resources(facts.taxonomy().size()), m_totals(facts.taxonomy().size())
{
    const Folksonomy folksonomy = readFolksonomy(tablePath, progress);
    const std::vector<std::vector<TagMatch>> matches = matchTags(facts, folksonomy, progress);
    // If there is a class "Glasses", that tag is not the plural of the class "Glass".
    std::unordered_set<const Resources*> stated;
    for (const std::vector<TagMatch>& ofNode : matches) {
        for (const TagMatch& match : ofNode) {
            if (!match.isDerived)
                stated.insert(match.tagged);
        }
    }
    std::vector<int> classCounts(folksonomy.resourceCount);
    for (std::size_t node = 0; node < matches.size(); ++node) {
        progress.checkStop();
        Resources& resources = m_resources[node];
        for (const auto& [tagged, isDerived] : matches[node]) {
            if (!isDerived || !stated.contains(tagged))
                resources.insert(resources.end(), tagged->begin(), tagged->end());
        }
        std::ranges::sort(resources);
        resources.erase(std::unique(resources.begin(), resources.end()), resources.end());
        for (const Folksonomy::Resource resource : resources)
            ++classCounts[resource];
    }
    for (std::size_t node = 0; node < matches.size(); ++node) {
        for (const Folksonomy::Resource resource : m_resources[node])
            m_totals[node] += classCounts[resource];
    }
}

std::vector<PairFeature> TagEvidence::features()
{
    return {{"tag-cooccurrence", Tr::tr("Tagged together"), true, PairFeature::Speaks::Against}};
}

int TagEvidence::countCommon(ClassPair pair) const
{
    int count = 0;
    forEachCommon(m_resources[pair.left], m_resources[pair.right], [&](auto, auto) { ++count; });
    return count;
}

// |{d : c1, c2 ∈ t(d)}| / (Σ |{d : c1, c ∈ t(d)}| + Σ |{d : c2, c ∈ t(d)}|), with c running over all classes.
void TagEvidence::measure(ClassPair pair, std::span<double> values)
{
    if (m_totals[pair.left] > 0 && m_totals[pair.right] > 0)
        values[0] = countCommon(pair) / static_cast<double>(m_totals[pair.left] + m_totals[pair.right]);
}

QString TagEvidence::statement(std::size_t /*feature*/, double value, ClassPair pair, const Names& names)
{
    const int count = countCommon(pair);
    return (std::isnan(value) ? Tr::tr("“%1” and “%2” are not both used as tags.")
            : count == 0      ? Tr::tr("“%1” and “%2” are both used as tags, but never on the same resource.")
                              : Tr::tr("People tagged %n resource(s) with both “%1” and “%2”.", nullptr, count))
        .arg(names.label(m_facts.classOf(pair.left)), names.label(m_facts.classOf(pair.right)));
}

} // namespace axiomat
