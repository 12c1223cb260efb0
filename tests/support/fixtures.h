#pragma once

#include "model/storage/ontologyfile.h"

#include <QTemporaryDir>

namespace axiomat::test {

/// A folder that goes away with the test.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Writes a file, with its folders, and gives its path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

/// A Turtle document: `body` after the prefixes owl, rdf, rdfs, xsd, skos and ":" for http://example.org/zoo#.
QByteArray turtle(const QByteArray& body);
/// That document, opened.
OntologyPtr ontologyOf(const QByteArray& body);
/// The term ":name".
TermId zoo(const Ontology& ontology, const char* name);

/// The text of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

} // namespace axiomat::test
