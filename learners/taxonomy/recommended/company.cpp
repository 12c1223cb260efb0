#include "learners/taxonomy/recommended/company.h"

#include <algorithm>
#include <cmath>

namespace axiomat::isa {

namespace {

constexpr std::size_t nearestAsked = 10;
constexpr std::size_t favouritesKept = 3;
constexpr double leastBelief = 0.2;

} // namespace

Company::Company(const Clues& clues, Beliefs beliefs)
    : m_clues(clues), m_beliefs(std::move(beliefs)), m_namesakesOf(m_beliefs.size())
{
    for (TermIndex child = 0; child < m_beliefs.size(); ++child) {
        for (const Stem mark : marksOf(child)) {
            Namesakes& namesakes = m_namesakes[mark];
            m_namesakesOf[child].push_back(&namesakes);
            namesakes.count += !m_beliefs[child].empty();
            for (const auto& [parent, belief] : m_beliefs[child])
                namesakes.byParent[parent] += static_cast<float>(belief);
        }
        for (const auto& [parent, belief] : m_beliefs[child]) {
            Family& family = m_families[parent];
            family.size += static_cast<float>(belief);
            family.certainSize += static_cast<float>(belief * belief);
            if (clues.isOn(LikeChildren))
                addScaled(family.sum, clues.text()->points()[child], static_cast<float>(belief));
        }
    }
    for (auto& [mark, namesakes] : m_namesakes) {
        std::vector<std::pair<float, TermIndex>> ranked;
        for (const auto& [parent, mass] : namesakes.byParent)
            ranked.emplace_back(-mass, parent);
        std::ranges::sort(ranked);
        for (const auto& [negated, parent] : std::span(ranked).first(std::min(ranked.size(), favouritesKept)))
            namesakes.favourites.push_back(parent);
    }
}

std::vector<Stem> Company::marksOf(TermIndex term) const
{
    const TermNames& names = m_clues.names();
    std::vector<Stem> marks = names.stemsOf(names[term].words);
    // The last letters of the head catch compounds and endings, such as "-wurst" and "-ology".
    if (!names[term].words.empty()) {
        const std::string& head = names.text(names[term].head());
        marks.push_back(stemOf('-' + head.substr(head.size() - std::min<std::size_t>(head.size(), 5))));
    }
    return marks;
}

float Company::beliefIn(IsAEdge edge) const
{
    const auto found = std::ranges::find(m_beliefs[edge.child], edge.parent, &ParentCandidate::parent);
    return found == m_beliefs[edge.child].end() ? 0 : static_cast<float>(found->confidence);
}

std::span<const TermIndex> Company::nearestTo(TermIndex child) const
{
    if (!m_clues.isOn(NeighboursParent))
        return {};
    const std::span all(m_clues.text()->neighboursOf(child));
    return all.first(std::min(all.size(), nearestAsked));
}

std::vector<TermIndex> Company::candidatesFor(TermIndex child) const
{
    std::vector<TermIndex> terms;
    if (!m_clues.isOn(Popular))
        return terms;
    for (const TermIndex neighbour : nearestTo(child)) {
        for (const auto& [parent, belief] : m_beliefs[neighbour]) {
            if (belief >= leastBelief)
                terms.push_back(parent);
        }
    }
    // A term's own parents must not come back to it.
    for (const Namesakes* namesakes : m_namesakesOf[child]) {
        std::ranges::copy_if(namesakes->favourites, std::back_inserter(terms), [&](TermIndex parent) {
            return namesakes->byParent.at(parent) - beliefIn({child, parent}) >= leastBelief;
        });
    }
    return terms;
}

void Company::measure(IsAEdge edge, Values& values) const
{
    if (!m_clues.isOn(Popular))
        return;
    if (values[Root] > 0) {
        const auto own = m_families.find(edge.child);
        values[RootOfHub] += own == m_families.end() ? 0 : std::log1p(own->second.size);
        return;
    }
    values[ParentsParent] = -beliefIn({edge.parent, edge.child});
    const auto found = m_families.find(edge.parent);
    if (found == m_families.end())
        return;
    const Family& family = found->second;
    const float own = beliefIn(edge);
    values[Popular] = std::log1p(std::max(0.F, family.certainSize - own * own) / 0.2F) / 2;
    for (const Namesakes* namesakes : m_namesakesOf[edge.child]) {
        if (const auto mass = namesakes->byParent.find(edge.parent); mass != namesakes->byParent.end()) {
            const float others = namesakes->count - !m_beliefs[edge.child].empty();
            values[NamesakesParent] = std::max(values[NamesakesParent], 2 * (mass->second - own) / (others + 1));
        }
    }
    if (!m_clues.isOn(LikeChildren))
        return;
    const std::vector<Embedding>& points = m_clues.text()->points();
    const Embedding& point = points[edge.child];
    values[LikeChildren] = 2 * (dot(family.sum, point) - own * dot(point, point)) / (family.size - own + 1);
    float votes = 0, voters = 0.1F;
    for (const TermIndex neighbour : nearestTo(edge.child)) {
        const float nearness = std::pow(dot(point, points[neighbour]), 2.F);
        votes += nearness * beliefIn({neighbour, edge.parent});
        voters += m_beliefs[neighbour].empty() ? 0 : nearness;
    }
    values[NeighboursParent] = 2 * std::sqrt(votes / voters);
}

} // namespace axiomat::isa
