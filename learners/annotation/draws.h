#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <unordered_map>
#include <vector>

namespace axiomat {

/// The numbers below `count` in a random order, at a cost that follows how many are drawn. The standard fixes the
/// engine's output but not its distributions, so this uses none, and draws the same on every machine.
class Draws {
public:
    Draws(std::uint64_t count, std::mt19937_64& engine) : m_left(count), m_engine(engine) {}

    /// None when all are drawn.
    std::optional<std::uint64_t> next()
    {
        if (m_left == 0)
            return std::nullopt;
        // Fisher and Yates, on an array of which only the moved cells are kept. The bias is under count / 2^64.
        const std::uint64_t position = m_engine() % m_left;
        const std::uint64_t drawn = at(position);
        const std::uint64_t last = at(--m_left);
        m_moved[position] = last;
        return drawn;
    }

private:
    std::uint64_t at(std::uint64_t position) const
    {
        const auto moved = m_moved.find(position);
        return moved == m_moved.end() ? position : moved->second;
    }

    std::uint64_t m_left;
    std::mt19937_64& m_engine;
    std::unordered_map<std::uint64_t, std::uint64_t> m_moved;
};

template <typename Item>
std::vector<Item> shuffled(std::vector<Item> items, std::mt19937_64& engine)
{
    std::vector<Item> result;
    result.reserve(items.size());
    for (Draws draws(items.size(), engine); const auto index = draws.next();)
        result.push_back(std::move(items[*index]));
    return result;
}

} // namespace axiomat
