#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/runfile.h"
#include "learners/exchange/mappingcomparison.h"
#include "learners/exchange/mappingimport.h"
#include "model/base/tr.h"

#include <QJsonObject>

namespace axiomat::cli {
namespace {

OtherOntology otherOf(const Invocation& invocation)
{
    return {invocation.value("--target"), {}, invocation.progress};
}

MappingSet chosenMappings(const Invocation& invocation, const Ontology& ontology, const OtherOntology& other)
{
    return invocation.has("--from") ? readMappingFile(invocation.value("--from"), invocation.progress)
                                    : mappingsOf(ontology, other.ontology());
}

QStringList inputsOf(const Invocation& invocation, const OntologyFile& file)
{
    return filesOf(file) + invocation.values("--target") + invocation.values("--from") + invocation.values("MAPPINGS");
}

MappingFormat formatOf(const Invocation& invocation)
{
    if (!invocation.has("--format")) {
        const QString suffix = invocation.value("--output").section('.', -1).toLower();
        return suffix == "rdf" || suffix == "xml" ? MappingFormat::Alignment : MappingFormat::Sssom;
    }
    const QString name = invocation.value("--format").toLower();
    if (name != "sssom" && name != "alignment")
        throw Error(Tr::tr("--format is either sssom or alignment."));
    return name == "sssom" ? MappingFormat::Sssom : MappingFormat::Alignment;
}

int runExport(const Invocation& invocation)
{
    const MappingFormat format = formatOf(invocation);
    const OntologyFile file = openArgument(invocation);
    const OtherOntology other = otherOf(invocation);
    const ExportedMappings exported =
        exportMappings(chosenMappings(invocation, *file.ontology, other), Names(*file.ontology), other, format,
                       {.id = invocation.value("--set-id"), .license = invocation.value("--license")});
    printDiagnostics(exported.diagnostics);
    writeOutput(invocation, exported.text, inputsOf(invocation, file));
    return exitDone;
}

int runImport(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const ImportedMappings imported =
        importMappings(invocation.value("MAPPINGS"), Names(*file.ontology), otherOf(invocation), invocation.progress);
    printDiagnostics(imported.run.diagnostics);
    writeOutput(invocation, runFileText(imported.run), inputsOf(invocation, file));
    printNote(Tr::tr("Imported %Ln mapping(s) to review.", nullptr, int(imported.run.proposals.size())));
    if (invocation.has("--reject-as")) {
        const auto edit = [&](const OntologyPtr& ontology) {
            return ontology->applied(recordRejections(*ontology, imported, invocation.value("--reject-as")));
        };
        editAndSave(file, edit, invocation.progress);
        printNote(Tr::tr("Recorded %Ln rejection(s).", nullptr, int(imported.rejected.size())));
    }
    return exitDone;
}

void printFigures(const Sheet& figures)
{
    constexpr int cellWidth = 11;
    QVariantList headings;
    std::ranges::transform(figures.columns, std::back_inserter(headings), &Sheet::Column::title);
    std::vector<QVariantList> rows = figures.rows;
    rows.insert(rows.begin(), headings);
    for (const QVariantList& row : rows) {
        QString line = row.front().toString().leftJustified(cellWidth);
        for (const QVariant& cell : row.sliced(1))
            line += Sheet::cellText(cell).rightJustified(cellWidth);
        printLine(line);
    }
}

void printPairs(const QString& heading, const Sheet& pairs)
{
    printLine('\n' + heading.arg(pairs.rows.size()));
    for (const QVariantList& row : pairs.rows)
        printLine(QString("  %1 %2 %3").arg(row[0].toString(), row[1].toString(), row[2].toString()));
}

int runCompare(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const OtherOntology other = otherOf(invocation);
    const MappingComparison comparison =
        compareMappings(chosenMappings(invocation, *file.ontology, other), invocation.value("REFERENCE"),
                        Names(*file.ontology), other, invocation.progress);
    printDiagnostics(comparison.diagnostics);
    if (invocation.has("--json")) {
        printJson(QJsonDocument(QJsonObject{{"figures", comparison.figures.json()},
                                            {"wrong", comparison.wrong.json()},
                                            {"missed", comparison.missed.json()}}));
        return exitDone;
    }
    printFigures(comparison.figures);
    if (invocation.has("--pairs")) {
        printPairs(Tr::tr("Wrong (%L1)"), comparison.wrong);
        printPairs(Tr::tr("Missed (%L1)"), comparison.missed);
    }
    return exitDone;
}

} // namespace

Command mappingsCommand()
{
    const QString formats = Tr::tr("SSSOM, an Alignment, or a table with the columns source and target");
    const Option target{"--target", Tr::tr("The other ontology, for its labels and to check its entities"), "OTHER"};
    const Option from{"--from", Tr::tr("A run file or mapping file to take instead of the decisions in FILE"), "RUN"};
    return {
        .name = "mappings",
        .help = Tr::tr("Exchange mappings with other tools, and measure them"),
        .subcommands = {
            {"import",
             Tr::tr("Turn another matcher's output into a run to review"),
             {ontologyArgument(),
              {.names = "MAPPINGS", .help = formats, .required = true},
              target,
              outputOption(Tr::tr("The run file to write, instead of printing it")),
              {"--reject-as", Tr::tr("Record the negated rows in FILE as rejections by this reviewer"), "NAME"}},
             runImport},
            {"export",
             Tr::tr("Write mappings as SSSOM or in the Alignment format"),
             {ontologyArgument(),
              from,
              target,
              outputOption(Tr::tr("The file to write, instead of printing it")),
              {"--format", Tr::tr("sssom or alignment; without it, alignment for a name in .rdf or .xml"), "FORMAT"},
              {"--license", Tr::tr("The licence that SSSOM states"), "IRI"},
              {"--set-id", Tr::tr("The name of the SSSOM mapping set; without it, one made from the content"), "IRI"}},
             runExport},
            {"compare",
             Tr::tr("Measure mappings against a reference"),
             {ontologyArgument(),
              {.names = "REFERENCE", .help = formats, .required = true},
              from,
              target,
              {.names = "--pairs", .help = Tr::tr("List the wrong and the missed pairs"), .kind = Option::Kind::Flag},
              jsonFlag()},
             runCompare}}};
}

} // namespace axiomat::cli
