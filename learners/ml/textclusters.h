#pragma once

#include "learners/ml/wordbag.h"

#include <span>

namespace axiomat {

/// Which of two clusters each text falls to, by spherical k-means over TF-IDF: the best of several seeded starts.
std::vector<bool> splitInTwo(std::span<const WordBag* const> texts, std::uint32_t seed);

} // namespace axiomat
