#pragma once

#include "learners/handover/exported.h"

namespace axiomat {

/// A web page on all decisions, and on each learner's first proposals in `open`. It needs no other file and no script.
/// `path` is the ontology's. Throws Error if there is nothing to report.
Exported reviewReport(const Ontology& ontology, const QStringList& languages, const QString& path,
                      const SharedProposals& open, const Progress& progress);

} // namespace axiomat
