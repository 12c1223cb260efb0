#include "learners/mapping/setnetwork.h"

#include <algorithm>

namespace axiomat {

SetNetwork::SetNetwork() : m_sets(2) {}

SetNetwork::Set SetNetwork::add()
{
    const auto set = static_cast<Set>(m_sets.size());
    m_sets.emplace_back();
    include(set, everything);
    return set;
}

SetNetwork::Set SetNetwork::addUnion(std::vector<Set> members)
{
    const Set set = add();
    for (const Set member : members) {
        include(member, set);
        m_sets[member].unions.push_back(set);
    }
    m_sets[set].members = std::move(members);
    return set;
}

void SetNetwork::include(Set lower, Set upper)
{
    m_sets[upper].lower.push_back(lower);
}

void SetNetwork::makeDisjoint(std::span<const Set> sets)
{
    const std::uint32_t list = m_listCount++;
    for (const Set set : sets) {
        std::vector<std::uint32_t>& lists = m_sets[set].lists;
        if (!lists.empty() && lists.back() == list)
            include(set, nothing);
        else
            lists.push_back(list);
    }
}

void SetNetwork::makeDepend(Set dependent, Set needed)
{
    m_sets[needed].dependents.push_back(dependent);
}

void SetNetwork::settle()
{
    spread({{nothing, nothing}}, nullptr);
    for (Set set = 0; set < m_sets.size(); ++set) {
        if (!m_sets[set].lists.empty())
            spread({{set, set}}, nullptr);
    }
}

bool SetNetwork::tryToInclude(std::span<const Inclusion> inclusions)
{
    std::vector<Inclusion> pending;
    for (const auto& [lower, upper] : inclusions) {
        include(lower, upper);
        if (m_sets[upper].isEmpty)
            pending.push_back({lower, nothing});
        for (const Set mark : m_sets[upper].marks)
            pending.push_back({lower, mark});
    }
    std::vector<Set> trail;
    if (spread(std::move(pending), &trail))
        return true;
    for (const Set set : trail)
        m_sets[set].marks.pop_back();
    for (const Inclusion& inclusion : inclusions)
        m_sets[inclusion.upper].lower.pop_back();
    return false;
}

bool SetNetwork::areDisjoint(Set left, Set right) const
{
    const auto [fewer, more] =
        std::minmax({&m_sets[left].lists, &m_sets[right].lists},
                    [](const auto* one, const auto* other) { return one->size() < other->size(); });
    const std::vector<std::uint32_t>& searched = *more;
    return std::ranges::any_of(*fewer, [&](std::uint32_t list) { return std::ranges::binary_search(searched, list); });
}

bool SetNetwork::hasMark(Set set, Set mark) const
{
    return m_sets[set].isEmpty || std::ranges::find(m_sets[set].marks, mark) != m_sets[set].marks.end();
}

bool SetNetwork::spread(std::vector<Inclusion> pending, std::vector<Set>* trail)
{
    while (!pending.empty()) {
        const Set set = pending.back().lower;
        Set mark = pending.back().upper;
        pending.pop_back();
        if (hasMark(set, mark))
            continue;
        Entry& entry = m_sets[set];
        if (mark == nothing || std::ranges::any_of(entry.marks, [&](Set held) { return areDisjoint(held, mark); })) {
            if (trail)
                return false;
            entry.isEmpty = true;
            mark = nothing;
            for (const Set dependent : entry.dependents)
                pending.push_back({dependent, nothing});
        } else {
            entry.marks.push_back(mark);
            if (trail)
                trail->push_back(set);
        }
        for (const Set lower : entry.lower)
            pending.push_back({lower, mark});
        for (const Set whole : entry.unions) {
            if (std::ranges::all_of(m_sets[whole].members, [&](Set member) { return hasMark(member, mark); }))
                pending.push_back({whole, mark});
        }
    }
    return true;
}

} // namespace axiomat
