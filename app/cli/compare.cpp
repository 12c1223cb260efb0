#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "learners/taxonomy/goldtaxonomy.h"
#include "model/base/tr.h"

#include <QJsonObject>

namespace axiomat::cli {
namespace {

QJsonObject toJson(const Overlap& overlap)
{
    return {{"found", overlap.found},           {"gold", overlap.gold},       {"both", overlap.shared},
            {"precision", overlap.precision()}, {"recall", overlap.recall()}, {"f1", overlap.f1()}};
}

int run(const Invocation& invocation)
{
    constexpr int cellWidth = 11;
    const std::vector<NamedEdge> found = readTaxonomy(invocation.value("TAXONOMY"), invocation.progress);
    const std::vector<NamedEdge> gold = readTaxonomy(invocation.value("GOLD"), invocation.progress);
    const TaxonomyComparison comparison = compareTaxonomies(found, gold, invocation.progress);
    if (invocation.has("--json")) {
        printJson(QJsonDocument(QJsonObject{{"edges", toJson(comparison.edges)},
                                            {"ancestors", toJson(comparison.ancestors)},
                                            {"terms", toJson(comparison.terms)}}));
        return exitDone;
    }
    for (const QStringList& row : comparison.table()) {
        QString line = row.front().leftJustified(cellWidth);
        for (const QString& cell : row.mid(1))
            line += cell.rightJustified(cellWidth);
        printLine(line);
    }
    return exitDone;
}

} // namespace

Command compareCommand()
{
    return {"compare",
            Tr::tr("Measure a taxonomy against a gold one"),
            {{.names = "TAXONOMY",
              .help = Tr::tr("A run file, an ontology, or a table with the columns child and parent"),
              .required = true},
             {.names = "GOLD", .help = Tr::tr("The right taxonomy, in one of the same forms"), .required = true},
             jsonFlag()},
            run};
}

} // namespace axiomat::cli
