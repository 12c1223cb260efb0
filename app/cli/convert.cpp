#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    const QString target = invocation.value("OUT");
    // A wrong name should not have to wait for a large file.
    syntaxToWrite(target);
    const OntologyFile file = openOntology(invocation.value("IN"), invocation.progress);
    printDiagnostics(file.warnings);
    saveOntologyAs(file, file.ontology, target, invocation.progress);
    return exitDone;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Tr::tr("Write an ontology in another syntax"),
            {{.names = "IN", .help = Tr::tr("The ontology"), .required = true},
             {.names = "OUT", .help = Tr::tr("The file to write; its extension chooses the syntax"), .required = true}},
            run};
}

} // namespace axiomat::cli
