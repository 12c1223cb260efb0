#pragma once

#include "model/base/progress.h"
#include "model/review/subclass.h"

#include <span>

namespace axiomat {

/// The edges that proposals of subclasses state.
std::vector<NamedEdge> edgesOf(std::span<const Proposal> proposals);
/// The asserted edges between classes in use.
std::vector<NamedEdge> edgesOf(const Ontology& ontology);
/// Those of a run file (.json), a table with the columns child and parent (.tsv, .csv, .txt), or an ontology.
/// Throws Error.
std::vector<NamedEdge> readTaxonomy(const QString& path, const Progress& progress);

struct Overlap {
    qint64 found = 0;
    qint64 gold = 0;
    qint64 shared = 0;

    // Each is 0 where it would divide by zero.
    double precision() const { return double(shared) / double(std::max<qint64>(found, 1)); }
    double recall() const { return double(shared) / double(std::max<qint64>(gold, 1)); }
    double f1() const { return 2 * double(shared) / double(std::max<qint64>(found + gold, 1)); }
};

struct TaxonomyComparison {
    Overlap edges;
    Overlap ancestors; ///< the pairs of a term and anything above it
    Overlap terms;     ///< those in any edge

    /// Cells for people, with the headings first.
    std::vector<QStringList> table() const;
};

/// Two ends are the same if their IRIs are, or else the termKey() of their labels. Throws Error if `gold` is empty.
TaxonomyComparison compareTaxonomies(std::span<const NamedEdge> found, std::span<const NamedEdge> gold,
                                     const Progress& progress = {});

} // namespace axiomat
