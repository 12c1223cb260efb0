#pragma once

#include "model/annotation/gold.h"

namespace axiomat {

/// A figure, or why there is none.
struct Coefficient {
    std::optional<double> value;
    QString whyUndefined; ///< a sentence; empty if there is a value
};

/// How far annotators agree. Items with a single vote say nothing about that, and count nowhere here.
struct Agreement {
    int items = 0;
    int votes = 0;
    Coefficient mean;  ///< the share of an item's votes that its commonest answer has, averaged
    Coefficient kappa; ///< Fleiss', for any numbers of raters
    Coefficient alpha; ///< Krippendorff's, for nominal data
};

/// `counts` has a row for each item, with its number of votes in each category.
Agreement agreementOf(const std::vector<std::vector<int>>& counts);
/// With yes, no and unknown as the categories. Rulings do not count.
Agreement agreementOf(const std::vector<PairVotes>& pairs);

/// Whether two classes have an asserted parent in common, or are both at the top.
bool areSiblings(const Ontology& ontology, TermId first, TermId second);

} // namespace axiomat
