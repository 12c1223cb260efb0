#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "app/cli/study.h"
#include "model/annotation/confusion.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

int record(const Invocation& invocation, bool isRuling)
{
    const Question question = questionOf(invocation);
    const bool isWithdrawal = invocation.value("ANSWER").toLower() == "none";
    const GradedAnswer given = isWithdrawal ? GradedAnswer() : answerNamed(question, invocation.value("ANSWER"));
    const auto edit = [&](const OntologyPtr& ontology) {
        const Names names(*ontology);
        PairAnnotation annotation{.question = question,
                                  .first = names.findClass(invocation.value("CLASS1")),
                                  .second = names.findClass(invocation.value("CLASS2")),
                                  .answer = given.answer,
                                  .annotator = invocation.value(isRuling ? "--adjudicator" : "--annotator"),
                                  .rationale = invocation.value("--rationale"),
                                  .tags = confusionIds(invocation.values("--tag")),
                                  .isRuling = isRuling,
                                  .isStrong = given.isStrong};
        const ChangeSet change =
            isWithdrawal ? withdrawAnnotation(*ontology, annotation) : setAnnotation(*ontology, annotation);
        if (change.empty())
            throw Error(Tr::tr("The file has no such answer to take back."), invocation.value("FILE"));
        return ontology->applied(change);
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    return exitDone;
}

int merge(const Invocation& invocation)
{
    const TableDefaults defaults{questionOf(invocation), invocation.value("--annotator")};
    Merge merged;
    const auto edit = [&](const OntologyPtr& ontology) {
        merged = mergeReturns(*ontology, invocation.values("RETURN"), defaults, invocation.progress);
        return merged.change.empty() || invocation.has("--dry-run") ? ontology : ontology->applied(merged.change);
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    outputSheet(invocation, mergeSheet(merged));
    int status = exitDone;
    for (const MergedFile& file : merged.files) {
        if (file.status == MergedFile::Status::Merged)
            continue;
        printNote(Tr::tr("%1 was not merged. %2").arg(file.path, file.note));
        status = std::max(status, file.status == MergedFile::Status::Foreign ? exitFinding : exitBadInput);
    }
    return status;
}

int votes(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const Ontology& ontology = *file.ontology;
    outputSheet(invocation,
                votesSheet(Names(ontology), invocation.has("--question")
                                                ? readAnnotations(ontology, questionOf(invocation))
                                                : readAnnotations(ontology)),
                filesOf(file));
    return exitDone;
}

std::vector<Option> pairOptions(const Option& who)
{
    using enum Option::Kind;
    return withRationale({ontologyArgument(),
                          {"CLASS1", Tr::tr("A class, by name or IRI"), {}, Value, true},
                          {"CLASS2", Tr::tr("The other class; for is-a, the more general one"), {}, Value, true},
                          {"ANSWER", Tr::tr("yes, no or unknown; none takes the answer back"), {}, Value, true},
                          who,
                          questionOption()});
}

} // namespace

std::vector<Command> studyAnswersCommands()
{
    using enum Option::Kind;
    return {
        {"answer", Tr::tr("Record your vote on one pair in the ontology"),
         pairOptions({"--annotator", Tr::tr("Who answers: a name, or an ORCID as an IRI"), "NAME", Value, true}),
         [](const Invocation& invocation) { return record(invocation, false); }},
        {"merge",
         Tr::tr("Record the answers of returned packets and tables in the ontology"),
         {ontologyArgument(),
          {"RETURN", Tr::tr("Packets, and tables of votes or gold pairs"), {}, Repeated, true},
          {"--annotator", Tr::tr("Whose answers, for a table that does not say"), "NAME"},
          questionOption(),
          {"--dry-run", Tr::tr("Say what would be merged, and write nothing"), {}, Flag},
          jsonFlag()},
         merge},
        {"rule", Tr::tr("Settle a pair as its adjudicator; the votes stay"),
         pairOptions({"--adjudicator", Tr::tr("Who rules: a name, or an ORCID as an IRI"), "NAME", Value, true}),
         [](const Invocation& invocation) { return record(invocation, true); }},
        {"votes", Tr::tr("List every vote and ruling"),
         withSheetOutput({ontologyArgument(),
                          {"--question", Tr::tr("Only the answers to this question"), questionOption().valueName}}),
         votes},
        {"tags", Tr::tr("List the kinds of confusion, which are hints and tags for rationales"), withSheetOutput({}),
         [](const Invocation& invocation) {
             outputSheet(invocation, confusionSheet());
             return exitDone;
         }},
    };
}

} // namespace axiomat::cli
