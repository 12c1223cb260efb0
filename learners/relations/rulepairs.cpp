#include "learners/relations/rulepairs.h"

#include <algorithm>

namespace axiomat {

std::vector<ItemPair> pairsOf(const AssociationRule& rule)
{
    std::vector<ItemPair> pairs;
    for (const Item antecedent : rule.antecedent) {
        for (const Item consequent : rule.consequent)
            pairs.emplace_back(std::minmax(antecedent, consequent));
    }
    return pairs;
}

std::map<ItemPair, AssociationRule> uniquePairs(const FrequentItemsets& itemsets, RuleMeasure measure, double least,
                                                const Progress& progress)
{
    std::map<ItemPair, AssociationRule> best;
    const auto keep = [&](const AssociationRule& rule) {
        for (const ItemPair& pair : pairsOf(rule)) {
            AssociationRule& kept = best[pair];
            if (std::pair(isDirect(rule), rule.value) > std::pair(isDirect(kept), kept.value))
                kept = rule;
        }
    };
    forEachRule(itemsets, measure, least, keep, progress);
    return best;
}

} // namespace axiomat
