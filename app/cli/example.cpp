#include "learners/core/example.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "learners/core/jointrun.h"
#include "learners/core/runcommand.h"
#include "model/base/files.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    const QDir folder(invocation.value("FOLDER"));
    if (folder.exists() && !folder.isEmpty())
        throw Error(Tr::tr("The folder is not empty. Name a new one."), folder.path());
    if (!folder.mkpath("."))
        throw Error(Tr::tr("The folder cannot be made."), folder.path());
    const QString path = folder.filePath("kitchen.ttl");
    writeFileAtomically(path, exampleOntology());
    const Arguments inputs = copyOfExampleInputs(folder);
    const LearnerInfo all = jointRunInfo();
    printNote(Tr::tr("Wrote the example. This runs every learner on it:"));
    printLine(commandFor(all.id, all.parameters, path, inputs) + " -o run.json");
    return exitDone;
}

} // namespace

Command exampleCommand()
{
    return {"example",
            Tr::tr("Write a copy of the bundled example, with inputs for every learner"),
            {{.names = "FOLDER", .help = Tr::tr("A new or empty folder"), .required = true}},
            run};
}

} // namespace axiomat::cli
