#include "learners/disjointness/evidence/learnedtaxonomy.h"

#include "learners/disjointness/evidence/sortedlists.h"
#include "learners/ml/adtree.h"

namespace axiomat {

LearnedTaxonomy::LearnedTaxonomy(const TextFindings& findings, Taxonomy::Node nodeCount)
{
    std::unordered_map<std::uint64_t, int> matches;
    for (const DocumentFindings& document : findings.documents) {
        for (const DocumentFindings::Claim& claim : document.claims)
            ++matches[claim.hyponym];
    }
    std::map<std::tuple<Kind, Taxonomy::Node, std::uint64_t>, Link> links;
    for (const DocumentFindings& document : findings.documents) {
        for (const DocumentFindings::Claim& claim : document.claims) {
            const auto count = [&](auto& into, const auto& key) {
                into.try_emplace(key, Link{claim.hyponym, 0, claim.quotation}).first->second.rating +=
                    1.0 / (matches[claim.hyponym] + 1);
            };
            for (const Taxonomy::Node upper : claim.hypernymNodes) {
                // "Wolves and other wild wolves" would make a class its own subclass.
                if (std::ranges::count(claim.hyponymNodes, upper) > 0)
                    continue;
                count(links, std::tuple(claim.isInstance ? Instances : Subclasses, upper, claim.hyponym));
                for (const Taxonomy::Node lower : claim.hyponymNodes)
                    count(m_subsumptions, ClassPair{lower, upper});
            }
        }
    }
    m_below.fill(std::vector<Below>(nodeCount));
    for (const auto& [key, link] : links) {
        Below& below = m_below[std::get<Kind>(key)][std::get<1>(key)];
        below.links.push_back(link);
        below.ratingSum += link.rating;
    }
}

// Σ r(c, c1) · r(c, c2) over the common c, divided by Σ r(c, c1) + Σ r(c, c2) over all.
double LearnedTaxonomy::overlap(ClassPair pair, Kind kind) const
{
    const Below& left = m_below[kind][pair.left];
    const Below& right = m_below[kind][pair.right];
    if (left.links.empty() || right.links.empty())
        return missingValue;
    double shared = 0;
    forEachCommon(
        left.links, right.links, [&](const Link& a, const Link& b) { shared += a.rating * b.rating; }, &Link::hyponym);
    return shared / (left.ratingSum + right.ratingSum);
}

LearnedTaxonomy::Common LearnedTaxonomy::commonTo(ClassPair pair, Kind kind) const
{
    Common common;
    const auto note = [&](const Link& a, const Link& b) {
        if (common.count++ == 0 || a.rating * b.rating > common.best[0]->rating * common.best[1]->rating)
            common.best = {&a, &b};
    };
    forEachCommon(m_below[kind][pair.left].links, m_below[kind][pair.right].links, note, &Link::hyponym);
    return common;
}

std::pair<Taxonomy::Node, const LearnedTaxonomy::Link*> LearnedTaxonomy::subsumption(ClassPair pair) const
{
    std::pair<Taxonomy::Node, const Link*> best{pair.left, nullptr};
    for (const ClassPair direction : {pair, ClassPair{pair.right, pair.left}}) {
        const auto found = m_subsumptions.find(direction);
        if (found != m_subsumptions.end() && (!best.second || found->second.rating > best.second->rating))
            best = {direction.left, &found->second};
    }
    return best;
}

} // namespace axiomat
