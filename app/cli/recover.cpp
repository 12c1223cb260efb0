#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/storage/journal.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    const std::vector<LeftJournal> journals = leftJournals(invocation.value("FILE"));
    if (journals.empty()) {
        printNote(Tr::tr("No unsaved work was left on this file."));
        return exitDone;
    }
    if (!invocation.has("--discard")) {
        EditReplay::Result restored;
        const auto edit = [&](const OntologyPtr& ontology) {
            restored = replay(journals, ontology->own(), invocation.progress);
            return ontology->applied(restored.change);
        };
        editAndSave(openOntology(invocation.value("FILE"), invocation.progress), edit, invocation.progress);
        printNote(Tr::tr("Restored and saved %n decision(s).", nullptr, restored.decisions));
        if (!restored.isWhole)
            printNote(incompleteReplayText());
    }
    discard(journals);
    return exitDone;
}

} // namespace

Command recoverCommand()
{
    return {"recover",
            Tr::tr("Save the work that a workbench left unsaved when it crashed or was killed"),
            {ontologyArgument(),
             {.names = "--discard", .help = Tr::tr("Delete that work instead"), .kind = Option::Kind::Flag}},
            run};
}

} // namespace axiomat::cli
