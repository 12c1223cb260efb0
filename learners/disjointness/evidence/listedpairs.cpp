#include "learners/disjointness/evidence/listedpairs.h"

#include "learners/ml/adtree.h"

namespace axiomat {
namespace {

constexpr std::size_t keptQuotations = 3;

} // namespace

ListedPairs::ListedPairs(const TextFindings& findings, Listings listings, Taxonomy::Node nodeCount)
    : m_totals(nodeCount)
{
    for (const DocumentFindings& document : findings.documents) {
        for (const auto& [pair, quotation] : document.*listings) {
            Entry& entry = m_entries[pair];
            ++entry.count;
            ++m_totals[pair.left];
            ++m_totals[pair.right];
            if (entry.quotations.size() < keptQuotations)
                entry.quotations.push_back(quotation);
        }
    }
}

const ListedPairs::Entry& ListedPairs::entryOf(ClassPair pair) const
{
    static const Entry none;
    const auto found = m_entries.find({std::min(pair.left, pair.right), std::max(pair.left, pair.right)});
    return found == m_entries.end() ? none : found->second;
}

// freq(c1, c2) / (Σ freq(c1, cj) + Σ freq(ci, c2))
double ListedPairs::confidence(ClassPair pair) const
{
    if (m_totals[pair.left] == 0 || m_totals[pair.right] == 0)
        return missingValue;
    return entryOf(pair).count / static_cast<double>(m_totals[pair.left] + m_totals[pair.right]);
}

} // namespace axiomat
