#include "learners/concepts/aboxes.h"

#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/storage/documentfile.h"

#include <QDirIterator>
#include <set>

namespace axiomat {
namespace {

/// It is fixed, so that term ids do not depend on the number of cores.
constexpr qsizetype filesAtOnce = 32;

QStringList ontologyFilePatterns()
{
    QStringList patterns{"*.xml", "*.n3"};
    for (const SyntaxInfo& syntax : allSyntaxes()) {
        for (const QString& extension : syntax.extensions)
            patterns << "*." + extension << "*." + extension + ".gz";
    }
    return patterns;
}

/// A file, parsed into terms of its own.
struct Reading {
    std::unique_ptr<Terms> terms; ///< null if it could not be read
    std::vector<Triple> triples;
    std::vector<Diagnostic> diagnostics;
    QString digest;
};

Reading read(const QString& path, const Progress& progress)
try {
    auto terms = std::make_unique<Terms>();
    ReadDocument document = readDocument(path, *terms, progress);
    return {std::move(terms), allTriples(document.parsed), document.parsed.warnings, digestOf(document.file.bytes)};
} catch (const Error& error) {
    return {.diagnostics = {{Tr::tr("Skipped: %1").arg(error.diagnostic().cause), path, error.diagnostic().line}}};
}

} // namespace

QStringList aboxFilesIn(const QStringList& paths)
{
    std::set<QString> files;
    for (const QString& path : paths) {
        const QFileInfo given(path);
        if (!given.exists())
            throw Error(Tr::tr("There is no such file or folder."), path);
        if (!given.isDir()) {
            files.insert(given.canonicalFilePath());
            continue;
        }
        for (QDirIterator each(path, ontologyFilePatterns(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (const QFileInfo file = each.nextFileInfo(); !file.fileName().startsWith("catalog-v"))
                files.insert(file.canonicalFilePath());
        }
    }
    return {files.begin(), files.end()};
}

Aboxes readAboxes(const QStringList& paths, Terms& terms, const Progress& progress)
{
    const QStringList files = aboxFilesIn(paths);
    Aboxes aboxes;
    QString digests;
    for (qsizetype first = 0; first < files.size(); first += filesAtOnce) {
        const Progress inner({}, [&](const QString&, double) { progress.checkStop(); });
        progress.report(Tr::tr("Reading the ABoxes"), double(first) / double(files.size()));
        std::vector<Reading> readings(std::min(filesAtOnce, files.size() - first));
        parallelFor(readings.size(),
                    [&](std::size_t index) { readings[index] = read(files[first + qsizetype(index)], inner); });
        for (Reading& reading : readings) {
            std::ranges::move(reading.diagnostics, std::back_inserter(aboxes.diagnostics));
            if (!reading.terms)
                continue;
            const std::vector<TermId> ids = terms.absorb(*reading.terms, terms.newBlank());
            for (Triple& triple : reading.triples)
                triple = {ids[triple.subject], ids[triple.predicate], ids[triple.object]};
            aboxes.documents.push_back(std::move(reading.triples));
            digests += reading.digest;
        }
    }
    if (paths.isEmpty())
        return aboxes;
    if (files.isEmpty())
        throw Error(Tr::tr("The folder holds no ABox: no file in it has the extension of an ontology."), paths.front());
    if (aboxes.documents.empty())
        throw Error(Tr::tr("No ABox could be read. %1").arg(aboxes.diagnostics.front().text()));
    aboxes.digest = digestOf(digests.toUtf8());
    return aboxes;
}

} // namespace axiomat
