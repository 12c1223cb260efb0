#pragma once

#include "model/base/progress.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace axiomat {

/// A point of a space in which things that are used alike lie close together. Its length is 1, or 0 if nothing is
/// known.
using Embedding = std::array<float, 96>;

/// The contexts in which something was seen, each as often as it was.
using Contexts = std::vector<std::uint16_t>;

/// Positive pointwise mutual information, reduced by a randomised singular value decomposition (Halko, Martinsson and
/// Tropp 2011). `totals` says how often each context occurs at all.
std::vector<Embedding> embed(std::span<const Contexts> things, std::span<const std::int64_t> totals,
                             const Progress& progress);

float dot(const Embedding& left, const Embedding& right);
void addScaled(Embedding& sum, const Embedding& part, float factor);
void normalise(Embedding& point);

} // namespace axiomat
