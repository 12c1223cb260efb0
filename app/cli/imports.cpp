#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/storage/missingimports.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

/// Splits IRI=PATH after the longest IRI that the ontology imports, since either part may hold an equals sign.
std::pair<QString, QString> splitLocation(const QString& given, const Ontology& ontology)
{
    QString iri;
    for (const Triple& import : ontology.graph().withPredicate("owl:imports"_term)) {
        const QString imported = ontology.terms().string(import.object);
        if (given.startsWith(imported + '=') && imported.size() > iri.size())
            iri = imported;
    }
    if (iri.isEmpty())
        throw Error(Tr::tr("--locate takes IRI=PATH with an IRI that the ontology imports, not “%1”.").arg(given));
    return {iri, given.sliced(iri.size() + 1)};
}

void downloadMissing(const OntologyFile& file, const QString& iri, const Progress& progress)
{
    const std::vector<MissingImport> missing = missingImportsOf(file);
    const auto import = std::ranges::find(missing, iri, &MissingImport::iri);
    if (import == missing.end()) {
        if (std::ranges::count(file.ontology->context().imports, iri, &Import::iri) == 0)
            throw Error(Tr::tr("%1 is no missing import of the ontology.").arg(iri));
        printNote(Tr::tr("%1 is already there.").arg(iri));
        return;
    }
    if (!import->address.isEmpty())
        printNote(Tr::tr("Downloading %1").arg(import->address.toDisplayString(QUrl::FullyEncoded)));
    printNote(Tr::tr("Stored as %1").arg(downloadImport(file.path, *import, progress)));
}

void print(const OntologyFile& file, bool asJson)
{
    QJsonArray read;
    QJsonArray missing;
    QStringList lines;
    for (const Import& import : file.ontology->context().imports) {
        read << QJsonObject{{"iri", import.iri}, {"path", import.path}, {"triples", qint64(import.triples.size())}};
        lines << Tr::tr("read\t%1\t%2").arg(import.iri, import.path);
    }
    for (const MissingImport& import : missingImportsOf(file)) {
        const QString address = import.address.toDisplayString(QUrl::FullyEncoded);
        missing << QJsonObject{{"iri", import.iri}, {"address", address.isEmpty() ? QJsonValue() : address}};
        lines << Tr::tr("missing\t%1\t%2").arg(import.iri, address);
    }
    if (asJson)
        printJson(QJsonDocument(QJsonObject{{"imports", read}, {"missingImports", missing}}));
    else if (lines.isEmpty())
        printNote(Tr::tr("The ontology imports nothing."));
    else
        printLine(lines.join('\n'));
}

int run(const Invocation& invocation)
{
    // Each step may bring in the file that names the next import.
    const auto open = [&] { return openOntology(invocation.value("FILE"), invocation.progress); };
    for (const QString& given : invocation.values("--locate")) {
        const OntologyFile file = open();
        const auto [iri, path] = splitLocation(given, *file.ontology);
        locateImport(file.path, iri, path, invocation.progress);
    }
    for (const QString& iri : invocation.values("--download"))
        downloadMissing(open(), iri, invocation.progress);
    const OntologyFile file = open();
    printDiagnostics(file.warnings);
    print(file, invocation.has("--json"));
    return exitDone;
}

} // namespace

Command importsCommand()
{
    return {"imports",
            Tr::tr("List an ontology's imports, and supply missing ones"),
            {ontologyArgument(),
             jsonFlag(),
             {.names = "--locate",
              .help = Tr::tr("Enter a local file for this import in catalog-v001.xml"),
              .valueName = "IRI=PATH",
              .kind = Option::Kind::Repeated},
             {.names = "--download",
              .help = Tr::tr("Fetch this missing import into imports/ and enter it in catalog-v001.xml"),
              .valueName = "IRI",
              .kind = Option::Kind::Repeated}},
            run};
}

} // namespace axiomat::cli
