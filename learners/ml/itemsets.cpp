#include "learners/ml/itemsets.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace axiomat {

namespace {

class Miner {
public:
    /// What follows the prefix in each transaction that holds it.
    using Tails = std::vector<std::span<const Item>>;

    Miner(qint64 minCount, std::size_t maxSize, const Progress& progress)
        : m_minCount(minCount), m_maxSize(maxSize), m_progress(progress)
    {
    }

    void extend(const Tails& tails, FrequentItemsets& found)
    {
        m_progress.checkStop();
        std::unordered_map<Item, Tails> tailsAfter;
        for (const std::span<const Item> tail : tails) {
            for (std::size_t position = 0; position < tail.size(); ++position)
                tailsAfter[tail[position]].push_back(tail.subspan(position + 1));
        }
        for (const auto& [item, rests] : tailsAfter) {
            if (std::ssize(rests) < m_minCount)
                continue;
            m_prefix.push_back(item);
            countRules();
            found.counts.emplace(m_prefix, std::ssize(rests));
            if (m_prefix.size() != m_maxSize)
                extend(rests, found);
            m_prefix.pop_back();
        }
    }

private:
    void countRules()
    {
        m_rules += (qint64{1} << m_prefix.size()) - 2;
        if (m_rules > maxCandidateRules)
            throw Error(Tr::tr("The frequent itemsets give more than %L1 rules to test. Raise the least support or "
                               "count, or limit the size of itemsets.")
                            .arg(maxCandidateRules));
    }

    qint64 m_minCount;
    std::size_t m_maxSize;
    const Progress& m_progress;
    Itemset m_prefix;
    qint64 m_rules = 0;
};

} // namespace

FrequentItemsets frequentItemsets(std::span<const Itemset> transactions, qint64 minCount, std::size_t maxSize,
                                  const Progress& progress)
{
    FrequentItemsets found{.transactions = std::ssize(transactions)};
    Miner(minCount, maxSize, progress).extend(Miner::Tails(transactions.begin(), transactions.end()), found);
    return found;
}

qint64 countForSupport(double support, std::size_t transactions)
{
    // 0.07 × 100 is a little more than 7.
    return static_cast<qint64>(std::ceil(support * static_cast<double>(transactions) - 1e-9));
}

void forEachRule(const FrequentItemsets& itemsets, RuleMeasure measure, double least,
                 const std::function<void(const AssociationRule&)>& visit, const Progress& progress)
{
    const auto countOf = [&](const Itemset& items) { return static_cast<double>(itemsets.counts.at(items)); };
    AssociationRule rule;
    for (const auto& [items, count] : itemsets.counts) {
        progress.checkStop();
        rule.count = count;
        for (std::size_t split = 1; split + 1 < std::size_t{1} << items.size(); ++split) {
            rule.antecedent.clear();
            rule.consequent.clear();
            for (std::size_t position = 0; position < items.size(); ++position)
                ((split >> position & 1U) != 0 ? rule.antecedent : rule.consequent).push_back(items[position]);
            const Contingency table{static_cast<double>(count), countOf(rule.antecedent), countOf(rule.consequent),
                                    static_cast<double>(itemsets.transactions)};
            rule.value = measure == RuleMeasure::Lift ? table.lift() : table.confidence();
            if (rule.value >= least)
                visit(rule);
        }
    }
}

double Contingency::logLikelihood() const
{
    const auto cell = [&](double seen, double row, double column) {
        return seen > 0 && row > 0 && column > 0 ? seen * std::log(seen * all / (row * column)) : 0;
    };
    const double sum = cell(both, first, second) + cell(first - both, first, all - second) +
                       cell(second - both, all - first, second) +
                       cell(all - first - second + both, all - first, all - second);
    return lift() < 1 ? -2 * sum : 2 * sum;
}

} // namespace axiomat
