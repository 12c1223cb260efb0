#pragma once

#include "model/storage/documentfile.h"

namespace axiomat {

/// A file as it was last read or written, and the snapshot that it holds.
struct OntologyFile : DocumentFile {
    OntologyPtr ontology;
    std::vector<Diagnostic> warnings;
    /// For a syntax that is only read: the OWL file beside it that takes the edits, with its own triples alone. They
    /// are part of `ontology` too. Its bytes are empty as long as it does not exist.
    std::shared_ptr<const OntologyFile> companion;
    /// The declarations that the companion only repeats from this file, so that other programs can read it alone.
    std::vector<Triple> repeatedDeclarations;

    /// The file that a save writes.
    const DocumentFile& written() const { return companion ? *companion : *this; }
};

/// Reads a file with its imports. Throws Error with file, line and cause.
OntologyFile openOntology(const QString& path, const Progress& progress = {});

/// Whether the file or its companion now holds other bytes. A file that is gone has nothing to lose, and has not
/// changed.
bool hasChangedOnDisk(const OntologyFile& file);

/// Writes `edited`, a later snapshot of `file.ontology`, into the file. Only the statements concerned change, and
/// without edits nothing is written. Throws Error, leaving the file as it was, also if it changed on disk.
OntologyFile saveOntology(const OntologyFile& file, const OntologyPtr& edited, const Progress& progress = {});

/// Writes `edited` to another path, in the syntax of that path's extension. Throws Error.
OntologyFile saveOntologyAs(const OntologyFile& file, const OntologyPtr& edited, const QString& path,
                            const Progress& progress = {});

/// Writes an ontology that came from no file, in the syntax of the path's extension. Throws Error.
void createOntologyFile(const Ontology& ontology, const QString& path, const Progress& progress = {});

/// Saves what `edit` makes of the file. If another process saves first, it starts again from that version.
void editAndSave(OntologyFile file, const std::function<OntologyPtr(const OntologyPtr&)>& edit,
                 const Progress& progress = {});

} // namespace axiomat
