#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/tr.h"
#include "model/owl/names.h"
#include "model/review/rating.h"

namespace axiomat::cli {
namespace {

int run(const Invocation& invocation)
{
    const QString word = invocation.value("RATING").simplified().toLower().replace(' ', '-');
    const std::optional<Relatedness> rating = relatednessWithId(word);
    if (!rating && word != "none")
        throw Error(Tr::tr("The rating must be highly-related, related, not-related or none."));
    const auto edit = [&](const OntologyPtr& ontology) {
        const Names names(*ontology);
        return ontology->applied(rate(*ontology, names.findClass(invocation.value("CLASS1")),
                                      names.findClass(invocation.value("CLASS2")), invocation.value("--reviewer"),
                                      rating));
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    return exitDone;
}

} // namespace

Command rateCommand()
{
    using enum Option::Kind;
    return {"rate",
            Tr::tr("Record how related you find two classes"),
            {ontologyArgument(),
             {"CLASS1", Tr::tr("A class, by name or IRI"), {}, Value, true},
             {"CLASS2", Tr::tr("The other class"), {}, Value, true},
             {"RATING", Tr::tr("highly-related, related or not-related; none takes your rating back"), {}, Value, true},
             {"--reviewer", Tr::tr("Who rates: a name, or an ORCID as an IRI"), "NAME", Value, true}},
            run};
}

} // namespace axiomat::cli
