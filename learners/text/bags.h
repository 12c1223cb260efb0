#pragma once

#include <cstdint>
#include <vector>

namespace axiomat {

/// Weights by key, sorted by key.
using Bag = std::vector<std::pair<std::uint32_t, float>>;

/// Sums the weights of equal keys, and scales them to a length of 1.
Bag unitBag(Bag entries);
/// A unit bag for each list, in which a key counts once, and the more the fewer lists have it.
std::vector<Bag> rarityBags(std::vector<std::vector<std::uint32_t>> lists);

float cosine(const Bag& left, const Bag& right);
/// The share of the squared weights of `covered` whose keys `other` has too.
float coverage(const Bag& covered, const Bag& other);

} // namespace axiomat
