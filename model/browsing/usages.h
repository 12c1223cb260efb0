#pragma once

#include "model/base/collation.h"
#include "model/owl/rendering.h"

namespace axiomat {

/// Axioms of one construct, in the alphabetical order of their subjects.
struct UsageGroup {
    Construct construct;
    /// Whether they describe the entity itself, rather than something else in terms of it.
    bool isOwn;
    std::vector<Axiom> axioms;

    QString title() const;
};

/// Every axiom that mentions an entity, at any depth, as a datatype or in its annotations; each once. The groups that
/// describe the entity come first. It scans the graph once, and otherwise costs as much as it finds.
std::vector<UsageGroup> usagesOf(const Names& names, const Collation& collation, TermId entity,
                                 const Progress& progress);

/// An axiom on one line, followed by those of its annotations that mention the entity.
std::vector<Token> usageTokens(const Names& names, const Axiom& axiom, TermId entity);
QString usageText(const Names& names, const Axiom& axiom, TermId entity);

} // namespace axiomat
