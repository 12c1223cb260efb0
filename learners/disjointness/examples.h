#pragma once

#include "learners/ml/adtree.h"

#include <optional>

namespace axiomat {

/// What the label - means in a table of examples.
enum class Labelling {
    Closed, ///< the ontology's authors did not make the pair disjoint
    Sure,   ///< the pair is known to overlap
    Hidden, ///< it is known to overlap, but the ontology given with it does not show that
};

struct LabelledPair {
    std::vector<double> features;
    bool disjoint = false;
    std::optional<double> certain; ///< the confidence, where the ontology leaves no doubt
};

struct ExampleTable {
    QString ontology; ///< the name of its folder
    Labelling labelling;
    std::vector<LabelledPair> pairs;
    QStringList files;
};

/// The tables in the subfolders of `folder`, by name, with their pairs measured. Throws Error.
std::vector<ExampleTable> readExamples(const QString& folder, const Progress& progress);

} // namespace axiomat
