#include "model/storage/imports.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/storage/catalog.h"
#include "model/storage/documentfile.h"

#include <QFileInfo>
#include <QSet>
#include <deque>
#include <map>
#include <utility>

namespace axiomat {
namespace {

/// So many files are parsed side by side. It is fixed, so that the result does not depend on the number of cores.
constexpr std::size_t filesAtOnce = 16;

/// What a document says of its place among others.
struct Header {
    QStringList names; ///< its IRI and version IRI
    QStringList imports;
};

Header headerOf(const Graph& graph)
{
    const Terms& terms = graph.terms();
    Header header;
    const TermId node = Ontology(graph).header();
    for (const TermId name : {node, graph.object(node, "owl:versionIRI"_term)}) {
        if (terms.isIri(name))
            header.names << terms.string(name);
    }
    for (const Triple& import : graph.withPredicate("owl:imports"_term)) {
        if (!terms.isBlank(import.object))
            header.imports << terms.string(import.object);
    }
    header.imports.sort();
    return header;
}

/// All that headerOf() needs, so that a large import is not indexed for its sake.
std::vector<Triple> aboutOntologies(const std::vector<Triple>& triples)
{
    QSet<TermId> ontologies;
    for (const Triple& triple : triples) {
        if (triple.object == "owl:Ontology"_term || triple.predicate == "owl:imports"_term)
            ontologies.insert(triple.subject);
    }
    std::vector<Triple> about;
    std::ranges::copy_if(triples, std::back_inserter(about),
                         [&](const Triple& triple) { return ontologies.contains(triple.subject); });
    return about;
}

/// An imported file, parsed into terms of its own.
struct Reading {
    Import import;
    std::shared_ptr<Terms> terms; ///< null if it could not be read
    Header header;
    std::vector<Diagnostic> warnings;

    void read(const Progress& progress)
    try {
        const auto local = std::make_shared<Terms>();
        Parsed parsed = readDocument(import.path, *local, progress).parsed;
        import.triples = allTriples(parsed);
        header = headerOf({local, aboutOntologies(import.triples)});
        warnings = std::move(parsed.warnings);
        terms = local;
    } catch (const Error& error) {
        warnings = {error.diagnostic()};
    }
};

/// Follows the imports breadth first.
class Closure {
public:
    Closure(const QString& path, const Graph& own, OntologyContext& context, std::vector<Diagnostic>& warnings)
        : m_terms(own.terms()), m_context(context), m_warnings(warnings), m_catalogs(path, warnings)
    {
        m_files.insert(QFileInfo(path).canonicalFilePath());
        follow(path, headerOf(own));
    }

    void read(const Progress& progress)
    {
        while (!m_requests.empty()) {
            progress.checkStop();
            std::vector<Reading> readings = nextReadings();
            const Progress inner({}, [&](const QString&, double) { progress.report(Tr::tr("Reading the imports")); });
            parallelFor(readings.size(), [&](std::size_t index) { readings[index].read(inner); });
            for (Reading& reading : readings)
                adopt(reading);
        }
        for (const auto& [iri, outcome] : m_outcomes) {
            if (m_names.contains(iri) || (!outcome.file.isEmpty() && !m_unreadable.contains(outcome.file)))
                continue;
            m_context.missingImports << iri;
            if (outcome.file.isEmpty() && !outcome.whyNot.cause.isEmpty())
                m_warnings.push_back(outcome.whyNot);
        }
    }

private:
    struct Request {
        QString iri;
        QString importingPath;
    };
    struct Outcome {
        QString file; ///< canonical; empty if none was found
        Diagnostic whyNot;
    };

    void follow(const QString& path, const Header& header)
    {
        for (const QString& name : header.names)
            m_names.insert(name);
        for (const QString& iri : header.imports)
            m_requests.push_back({iri, path});
    }

    std::vector<Reading> nextReadings()
    {
        std::vector<Reading> readings;
        for (; !m_requests.empty() && readings.size() < filesAtOnce; m_requests.pop_front()) {
            const Request& request = m_requests.front();
            Outcome& outcome = m_outcomes[request.iri];
            if (m_names.contains(request.iri) || !outcome.file.isEmpty())
                continue;
            const QString path = findFile(request, outcome.whyNot);
            const QString file = QFileInfo(path).canonicalFilePath();
            if (!file.isEmpty() && !m_files.contains(file)) {
                if (std::cmp_greater(m_files.size(), maxImports)) {
                    if (!std::exchange(m_isFull, true))
                        m_warnings.push_back(
                            {Tr::tr("More than %L1 files are imported, which is the limit.").arg(maxImports),
                             request.importingPath});
                    continue;
                }
                m_files.insert(file);
                readings.push_back({{request.iri, path}});
            }
            outcome.file = file;
        }
        return readings;
    }

    /// The first of the import's locations that exists; empty if none does.
    QString findFile(const Request& request, Diagnostic& whyNot)
    {
        const std::vector<Location> locations = m_catalogs.locate(request.iri, request.importingPath);
        for (const Location& location : locations) {
            QString path = localPathOf(location.address);
            if (QFileInfo::exists(path)) {
                if (location.isDuplicate && std::ranges::count(locations, true, &Location::isDuplicate) > 1)
                    m_warnings.push_back({Tr::tr("Several files claim to be %1; %2 was read.").arg(request.iri, path),
                                          location.catalog, location.line});
                return path;
            }
            if (!path.isEmpty() && !location.catalog.isEmpty() && whyNot.cause.isEmpty())
                whyNot = {Tr::tr("There is no file %1.").arg(path), location.catalog, location.line};
        }
        return {};
    }

    void adopt(Reading& reading)
    {
        std::ranges::move(reading.warnings, std::back_inserter(m_warnings));
        Import& import = reading.import;
        if (!reading.terms) {
            m_unreadable.insert(QFileInfo(import.path).canonicalFilePath());
            return;
        }
        const std::vector<TermId> ids = m_terms.absorb(*reading.terms, m_terms.newBlank());
        for (Triple& triple : import.triples)
            triple = {ids[triple.subject], ids[triple.predicate], ids[triple.object]};
        sortUnique(import.triples);
        follow(import.path, reading.header);
        m_context.imports.push_back(std::move(import));
    }

    Terms& m_terms;
    OntologyContext& m_context;
    std::vector<Diagnostic>& m_warnings;
    Catalogs m_catalogs;
    std::deque<Request> m_requests;
    std::map<QString, Outcome> m_outcomes; ///< by import IRI
    QSet<QString> m_names;                 ///< of the ontologies read so far
    QSet<QString> m_files;                 ///< canonical, the opened one included
    QSet<QString> m_unreadable;
    bool m_isFull = false;
};

} // namespace

void readImports(const QString& path, const Graph& own, OntologyContext& context, std::vector<Diagnostic>& warnings,
                 const Progress& progress)
{
    Closure(path, own, context, warnings).read(progress);
}

} // namespace axiomat
