#pragma once

// One file on disk, without its imports: from bytes to triples and back.

#include "model/syntax/format.h"
#include "model/syntax/syntax.h"

namespace axiomat {

/// A file as it was last read or written.
struct DocumentFile {
    QString path; ///< absolute
    Syntax syntax = Syntax::RdfXml;
    QByteArray bytes;
    /// Our own writer made all of it since it was opened, so later saves write all of it too.
    bool isGenerated = false;
};

struct ReadDocument {
    DocumentFile file;
    Parsed parsed; ///< its warnings name the file
};

/// Unpacks, decodes and parses. Throws Error with file, line and cause.
ReadDocument readDocument(const QString& path, Terms& terms, const Progress& progress);
/// The same for bytes that are, or are to be, at that path.
ReadDocument parseDocument(const QString& path, const QByteArray& bytes, Terms& terms, const Progress& progress);

/// What `file`, which holds `before`, becomes when it holds `after` and lies at `path`. Only the statements concerned
/// change. None if the result would not read back as `after`. Writes nothing. Throws Error.
std::optional<DocumentFile> patchedDocument(const DocumentFile& file, const Ontology& before, const Ontology& after,
                                            const QString& path, const Progress& progress);

/// A new file that holds the ontology, checked by reading it back. Writes nothing. Throws Error.
DocumentFile generatedDocument(const Ontology& ontology, Syntax syntax, const QString& path, const Progress& progress);

/// The error for a text that does not read back the same.
Error notTheSame(Syntax syntax, const QString& path);

} // namespace axiomat
