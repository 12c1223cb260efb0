#pragma once

#include <cstdint>

namespace axiomat {

/// What an entity of the open ontology is to one of another: the same, narrower than it, broader, or close to it.
enum class MatchRelation : std::uint8_t { Equivalent, Narrower, Broader, Close };

} // namespace axiomat
