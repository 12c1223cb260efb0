#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/owl/ontology.h"
#include "model/syntax/syntax.h"

namespace axiomat {

/// A file as it was last read or written, and the snapshot that it holds.
struct OntologyFile {
    QString path;
    Syntax syntax = Syntax::RdfXml;
    QByteArray bytes;
    OntologyPtr ontology;
    std::vector<Diagnostic> warnings;
};

/// Reads a file with its imports. Throws Error with file, line and cause.
OntologyFile openOntology(const QString& path, const Progress& progress = {});

/// Writes `edited`, a later snapshot of `file.ontology`, into the file. Only the statements concerned change, and
/// without edits nothing is written. Throws Error, leaving the file as it was, also if it changed on disk.
OntologyFile saveOntology(const OntologyFile& file, const OntologyPtr& edited, const Progress& progress = {});

/// Writes `edited` to another path, in the syntax of that path's extension. Throws Error.
OntologyFile saveOntologyAs(const OntologyFile& file, const OntologyPtr& edited, const QString& path,
                            const Progress& progress = {});

} // namespace axiomat
