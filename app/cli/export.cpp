#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/reconsideration.h"
#include "learners/core/runfile.h"
#include "learners/handover/acceptedaxioms.h"
#include "learners/handover/reviewreport.h"
#include "learners/handover/robottemplate.h"
#include "learners/handover/verdictimport.h"
#include "model/base/spreadsheet.h"
#include "model/base/tr.h"
#include "model/review/settled.h"
#include "model/syntax/syntax.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

/// Of two proposals with one id, the later run's counts.
KnownProposals proposalsOfRuns(const QStringList& paths)
{
    KnownProposals known;
    QHash<QString, std::size_t> places;
    for (const QString& path : paths) {
        RunResult run = readRunFile(path);
        for (Proposal& proposal : run.proposals) {
            if (proposal.kind == ProposalKind::Mapping)
                known.otherOntologies[proposal.id] = run.arguments["target"].toString();
            if (!places.contains(proposal.id)) {
                places[proposal.id] = known.proposals.size();
                known.proposals.emplace_back();
            }
            auto& place = known.proposals[places[proposal.id]];
            place = std::make_shared<Proposal>(std::move(proposal));
        }
    }
    return known;
}

/// Those that the workbench's queue would show: not decided, ruled out by a rejection, or entailed.
SharedProposals openProposals(const Invocation& invocation, const OntologyPtr& ontology, SharedProposals undecided)
{
    if (undecided.empty())
        return {};
    const Rejections rejections = Rejections::of(*ontology, invocation.progress);
    std::erase_if(undecided, [&](const auto& proposal) { return !needsDecision(*ontology, rejections, *proposal); });
    std::vector<QStringList> axioms;
    for (const auto& proposal : undecided)
        axioms.push_back(proposal->axioms);
    const std::vector<bool> settled =
        settledAmong(*Reasoner::of(ontology, invocation.progress), axioms, invocation.progress);
    SharedProposals open;
    for (std::size_t index = 0; index < undecided.size(); ++index) {
        if (!settled[index])
            open.push_back(undecided[index]);
    }
    return open;
}

int write(const Invocation& invocation, const OntologyFile& file, const Exported& exported,
          const KnownProposals& known = {})
{
    writeOutput(invocation, exported.bytes,
                filesOf(file) + invocation.values("RUN") + invocation.values("--open") + known.otherPaths()
                    << file.written().path);
    printDiagnostics(exported.omissions);
    printNote(exported.summary);
    return exitDone;
}

int runModule(const Invocation& invocation)
{
    const QString path = invocation.value("--output");
    // A wrong name should not have to wait for a large file.
    syntaxToWrite(path);
    const OntologyFile file = openArgument(invocation);
    return write(invocation, file,
                 acceptedModule(*file.ontology, invocation.value("--iri"), path, invocation.progress));
}

int runRobot(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    return write(invocation, file,
                 robotTemplate(Names(*file.ontology), separatorFor(invocation.value("--output")), invocation.progress));
}

int runReport(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const KnownProposals known = proposalsOfRuns(invocation.values("--open"));
    const SharedProposals open = openProposals(invocation, file.ontology, known.proposals);
    return write(invocation, file,
                 reviewReport(*file.ontology, QLocale().uiLanguages(), file.path, open, invocation.progress), known);
}

int runQueue(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const KnownProposals known = proposalsOfRuns(invocation.values("RUN"));
    const SharedProposals open = openProposals(invocation, file.ontology, known.proposals);
    return write(invocation, file,
                 queueTable(*file.ontology, QLocale().uiLanguages(), open, separatorFor(invocation.value("--output")),
                            invocation.progress),
                 known);
}

int runImport(const Invocation& invocation)
{
    const FilledTable table = readFilledTable(invocation.value("TABLE"), invocation.value("--encoding").toUtf8());
    const KnownProposals known = proposalsOfRuns(invocation.values("RUN"));
    ImportedVerdicts imported;
    const auto isRefused = [&] { return !imported.conflicts.empty() && !invocation.has("--skip-conflicts"); };
    const auto edit = [&](const OntologyPtr& ontology) {
        IdRanges ranges(invocation.value("FILE"),
                        invocation.value(invocation.has("--id-owner") ? "--id-owner" : "--reviewer"));
        imported = importVerdicts(ontology, table, known, invocation.value("--reviewer"), ranges, invocation.progress);
        if (isRefused())
            return ontology;
        ranges.remember();
        return ontology->applied(imported.change);
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    printDiagnostics(imported.remarks);
    printDiagnostics(imported.conflicts);
    printNote(isRefused() ? Tr::tr("Nothing was written. --skip-conflicts records the rest.") : imported.summary());
    return isRefused() ? exitFinding : exitDone;
}

Option runsArgument()
{
    return {"RUN", Tr::tr("The run files that `learn` wrote"), {}, Option::Kind::Repeated, true};
}

} // namespace

Command exportCommand()
{
    Option moduleOutput = outputOption(Tr::tr("The file to write; its extension chooses the syntax"));
    moduleOutput.required = true;
    const Option tableOutput =
        outputOption(Tr::tr("The file to write, instead of printing it; with commas if it ends in .csv, else tabs"));
    return {.name = "export",
            .help = Tr::tr("Hand on the accepted axioms, a report of the review, or the open proposals"),
            .subcommands = {{"module",
                             Tr::tr("Write the accepted axioms as an ontology of their own"),
                             {ontologyArgument(),
                              moduleOutput,
                              {"--iri", Tr::tr("The module’s IRI; without it, the ontology’s with /accepted"), "IRI"}},
                             runModule},
                            {"robot",
                             Tr::tr("Write the accepted axioms as a ROBOT template"),
                             {ontologyArgument(), tableOutput},
                             runRobot},
                            {"report",
                             Tr::tr("Write a web page on all decisions"),
                             {ontologyArgument(),
                              outputOption(Tr::tr("The file to write, instead of printing it")),
                              {"--open", Tr::tr("List the open proposals of this run too; may be repeated"), "RUN",
                               Option::Kind::Repeated}},
                             runReport},
                            {"queue",
                             Tr::tr("Write the open proposals as a table, for verdicts to be filled in"),
                             {ontologyArgument(), runsArgument(), tableOutput},
                             runQueue}}};
}

Command importVerdictsCommand()
{
    using enum Option::Kind;
    return {
        "import-verdicts",
        Tr::tr("Record the verdicts that were filled into a table from `export queue`"),
        {ontologyArgument(),
         {"TABLE", Tr::tr("A table with the columns id and verdict, and perhaps rationale"), {}, Value, true},
         runsArgument(),
         {"--reviewer", Tr::tr("Who filled it in: a name, or an ORCID as an IRI"), "NAME", Value, true},
         {"--id-owner", Tr::tr("Whose ID range numbers new entities, if it is not under the reviewer’s name"), "NAME"},
         {"--encoding", Tr::tr("The table’s encoding if it is not Unicode, such as windows-1252"), "NAME"},
         {"--skip-conflicts", Tr::tr("Leave out the accepted proposals that conflict, and record the rest"), {}, Flag}},
        runImport};
}

} // namespace axiomat::cli
