#pragma once

// The reasoner's state is copied for every "what if". These containers make a copy cost little, and share whatever
// the copy does not change.

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

namespace axiomat::calculus {

/// A vector in chunks, each of which is copied when it is first written. Threads may edit different chunks at once.
template <typename Item>
class SharedVector {
public:
    static constexpr std::size_t chunkSize = 64;

    SharedVector() = default;
    SharedVector(const SharedVector& other) : m_chunks(other.m_chunks), m_owned(m_chunks.size()), m_size(other.m_size)
    {
    }
    SharedVector(SharedVector&&) noexcept = default;

    std::size_t size() const { return m_size; }
    const Item& operator[](std::size_t index) const { return (*m_chunks[index / chunkSize])[index % chunkSize]; }

    Item& edit(std::size_t index)
    {
        std::shared_ptr<Chunk>& chunk = m_chunks[index / chunkSize];
        if (!wasEdited(index)) {
            chunk = std::make_shared<Chunk>(*chunk);
            m_owned[index / chunkSize] = true;
        }
        return (*chunk)[index % chunkSize];
    }

    /// False if the item is surely as it was when this copy was made.
    bool wasEdited(std::size_t index) const { return m_owned[index / chunkSize] != 0; }

    void growTo(std::size_t size)
    {
        for (m_size = size; m_chunks.size() * chunkSize < size; m_owned.push_back(true))
            m_chunks.push_back(std::make_shared<Chunk>());
    }

    Item& append()
    {
        growTo(m_size + 1);
        return edit(m_size - 1);
    }

private:
    using Chunk = std::array<Item, chunkSize>;
    std::vector<std::shared_ptr<Chunk>> m_chunks;
    std::vector<char> m_owned;
    std::size_t m_size = 0;
};

/// Numbers keys. Copies share what was there at the last freeze().
template <typename Key>
class Numbering {
public:
    const std::uint32_t* find(const Key& key) const
    {
        for (const Map* map : {m_frozen.get(), &m_recent}) {
            if (const auto found = map->find(key); found != map->end())
                return &found->second;
        }
        return nullptr;
    }

    void add(Key key, std::uint32_t number) { m_recent.emplace(std::move(key), number); }

    void freeze()
    {
        m_recent.insert(m_frozen->begin(), m_frozen->end());
        m_frozen = std::make_shared<Map>(std::exchange(m_recent, {}));
    }

private:
    using Map = std::unordered_map<Key, std::uint32_t>;
    std::shared_ptr<const Map> m_frozen = std::make_shared<Map>();
    Map m_recent;
};

/// A hash set of integers in one array.
template <typename Id>
class IdSet {
public:
    std::size_t size() const { return m_size; }
    bool contains(Id id) const { return m_size > 0 && m_slots[slotOf(id)] == id; }

    bool insert(Id id)
    {
        if (contains(id))
            return false;
        if (4 * (m_size + 1) > 3 * m_slots.size()) {
            const std::size_t least = sizeof(Id) == 4 ? 16 : 4;
            for (const Id old : std::exchange(m_slots, std::vector<Id>(std::max(least, 2 * m_slots.size()), vacant))) {
                if (old != vacant)
                    m_slots[slotOf(old)] = old;
            }
        }
        m_slots[slotOf(id)] = id;
        ++m_size;
        return true;
    }

    /// The set must not change meanwhile.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (const Id id : m_slots) {
            if (id != vacant)
                visit(id);
        }
    }

private:
    static constexpr Id vacant = ~Id();

    std::size_t slotOf(Id id) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = ((id ^ (std::uint64_t{id} >> 29)) * 0x9e3779b97f4a7c15 >> 32) & mask;
        while (m_slots[slot] != id && m_slots[slot] != vacant)
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Id> m_slots;
    std::size_t m_size = 0;
};

} // namespace axiomat::calculus
