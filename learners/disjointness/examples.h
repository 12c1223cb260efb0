#pragma once

#include "learners/disjointness/features.h"

namespace axiomat {

/// What the label - means in a table of examples.
enum class Labelling {
    Closed,  ///< the ontology's authors did not make the pair disjoint
    Sure,    ///< the pair is known to overlap
    Hidden,  ///< it is known to overlap, but the ontology given with it does not show that
    Partial, ///< as Closed, after some of the disjoint siblings were stated in the ontology
};

struct LabelledPair {
    std::vector<double> values;
    Fork fork;
    bool disjoint = false;
    std::optional<double> certain; ///< the confidence, where the ontology leaves no doubt
};

struct ExampleTable {
    QString ontology; ///< the name of its folder
    Labelling labelling = Labelling::Closed;
    std::vector<LabelledPair> pairs;
    QStringList files;
};

/// Throws Error with the line of an unknown class.
std::vector<LabelledPair> measurePairs(PairFeatures& features, const PairTable& table, const Progress& progress);

/// The tables in the subfolders of `folder`, by name, with their pairs measured; each closed one is followed by a
/// partial one. The subfolder "documents" and the table "tags.tsv" serve all as evidence. Throws Error.
std::vector<ExampleTable> readExamples(const QString& folder, const Progress& progress);

} // namespace axiomat
