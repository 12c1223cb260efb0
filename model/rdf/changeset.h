#pragma once

#include "model/rdf/vocabulary.h"

#include <algorithm>
#include <compare>
#include <vector>

namespace axiomat {

struct Triple {
    TermId subject = noTerm;
    TermId predicate = noTerm;
    TermId object = noTerm;

    auto operator<=>(const Triple&) const = default;
};

template <typename Item>
void sortUnique(std::vector<Item>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Set operations on sorted triples.
std::vector<Triple> united(const std::vector<Triple>& left, const std::vector<Triple>& right);
std::vector<Triple> without(const std::vector<Triple>& all, const std::vector<Triple>& excluded);

/// The only way to edit. Both lists are sorted, and hold only triples that really come or go, so that the inverse
/// restores exactly what was there. Graph::effectOf() makes one.
struct ChangeSet {
    std::vector<Triple> added;
    std::vector<Triple> removed;

    bool empty() const { return added.empty() && removed.empty(); }
    ChangeSet inverted() const { return {removed, added}; }
    /// The net effect of this change and then `next`.
    ChangeSet followedBy(const ChangeSet& next) const;
    bool operator==(const ChangeSet&) const = default;
};

} // namespace axiomat
