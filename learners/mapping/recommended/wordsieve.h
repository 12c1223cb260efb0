#pragma once

#include <bitset>
#include <cstdint>

namespace axiomat::matching {

/// A set of words in one cache line. It may hold words that were never added, so it only saves looking.
class WordSieve {
public:
    void add(std::uint32_t word) { m_bits[word % size] = true; }
    bool mayHave(std::uint32_t word) const { return m_bits[word % size]; }
    bool mayMeet(const WordSieve& other) const { return (m_bits & other.m_bits).any(); }

private:
    static constexpr std::size_t size = 512;
    std::bitset<size> m_bits;
};

} // namespace axiomat::matching
