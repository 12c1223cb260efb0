#pragma once

#include "learners/handover/exported.h"
#include "widgets/document/document.h"

namespace axiomat {

class Banner;

struct ExportTarget {
    QString title;
    QString ending; ///< of the suggested name, after the ontology's
    QStringList filters;
    QStringList inputs;        ///< files that must not be overwritten, beside the ontology and its imports
    bool isForReading = false; ///< whether to offer opening it
};

/// Runs in a job.
using ExportWriter = std::function<Exported(const Ontology&, const QString& path, const Progress&)>;

/// Asks for a file and writes it in the background. The outcome goes to the banner.
void askWhereToExport(Banner& banner, Document& document, const ExportTarget& target, const ExportWriter& writer);

} // namespace axiomat
