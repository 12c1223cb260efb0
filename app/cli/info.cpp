#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const Ontology& ontology = *file.ontology;
    const QString iri =
        ontology.terms().isIri(ontology.header()) ? ontology.terms().string(ontology.header()) : QString();
    const auto triples = static_cast<qint64>(ontology.own().size());
    const auto classes = static_cast<qint64>(ontology.classes().size());
    const QStringList& missing = ontology.context().missingImports;
    QStringList imports;
    for (const Import& import : ontology.context().imports)
        imports << import.iri;

    if (invocation.has("--json")) {
        printJson(QJsonDocument(QJsonObject{{"iri", iri.isEmpty() ? QJsonValue() : iri},
                                            {"syntax", infoOf(file.syntax).id},
                                            {"triples", triples},
                                            {"classes", classes},
                                            {"imports", QJsonArray::fromStringList(imports)},
                                            {"missingImports", QJsonArray::fromStringList(missing)}}));
        return exitDone;
    }
    printLine(Tr::tr("Ontology: %1").arg(iri.isEmpty() ? Tr::tr("(no IRI)") : iri));
    printLine(Tr::tr("Syntax:   %1").arg(infoOf(file.syntax).name));
    printLine(Tr::tr("Triples:  %L1").arg(triples));
    printLine(Tr::tr("Classes:  %L1").arg(classes));
    printLine(Tr::tr("Imports:  %1 read, %2 missing").arg(imports.size()).arg(missing.size()));
    return exitDone;
}

} // namespace

Command infoCommand()
{
    return {"info", Tr::tr("Open an ontology and say what it holds"), {ontologyArgument(), jsonFlag()}, run};
}

} // namespace axiomat::cli
