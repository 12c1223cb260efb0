#pragma once

#include "learners/relations/meetings.h"
#include "learners/relations/model.h"

namespace axiomat::relations {

struct RankedPair {
    ItemPair concepts;
    double confidence = 0;
    std::size_t count = 0;
    AssociationRule rule; ///< under the paper's method only
};

struct Selection {
    std::size_t limit = 0;
    double minConfidence = 0;
    qint64 minCount = 1;
    /// Called on any thread.
    std::function<bool(ItemPair)> isOpen;
};

struct Ranking {
    std::vector<RankedPair> pairs; ///< best first
    std::size_t qualified = 0;     ///< before the limit
};

struct RuleOptions {
    double minSupport = 0;
    std::size_t maxItemset = 0;
    RuleMeasure measure = RuleMeasure::Lift;
    double threshold = 0;
};

Ranking rankByModel(const MentionIndex& index, const Model& model, const Selection& selection,
                    const Progress& progress);

/// The method of Wong et al. The odds of a pair's confidence are its rule's lift, or ten times its rule's confidence,
/// so that the paper's thresholds lie at about 0.5. Throws Error if there are too many rules.
Ranking rankByRules(const MentionIndex& index, const RuleOptions& options, const Selection& selection,
                    const Progress& progress);

} // namespace axiomat::relations
