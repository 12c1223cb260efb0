#pragma once

#include "learners/mapping/recommended/namecomparer.h"

namespace axiomat::matching {

/// Pairs that are taken to be equivalent, one to one.
class Alignment {
public:
    Alignment(Index sources, Index targets) : m_targetOf(sources), m_sourceOf(targets) {}

    std::optional<Index> targetOf(Index source) const { return m_targetOf[source]; }
    std::optional<Index> sourceOf(Index target) const { return m_sourceOf[target]; }
    bool areFree(IndexPair pair) const { return !m_targetOf[pair.source] && !m_sourceOf[pair.target]; }

    /// An entity that has a partner keeps it.
    void add(IndexPair pair)
    {
        m_targetOf[pair.source] = m_targetOf[pair.source].value_or(pair.target);
        m_sourceOf[pair.target] = m_sourceOf[pair.target].value_or(pair.source);
    }

private:
    std::vector<std::optional<Index>> m_targetOf;
    std::vector<std::optional<Index>> m_sourceOf;
};

} // namespace axiomat::matching
