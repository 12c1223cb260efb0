#pragma once

#include "model/rdf/changeset.h"
#include "model/rdf/terms.h"

namespace axiomat {

// Blank nodes have no identity but their surroundings. Both functions take sorted, distinct triples, and tell nodes
// apart by hashing what lies within six steps of them, which is linear in the number of triples.

/// For each term id, a hash of a blank node's surroundings or of another term's text. It does not depend on ids.
std::vector<std::uint64_t> structureHashes(const Terms& terms, const std::vector<Triple>& triples);

/// What turns `before` into `after`, whatever their blank nodes are called. Triples that are connected through blank
/// nodes come or go together. Empty for the same graph.
ChangeSet differenceUpToBlanks(const Terms& terms, const std::vector<Triple>& before, const std::vector<Triple>& after);

} // namespace axiomat
