#pragma once

#include "learners/relations/features.h"

#include <QSet>

namespace axiomat::relations {

struct LabelledPair {
    std::vector<double> features; ///< scaled
    Contingency table;
    bool isRelated = false;
    QSet<QString> documents; ///< the names of those in which it meets
};

/// The pairs that meet in one annotated corpus, of the types that its annotators considered.
struct ExampleSet {
    QString name;
    std::vector<LabelledPair> pairs;
    std::size_t relatedCount = 0; ///< those that never meet included
    QSet<QString> documents;
    QStringList files;
};

/// One for each subfolder with a gold.tsv. Throws Error or Cancelled.
std::vector<ExampleSet> readExampleSets(const QString& folder, const Progress& progress);

} // namespace axiomat::relations
