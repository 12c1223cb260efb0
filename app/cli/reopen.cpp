#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/review/decision.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    QStringList ids = invocation.values("ID");
    ids.removeDuplicates();
    const auto edit = [&](const OntologyPtr& ontology) { return ontology->applied(reopen(*ontology, ids)); };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    printNote(Tr::tr("Reopened %n proposal(s).", nullptr, static_cast<int>(ids.size())));
    return exitDone;
}

} // namespace

Command reopenCommand()
{
    return {"reopen",
            Tr::tr("Take back decisions, with the axioms that they brought"),
            {ontologyArgument(),
             {.names = "ID",
              .help = Tr::tr("The ids that `decisions` lists"),
              .kind = Option::Kind::Repeated,
              .required = true}},
            run};
}

} // namespace axiomat::cli
