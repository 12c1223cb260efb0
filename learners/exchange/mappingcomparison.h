#pragma once

#include "learners/annotation/sheet.h"
#include "learners/exchange/mappingfiles.h"

namespace axiomat {

struct MappingComparison {
    /// For all, classes and properties: counts, precision, recall, F1 and recall+.
    Sheet figures;
    Sheet wrong;
    Sheet missed;
    std::vector<Diagnostic> diagnostics;
};

/// A mapping is right if the reference has its pair with its relation. Rejections do not count, nor do relations that
/// the reference never uses. Recall+ is over the pairs whose labels differ in more than case, spaces and punctuation;
/// it is undefined unless the labels of the other ontology are known. Throws Error.
MappingComparison compareMappings(MappingSet found, const QString& referencePath, const Names& source,
                                  const OtherOntology& target, const Progress& progress);

} // namespace axiomat
