#include "model/annotation/agreement.h"

#include "model/base/tr.h"
#include "model/review/siblinggroups.h"

#include <numeric>

namespace axiomat {

// Item i has n(i) votes, n(i,c) of them in category c. Of its ordered pairs of votes, the share that agree is
//   P(i) = sum over c of n(i,c) (n(i,c) - 1) / (n(i) (n(i) - 1)).
// Kappa (Fleiss 1971) = (mean P(i) - E) / (1 - E), where E = sum of p(c)², and p(c) is the mean of n(i,c) / n(i),
//   as Gwet (Handbook of Inter-Rater Reliability, 2014) extends it to unequal n(i).
// Alpha (Krippendorff 2011) = 1 - (n - 1) (sum of n(i) (1 - P(i))) / (n² - sum of n(c)²), over all n votes.
Agreement agreementOf(const std::vector<std::vector<int>>& counts)
{
    Agreement agreement;
    double commonest = 0;
    double agreeing = 0;
    double mismatches = 0;
    std::vector<double> shares;
    std::vector<double> totals;
    for (const std::vector<int>& item : counts) {
        const int votes = std::reduce(item.begin(), item.end());
        if (votes < 2)
            continue;
        ++agreement.items;
        agreement.votes += votes;
        shares.resize(std::max(shares.size(), item.size()));
        totals.resize(shares.size());
        const double size = votes;
        double share = 0;
        for (std::size_t category = 0; category < item.size(); ++category) {
            share += item[category] * (item[category] - 1.0) / (size * (size - 1));
            shares[category] += item[category] / size;
            totals[category] += item[category];
        }
        commonest += std::ranges::max(item) / size;
        agreeing += share;
        mismatches += size * (1 - share);
    }
    if (agreement.items == 0) {
        agreement.mean = agreement.kappa = agreement.alpha = {std::nullopt, Tr::tr("No pair has two votes.")};
        return agreement;
    }
    const double items = agreement.items;
    const double votes = agreement.votes;
    agreement.mean = {commonest / items};
    if (std::ranges::max(totals) == votes) {
        agreement.kappa = agreement.alpha = {
            std::nullopt, Tr::tr("All votes are the same, so agreement cannot be told from chance.")};
        return agreement;
    }
    const auto sumOfSquares = [](const std::vector<double>& values) {
        return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    };
    const double chance = sumOfSquares(shares) / (items * items);
    agreement.kappa = {(agreeing / items - chance) / (1 - chance)};
    agreement.alpha = {1 - (votes - 1) * mismatches / (votes * votes - sumOfSquares(totals))};
    return agreement;
}

Agreement agreementOf(const std::vector<PairVotes>& pairs)
{
    std::vector<std::vector<int>> counts;
    counts.reserve(pairs.size());
    for (const PairVotes& pair : pairs)
        counts.push_back({pair.count(Answer::Yes), pair.count(Answer::No), pair.count(Answer::Unknown)});
    return agreementOf(counts);
}

bool areSiblings(const Ontology& ontology, TermId first, TermId second)
{
    const std::vector<TermId> families = familiesOf(ontology, first);
    return std::ranges::find_first_of(families, familiesOf(ontology, second)) != families.end();
}

} // namespace axiomat
