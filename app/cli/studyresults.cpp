#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/reasoning.h"
#include "app/cli/study.h"
#include "model/annotation/goldaxioms.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int minVotesOf(const Invocation& invocation)
{
    return wholeNumberOf(invocation, "--min-votes", 1, 1);
}

std::vector<GoldPair> goldOf(const Invocation& invocation, const Ontology& ontology)
{
    const QString share = invocation.value("--majority").remove('%').toLower();
    if (invocation.has("--majority") && !QStringList{"50", "half", "100", "all"}.contains(share))
        throw Error(Tr::tr("--majority must be 50 or 100."));
    return goldSet(ontology, questionOf(invocation), share == "100" || share == "all" ? Majority::All : Majority::Half,
                   minVotesOf(invocation));
}

/// A subcommand that shows one table of the opened ontology.
Command listing(const QString& name, const QString& help, std::vector<Option> options,
                Sheet (*sheetOf)(const Invocation&, const Ontology&))
{
    options.insert(options.begin(), {ontologyArgument(), questionOption()});
    return {name, help, withSheetOutput(std::move(options)), [sheetOf](const Invocation& invocation) {
                const OntologyFile file = openArgument(invocation);
                outputSheet(invocation, sheetOf(invocation, *file.ontology), filesOf(file));
                return exitDone;
            }};
}

int apply(const Invocation& invocation)
{
    GoldAxioms result;
    Sheet sheet;
    bool isRefused = false;
    const auto edit = [&](const OntologyPtr& ontology) {
        result = goldAxioms(*Reasoner::of(ontology, invocation.progress), questionOf(invocation),
                            goldOf(invocation, *ontology), invocation.value("--reviewer"), invocation.progress);
        sheet = goldAxiomsSheet(result);
        isRefused = !result.conflicts.empty() && !invocation.has("--skip-conflicts");
        return isRefused || invocation.has("--dry-run") || result.change.empty() ? ontology
                                                                                 : ontology->applied(result.change);
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    outputSheet(invocation, sheet);
    if (!result.caveat.isEmpty())
        printNote(result.caveat);
    if (isRefused) {
        printNote(Tr::tr("Nothing was written. Rule on the conflicts, or leave them out with --skip-conflicts."));
        return exitFinding;
    }
    printNote((invocation.has("--dry-run") ? Tr::tr("Nothing was written. Pairs to assert: %L1. Entailed already: %L2.")
                                           : Tr::tr("Pairs asserted: %L1. Entailed already: %L2."))
                  .arg(result.accepted.size())
                  .arg(result.entailed));
    return exitDone;
}

} // namespace

std::vector<Command> studyResultsCommands()
{
    using enum Option::Kind;
    const Option majority{"--majority", Tr::tr("The share of a pair’s votes that must agree; 50 by default"), "50|100"};
    const Option minVotes{"--min-votes", Tr::tr("Leave out the pairs with fewer votes and no ruling"), "N"};
    return {
        listing("annotators", Tr::tr("Count each annotator’s votes"), {},
                [](const Invocation& invocation, const Ontology& ontology) {
                    return annotatorsSheet(ontology, questionOf(invocation));
                }),
        listing("agreement", Tr::tr("Measure how far the annotators agree"), {},
                [](const Invocation& invocation, const Ontology& ontology) {
                    return agreementSheet(ontology, questionOf(invocation));
                }),
        listing("disagreements", Tr::tr("List the pairs whose votes differ, with any ruling"), {},
                [](const Invocation& invocation, const Ontology& ontology) {
                    const Question question = questionOf(invocation);
                    return disagreementSheet(Names(ontology), question, disagreements(ontology, question));
                }),
        listing("majorities", Tr::tr("Count the pairs of the 50% and 100% majority sets"), {minVotes},
                [](const Invocation& invocation, const Ontology& ontology) {
                    return majoritySheet(ontology, questionOf(invocation), minVotesOf(invocation));
                }),
        listing("gold", Tr::tr("List a majority set as labelled pairs for training"), {majority, minVotes},
                [](const Invocation& invocation, const Ontology& ontology) {
                    return goldSheet(Names(ontology), goldOf(invocation, ontology));
                }),
        {"apply",
         Tr::tr("Assert the yes pairs of a majority set as axioms"),
         {ontologyArgument(),
          questionOption(),
          majority,
          minVotes,
          {"--reviewer", Tr::tr("Who decides: a name, or an ORCID as an IRI"), "NAME", Value, true},
          {"--skip-conflicts", Tr::tr("Leave out the pairs that conflict, and assert the rest"), {}, Flag},
          {"--dry-run", Tr::tr("List the pairs and conflicts, and write nothing"), {}, Flag},
          jsonFlag()},
         apply},
    };
}

} // namespace axiomat::cli
