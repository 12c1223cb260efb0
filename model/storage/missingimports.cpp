#include "model/storage/missingimports.h"

#include "model/base/files.h"
#include "model/base/gzip.h"
#include "model/base/tr.h"
#include "model/storage/catalog.h"
#include "model/web/download.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

namespace axiomat {
namespace {

constexpr auto ontologyTypes =
    "application/rdf+xml, text/turtle;q=0.9, application/owl+xml;q=0.8, "
    "text/owl-functional;q=0.7, text/owl-manchester;q=0.7, application/n-triples;q=0.7, */*;q=0.1";

/// The syntax of the ontology in `bytes`, which came from `origin`. Throws Error if they hold none.
Syntax checkedSyntax(const QString& origin, const QByteArray& bytes, const Progress& progress)
{
    Terms terms;
    ReadDocument read = parseDocument(origin, bytes, terms, progress);
    if (allTriples(read.parsed).empty())
        throw Error(Tr::tr("This is no ontology: it states nothing."), origin);
    return read.file.syntax;
}

/// The end of the IRI, without anything that could hide a file or lead to another folder.
QString safeStem(const QString& iri)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]+");
    const QString name = QUrl(iri).path().section('/', -1, -1, QString::SectionSkipEmpty);
    const QString stem = QFileInfo(name).baseName().split(unsafe, Qt::SkipEmptyParts).join('-').left(80);
    return stem.isEmpty() ? "import" : stem;
}

/// Creates an empty file under a name that nothing had, and gives its path.
QString claimPath(const QDir& folder, const QString& stem, const QString& extension)
{
    for (int number = 1;; ++number) {
        QFile file(folder.filePath(stem + (number > 1 ? '-' + QString::number(number) : QString()) + '.' + extension));
        if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            return file.fileName();
        if (const QFileInfo taken(file); !taken.exists() && !taken.isSymLink())
            throw Error(Tr::tr("The file cannot be written: %1").arg(file.errorString()), file.fileName());
    }
}

} // namespace

std::vector<MissingImport> missingImportsOf(const OntologyFile& file)
{
    const Ontology& ontology = *file.ontology;
    std::vector<Diagnostic> toldOnOpening;
    Catalogs catalogs(file.path, toldOnOpening);
    std::vector<MissingImport> missing;
    for (const QString& iri : ontology.context().missingImports) {
        const TermId term = ontology.terms().findIri(iri);
        const std::vector<TermId> importers = ontology.graph().subjects("owl:imports"_term, term);
        const Import* stating =
            importers.empty() ? nullptr : ontology.importStating({importers.front(), "owl:imports"_term, term});
        const std::vector<Location> locations = catalogs.locate(iri, stating ? stating->path : file.path);
        const auto web = std::ranges::find_if(locations, isWebAddress, &Location::address);
        missing.push_back({iri, web == locations.end() ? QUrl() : web->address.adjusted(QUrl::RemoveFragment)});
    }
    return missing;
}

void locateImport(const QString& openedPath, const QString& iri, const QString& path, const Progress& progress)
{
    if (QFileInfo(path) == QFileInfo(openedPath))
        throw Error(Tr::tr("This is the opened ontology itself."), path);
    checkedSyntax(path, readFile(path), progress);
    addCatalogEntry(openedPath, iri, path);
}

QString downloadImport(const QString& openedPath, const MissingImport& import, const Progress& progress)
{
    if (import.address.isEmpty())
        throw Error(Tr::tr("%1 has no http or https address to download it from.").arg(import.iri));
    const QByteArray bytes = download(import.address, ontologyTypes, progress);
    const Syntax syntax = checkedSyntax(import.address.toDisplayString(), bytes, progress);
    progress.checkStop();

    const QDir home = QFileInfo(openedPath).absoluteDir();
    const bool isNewFolder = home.mkdir("imports");
    QString path;
    auto undo = qScopeGuard([&] {
        if (!path.isEmpty())
            QFile::remove(path);
        if (isNewFolder)
            home.rmdir("imports");
    });
    path = claimPath(home.filePath("imports"), safeStem(import.iri),
                     infoOf(syntax).extensions.front() + (isGzipped(bytes) ? ".gz" : ""));
    writeFileAtomically(path, bytes);
    addCatalogEntry(openedPath, import.iri, path);
    undo.dismiss();
    return path;
}

} // namespace axiomat
