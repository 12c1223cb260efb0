#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "learners/keyphrases/phraseclasses.h"
#include "model/base/table.h"
#include "model/base/tr.h"
#include "model/owl/names.h"
#include "model/owl/newclasses.h"

#include <QFileInfo>

namespace axiomat::cli {
namespace {

QStringList phrasesOf(const Invocation& invocation)
{
    QStringList phrases = invocation.values("NAME");
    if (invocation.has("--from")) {
        for (const TableRow& row : readTable(invocation.value("--from"), {"phrase"}))
            phrases << row.cells[0];
    } else if (phrases.isEmpty() && !invocation.has("--new")) {
        throw Error(Tr::tr("Name the classes to add, or give a table of them with --from."));
    }
    return phrases;
}

int run(const Invocation& invocation)
{
    const QStringList phrases = phrasesOf(invocation);
    PhraseClasses classes;
    OntologyPtr edited;
    const auto edit = [&](const OntologyPtr& ontology) {
        const TermId parent =
            invocation.has("--parent") ? Names(*ontology).findClass(invocation.value("--parent")) : noTerm;
        IdRanges ranges(invocation.value("FILE"), invocation.value("--id-owner"));
        classes = classesFromPhrases(*ontology, phrases, parent, invocation.progress, &ranges);
        return edited = ontology->applied(classes.change);
    };
    const QString path = invocation.value("FILE");
    if (!invocation.has("--new"))
        editAndSave(openArgument(invocation), edit, invocation.progress);
    else if (QFileInfo::exists(path))
        throw Error(Tr::tr("The file exists. Leave out --new to add classes to it."), path);
    else
        createOntologyFile(*edit(emptyOntology(invocation.value("--new"))), path, invocation.progress);

    std::vector<QStringList> rows;
    for (const TermId cls : classes.added)
        rows.push_back({edited->terms().string(cls), Names(*edited).label(cls)});
    printBytes(tableText({"class", "label"}, rows));
    for (const QString& phrase : std::as_const(classes.passedOver))
        printNote(Tr::tr("“%1” names a class already.").arg(phrase));
    printNote(Tr::tr("Added %n class(es).", nullptr, static_cast<int>(rows.size())));
    return exitDone;
}

} // namespace

Command addClassesCommand()
{
    return {"add-classes",
            Tr::tr("Make classes of names or key phrases"),
            {ontologyArgument(),
             {.names = "NAME", .help = Tr::tr("What to call each class"), .kind = Option::Kind::Repeated},
             {"--from", Tr::tr("A table with a column “phrase”, as `keyphrases` writes it"), "TABLE"},
             {"--parent", Tr::tr("The class to put them under"), "CLASS"},
             {"--id-owner", Tr::tr("Whose range numbers them, if an ID-ranges file lies beside FILE"), "NAME"},
             {"--new", Tr::tr("Create FILE as a new ontology with this IRI"), "IRI"}},
            run};
}

} // namespace axiomat::cli
