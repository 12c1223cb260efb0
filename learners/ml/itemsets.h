#pragma once

#include "model/base/progress.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace axiomat {

using Item = std::uint32_t;
/// Ascending, without repeats.
using Itemset = std::vector<Item>;

/// An itemset of n items has 2ⁿ - 2 rules. Mining is refused once all of them together would be more than this.
constexpr qint64 maxCandidateRules = 5'000'000;

struct FrequentItemsets {
    std::map<Itemset, qint64> counts; ///< of the transactions that hold each
    qint64 transactions = 0;
};

/// All itemsets in `minCount` or more transactions: what Apriori finds (Agrawal et al. 1993), by a depth-first search
/// that reads only the transactions that hold a prefix. A `maxSize` of 0 is no limit. Throws Error or Cancelled.
FrequentItemsets frequentItemsets(std::span<const Itemset> transactions, qint64 minCount, std::size_t maxSize = 0,
                                  const Progress& progress = {});

/// The fewest transactions that make up this share of all.
qint64 countForSupport(double support, std::size_t transactions);

enum class RuleMeasure { Lift, Confidence };

struct AssociationRule {
    Itemset antecedent;
    Itemset consequent;
    qint64 count = 0;
    double value = 0; ///< of the measure asked for
};

/// Visits each split of a frequent itemset in two whose measure is `least` or more.
void forEachRule(const FrequentItemsets& itemsets, RuleMeasure measure, double least,
                 const std::function<void(const AssociationRule&)>& visit, const Progress& progress = {});

/// How many of all transactions hold one thing, another, and both.
struct Contingency {
    double both = 0;
    double first = 0;
    double second = 0;
    double all = 0;

    double support() const { return both / all; }
    /// Of the rule first ⇒ second.
    double confidence() const { return both / first; }
    double higherConfidence() const { return both / std::min(first, second); }
    double lift() const { return both * all / (first * second); }
    /// Dunning's G², negative if they meet less often than by chance.
    double logLikelihood() const;
};

} // namespace axiomat
