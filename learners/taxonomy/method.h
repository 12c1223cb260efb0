#pragma once

#include "learners/core/experiment.h"
#include "model/review/proposal.h"

#include <limits>

namespace axiomat {

/// A position in TermSet::terms.
using TermIndex = std::uint32_t;

struct IsAEdge {
    TermIndex child;
    TermIndex parent;
    auto operator<=>(const IsAEdge&) const = default;
};

struct LabelledEdge {
    IsAEdge edge;
    bool positive = false; ///< the parent is an ancestor, direct or not
};

/// A class of the ontology, or a term that is not one yet.
struct TermEntry {
    QString label;        ///< as it is shown; it may be a local name in humps
    QStringList synonyms; ///< exact ones
    QString definition;
};

/// What a taxonomy is learned over.
struct TermSet {
    std::vector<TermEntry> terms;
    std::optional<TermIndex> root; ///< above all the others
    std::vector<IsAEdge> known;    ///< the direct edges that the ontology has already; they form no cycle
    /// The terms from here on occur only in training pairs, and are nobody's candidates.
    TermIndex firstOutsider = std::numeric_limits<TermIndex>::max();
};

struct ParentCandidate {
    TermIndex parent;
    double confidence;
};

/// One way of telling which term is a kind of which. Making it reads the evidence. The terms must outlive it.
/// Everything throws Error or Cancelled.
class IsAMethod {
public:
    virtual ~IsAMethod() = default;

    /// The features that ratePairs() draws on, and their values; NaN where one cannot be measured.
    virtual std::vector<FeatureInfo> features() const = 0;
    virtual std::vector<double> valuesOf(IsAEdge edge) const = 0;
    /// For each test pair, the confidence that the child is a kind of the parent, directly or not; 0.5 or more means
    /// yes. With training pairs it learns from those alone. Several threads may call it at once.
    virtual std::vector<double> ratePairs(std::span<const LabelledEdge> training, std::span<const IsAEdge> test,
                                          const Progress& progress) const = 0;

    /// For each of the children, a few terms that may be its direct parent, best first, however weak they are. None is
    /// known to be above or below it already. Together they may still form cycles and shortcuts.
    virtual std::vector<std::vector<ParentCandidate>> rankParents(std::span<const TermIndex> children,
                                                                  std::span<const LabelledEdge> training,
                                                                  const Progress& progress) = 0;
    /// Sets `confidence`, `calibrated`, `evidence`, `measures` and `passages` for an edge that rankParents() gave.
    virtual void explain(IsAEdge edge, Proposal& proposal) const = 0;

    /// The confidence from which a term's best candidate is worth proposing; and from which a further one is.
    virtual double leastConfidence() const = 0;
    virtual double leastFurtherConfidence() const = 0;
};

} // namespace axiomat
