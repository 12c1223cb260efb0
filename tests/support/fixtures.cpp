#include "tests/support/fixtures.h"

#include "model/base/files.h"

#include <QFileInfo>

namespace axiomat::test {

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFileAtomically(path(name), bytes);
    return path(name);
}

QByteArray turtle(const QByteArray& body)
{
    return "@prefix : <http://example.org/zoo#> .\n"
           "@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
           "@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .\n"
           "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
           "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n"
           "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n" +
           body + '\n';
}

OntologyPtr ontologyOf(const QByteArray& body)
{
    return openOntology(Scratch().write("zoo.ttl", turtle(body))).ontology;
}

TermId zoo(const Ontology& ontology, const char* name)
{
    return ontology.terms().iri(std::string("http://example.org/zoo#") + name);
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

} // namespace axiomat::test
