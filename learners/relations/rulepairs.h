#pragma once

#include "learners/ml/itemsets.h"

namespace axiomat {

/// The smaller item first.
using ItemPair = std::pair<Item, Item>;

/// Each antecedent with each consequent: figure 3 of Wong et al.
std::vector<ItemPair> pairsOf(const AssociationRule& rule);

/// Each pair once, with its best rule of two items or, lacking one, the best larger rule that it derives from
/// (sections 3.3.3 and 3.3.4).
std::map<ItemPair, AssociationRule> uniquePairs(const FrequentItemsets& itemsets, RuleMeasure measure, double least,
                                                const Progress& progress = {});

inline bool isDirect(const AssociationRule& rule)
{
    return rule.antecedent.size() + rule.consequent.size() == 2;
}

} // namespace axiomat
