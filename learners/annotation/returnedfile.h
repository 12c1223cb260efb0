#pragma once

#include "learners/annotation/returns.h"

namespace axiomat {

class ClassFinder;

/// The answers in a packet or a table, before they are merged.
struct ReturnedFile {
    /// With noTerm for a class that the ontology lacks. One without a date has that of the file.
    std::vector<PairAnnotation> answers;
    int unanswered = 0;
    bool isTable = false;
    QString whyForeign; ///< empty if it belongs to the ontology
};

/// Throws Error or Cancelled.
ReturnedFile readReturnedFile(const Ontology& ontology, ClassFinder& finder, const QString& path,
                              const TableDefaults& defaults, const Progress& progress);

/// Whether two answers in one slot say the same, whenever they were given.
bool saysTheSame(const PairAnnotation& left, const PairAnnotation& right);

} // namespace axiomat
