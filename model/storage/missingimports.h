#pragma once

// Supplying the imports that opening did not find. The ontology has them once it is opened again.

#include "model/storage/ontologyfile.h"

#include <QUrl>

namespace axiomat {

struct MissingImport {
    QString iri;
    QUrl address; ///< on the web, by a catalog or else the IRI itself; empty if there is none
};

/// Reads the catalogs for the addresses.
std::vector<MissingImport> missingImportsOf(const OntologyFile& file);

/// Enters the file at `path` in the catalog beside `openedPath`. Throws Error, also if it is no ontology.
void locateImport(const QString& openedPath, const QString& iri, const QString& path, const Progress& progress);

/// Fetches this one address, stores the ontology as a new file in the folder "imports" beside `openedPath`, and enters
/// it in the catalog. Gives its path. Throws Error and Cancelled, and then leaves no file.
QString downloadImport(const QString& openedPath, const MissingImport& import, const Progress& progress);

} // namespace axiomat
