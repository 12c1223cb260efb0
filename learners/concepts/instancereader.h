#pragma once

#include "learners/concepts/instancedata.h"
#include "model/base/error.h"

namespace axiomat {

struct InstanceReading {
    InstanceData data;
    std::vector<Diagnostic> diagnostics; ///< names each ABox that was skipped
    QString digest;                      ///< of the ABoxes; empty without any
};

/// The individuals of an ontology, its imports and some ABoxes: files in any syntax, one a document, and folders of
/// them. Classes and properties need no declaration. The ABoxes' terms join the ontology's table, so ids agree.
/// Throws Error for a path that does not exist, and if paths are given but no ABox can be read.
InstanceReading readInstances(const OntologyPtr& ontology, const QStringList& aboxes = {},
                              const Progress& progress = {});

} // namespace axiomat
