#pragma once

#include "learners/handover/exported.h"

#include <QHash>

namespace axiomat {

/// The proposals of a queue, open or not.
struct KnownProposals {
    SharedProposals proposals;
    QHash<QString, QString> otherOntologies; ///< by the id of a mapping, the path of its other ontology

    /// Those paths, each once.
    QStringList otherPaths() const
    {
        QStringList paths = otherOntologies.values();
        paths.removeDuplicates();
        return paths;
    }
};

} // namespace axiomat
