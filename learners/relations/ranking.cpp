#include "learners/relations/ranking.h"

#include "learners/relations/features.h"
#include "model/base/tr.h"

#include <algorithm>
#include <mutex>

namespace axiomat::relations {

namespace {

/// Keeps the best pairs that any threads offer, in memory that follows the limit.
class Shortlist {
public:
    explicit Shortlist(const Selection& selection) : m_selection(selection) {}

    void offer(RankedPair pair)
    {
        if (pair.confidence < m_selection.minConfidence || !m_selection.isOpen(pair.concepts))
            return;
        const std::scoped_lock lock(m_mutex);
        ++m_ranking.qualified;
        m_ranking.pairs.push_back(std::move(pair));
        if (m_ranking.pairs.size() > 2 * m_selection.limit)
            trim();
    }

    Ranking take()
    {
        trim();
        return std::move(m_ranking);
    }

private:
    void trim()
    {
        std::ranges::sort(m_ranking.pairs, [](const RankedPair& left, const RankedPair& right) {
            return std::tie(right.confidence, right.count, left.concepts) <
                   std::tie(left.confidence, left.count, right.concepts);
        });
        m_ranking.pairs.resize(std::min(m_ranking.pairs.size(), m_selection.limit));
    }

    const Selection& m_selection;
    std::mutex m_mutex;
    Ranking m_ranking;
};

} // namespace

Ranking rankByModel(const MentionIndex& index, const Model& model, const Selection& selection, const Progress& progress)
{
    Shortlist shortlist(selection);
    const auto rate = [&](const MetPair& pair) {
        if (std::ssize(pair.meetings) >= selection.minCount)
            shortlist.offer({pair.concepts, model.probability(scaled(featuresOf(index, pair))), pair.meetings.size()});
    };
    forEachMetPair(index, rate, progress);
    return shortlist.take();
}

Ranking rankByRules(const MentionIndex& index, const RuleOptions& options, const Selection& selection,
                    const Progress& progress)
{
    progress.report(Tr::tr("Mining association rules"));
    std::vector<Itemset> transactions;
    std::ranges::transform(index.windows(), std::back_inserter(transactions), &MentionIndex::Window::concepts);
    const FrequentItemsets itemsets = frequentItemsets(
        transactions, std::max(selection.minCount, countForSupport(options.minSupport, transactions.size())),
        options.maxItemset, progress);

    Shortlist shortlist(selection);
    for (const auto& [concepts, rule] : uniquePairs(itemsets, options.measure, options.threshold, progress)) {
        progress.checkStop();
        const std::size_t count = meetingsOf(index, concepts).meetings.size();
        const double odds = options.measure == RuleMeasure::Lift ? rule.value : 10 * rule.value;
        if (count > 0 && !isTaxonomic(index.taxonomy(), concepts))
            shortlist.offer({concepts, odds / (1 + odds), count, rule});
    }
    return shortlist.take();
}

} // namespace axiomat::relations
