#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/keptruns.h"
#include "learners/core/reconsideration.h"
#include "learners/core/severalruns.h"
#include "learners/handover/acceptedaxioms.h"
#include "learners/handover/reviewreport.h"
#include "learners/handover/robottemplate.h"
#include "learners/handover/verdictimport.h"
#include "model/base/spreadsheet.h"
#include "model/base/tr.h"
#include "model/syntax/syntax.h"

#include <QLocale>

namespace axiomat::cli {
namespace {

/// Those of the run files, or else those that the workbench keeps. Of two proposals with one id, the later counts.
std::vector<RunResult> runsFor(const Invocation& invocation, const OntologyFile& file)
{
    if (!invocation.has("RUN")) {
        KeptRuns kept = keptRunsOf(file.path, *file.ontology, invocation.progress);
        printDiagnostics(kept.faults);
        return std::move(kept.runs);
    }
    std::vector<RunResult> runs;
    for (const QString& path : invocation.values("RUN"))
        std::ranges::move(readRuns(path), std::back_inserter(runs));
    eraseRepeatedProposals(runs);
    return runs;
}

KnownProposals proposalsIn(std::vector<RunResult> runs)
{
    KnownProposals known;
    for (RunResult& run : runs) {
        for (Proposal& proposal : run.proposals) {
            if (proposal.kind == ProposalKind::Mapping)
                known.otherOntologies[proposal.id] = run.arguments["target"].toString();
            known.proposals.push_back(std::make_shared<Proposal>(std::move(proposal)));
        }
    }
    return known;
}

KnownProposals openProposals(const Invocation& invocation, const OntologyFile& file)
{
    std::vector<RunResult> runs = runsFor(invocation, file);
    if (runs.empty())
        return {};
    const ReasonerPtr reasoner = Reasoner::of(file.ontology, invocation.progress);
    for (RunResult& run : runs)
        run.proposals = openAmong(*reasoner, std::move(run.proposals), invocation.progress);
    return proposalsIn(std::move(runs));
}

int write(const Invocation& invocation, const OntologyFile& file, const Exported& exported,
          const KnownProposals& known = {})
{
    writeOutput(invocation, exported.bytes,
                filesOf(file) + invocation.values("RUN") + known.otherPaths() << file.written().path);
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
    const KnownProposals open = openProposals(invocation, file);
    return write(invocation, file,
                 reviewReport(*file.ontology, QLocale().uiLanguages(), file.path, open.proposals, invocation.progress),
                 open);
}

int runQueue(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const KnownProposals open = openProposals(invocation, file);
    if (open.proposals.empty() && !invocation.has("RUN"))
        throw Error(Tr::tr("The workbench keeps no open proposal for this ontology. Name a run file."));
    return write(invocation, file,
                 queueTable(*file.ontology, QLocale().uiLanguages(), open.proposals,
                            separatorFor(invocation.value("--output")), invocation.progress),
                 open);
}

int runImport(const Invocation& invocation)
{
    const FilledTable table =
        readFilledTable(invocation.value("TABLE"), invocation.value("--encoding").toUtf8(), invocation.progress);
    const OntologyFile file = openArgument(invocation);
    const KnownProposals known = proposalsIn(runsFor(invocation, file));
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
    editAndSave(file, edit, invocation.progress);
    printDiagnostics(imported.remarks);
    printDiagnostics(imported.conflicts);
    printNote(isRefused() ? Tr::tr("Nothing was written. --skip-conflicts records the rest.") : imported.summary());
    return isRefused() ? exitFinding : exitDone;
}

Option runsArgument()
{
    return {
        "RUN", Tr::tr("Run files that `learn` wrote; without any, the workbench’s queue"), {}, Option::Kind::Repeated};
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
                             Tr::tr("Write a web page on the decisions and the open proposals"),
                             {ontologyArgument(), runsArgument(),
                              outputOption(Tr::tr("The file to write, instead of printing it"))},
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
