#pragma once

#include "learners/mapping/paper/collection.h"

#include <set>

namespace axiomat {

/// The exemplars that lines of the form CLASS|DOCUMENT name. The class is of either ontology; the document is a path,
/// a file's name or a title. Throws Error for a line that names none.
std::set<const Exemplar*> exemplarsNamedBy(const ExemplarCollection& collection, const QStringList& lines);

/// The lines after one exemplar of a class has been excluded or taken back.
QStringList withExclusion(const ExemplarCollection& collection, const QStringList& lines, Side side, TermId cls,
                          const Exemplar& exemplar, bool isExcluded);

} // namespace axiomat
