#include "app/cli/acceptance.h"
#include "app/cli/commands.h"
#include "app/cli/concepts.h"
#include "app/cli/console.h"
#include "app/cli/reasoning.h"
#include "app/cli/taxonomy.h"
#include "learners/core/severalruns.h"
#include "learners/mapping/contradictions.h"
#include "model/base/tr.h"
#include "model/owl/rendering.h"
#include "model/review/finaliris.h"
#include "model/review/mapping.h"
#include "model/review/rejections.h"
#include "model/review/relation.h"

#include <QFileInfo>
#include <map>

namespace axiomat::cli {
namespace {

constexpr std::array<std::pair<const char*, Verdict>, 3> verdictOptions{
    {{"--accept", Verdict::Accepted}, {"--reject", Verdict::Rejected}, {"--unsure", Verdict::Unsure}}};

std::map<Verdict, std::vector<Proposal>> chosenProposals(const Invocation& invocation, const RunResult& run)
{
    const QString runPath = invocation.value("RUN");
    QHash<QString, const Proposal*> byId;
    for (const Proposal& proposal : run.proposals)
        byId[proposal.id] = &proposal;

    std::map<Verdict, std::vector<Proposal>> chosen;
    QHash<QString, Verdict> given;
    for (const auto& [option, verdict] : verdictOptions) {
        for (const QString& typed : invocation.values(option)) {
            const QString id = typed.trimmed().toLower();
            if (!byId.contains(id))
                throw Error(Tr::tr("The run has no proposal %1.").arg(typed), runPath);
            if (given.value(id, verdict) != verdict)
                throw Error(Tr::tr("Proposal %1 was given two verdicts.").arg(id));
            if (!given.contains(id))
                chosen[verdict].push_back(*byId[id]);
            given[id] = verdict;
        }
    }
    if (invocation.has("--accept-from")) {
        bool isNumber = false;
        const double least = invocation.value("--accept-from").toDouble(&isNumber);
        if (!isNumber || !(least >= 0 && least <= 1))
            throw Error(Tr::tr("--accept-from must be a number from 0 to 1."));
        for (const Proposal& proposal : run.proposals) {
            if (proposal.confidence >= least && !given.contains(proposal.id))
                chosen[Verdict::Accepted].push_back(proposal);
        }
        if (chosen.empty())
            throw Error(Tr::tr("No proposal has a confidence of %1 or more.").arg(least), runPath);
    }
    if (chosen.empty() && !invocation.has("--place"))
        throw Error(Tr::tr("Name at least one proposal with --accept, --reject or --unsure."));
    return chosen;
}

/// A run file may be older than a rejection that one of its proposals would overturn.
void refuseUndoingRejections(const Ontology& edited, const std::vector<Proposal>& accepted)
{
    const Rejections rejections = Rejections::of(edited);
    for (const Proposal& proposal : accepted) {
        if (std::ranges::any_of(parseAxioms(edited.terms(), proposal.axioms),
                                [&](const Axiom& axiom) { return rejections.oppose(axiom); }))
            throw Error(Tr::tr("Proposal %1 would make a rejected pair disjoint after all. Reopen that decision first.")
                            .arg(proposal.id));
    }
}

/// The mappings, with the relation and form that the user gave.
std::vector<Proposal> mappingsAsChosen(const Invocation& invocation, const Ontology& ontology,
                                       std::vector<Proposal> accepted)
{
    const QString form = invocation.value("--form").toLower();
    if (invocation.has("--form") && form != "skos" && form != "owl")
        throw Error(Tr::tr("For mappings, --form must be skos or owl."));
    const QString word = invocation.value("--relation").toLower();
    const qsizetype named = QStringList{"same", "narrower", "broader", "close"}.indexOf(word);
    const std::optional<MatchRelation> relation = named < 0 ? relationWithSign(word) : MatchRelation(named);
    if (invocation.has("--relation") && !relation)
        throw Error(Tr::tr("--relation must be same, narrower, broader or close."));
    for (const char* option : {"--property", "--reverse", "--parent", "--place"}) {
        if (invocation.has(option))
            throw Error(Tr::tr("%1 is not for mappings, which take --relation and --form.").arg(option));
    }
    for (Proposal& proposal : accepted) {
        proposal = revisedMapping(ontology, proposal, relation.value_or(mappingIn(proposal).relation),
                                  form == "owl" ? MappingForm::Owl : MappingForm::Skos);
    }
    return accepted;
}

/// The accepted proposals, with the parent, property, direction and form that the user gave.
std::vector<Proposal> asChosen(const Invocation& invocation, const Ontology& ontology, const RunResult& run,
                               std::vector<Proposal> accepted)
{
    const auto areAll = [&](ProposalKind kind) {
        return !accepted.empty() && std::ranges::count(accepted, kind, &Proposal::kind) == std::ssize(accepted);
    };
    if (areAll(ProposalKind::Mapping))
        return mappingsAsChosen(invocation, ontology, std::move(accepted));
    if (invocation.has("--relation"))
        throw Error(Tr::tr("--relation is for mappings that are accepted."));
    if (invocation.has("--place") || invocation.has("--parent") || areAll(ProposalKind::Subclass))
        return edgesAsChosen(invocation, ontology, run, std::move(accepted));
    if (!invocation.has("--property") && !invocation.has("--reverse") && !invocation.has("--form"))
        return accepted;
    const QString form = invocation.value("--form").toLower();
    if (invocation.has("--form") && form != "existential" && form != "domain-range")
        throw Error(Tr::tr("--form must be existential or domain-range."));
    const Names names(ontology);
    const RelationProposer proposer(names);
    for (Proposal& proposal : accepted) {
        if (proposal.kind != ProposalKind::Relation)
            throw Error(Tr::tr("--property, --reverse and --form are for relations, and proposal %1 is none.")
                            .arg(proposal.id));
        RelationChoice choice = choiceIn(names, proposal);
        if (invocation.has("--property"))
            choice.property = invocation.value("--property");
        if (invocation.has("--form"))
            choice.form =
                form == "existential" ? RelationChoice::Form::Existential : RelationChoice::Form::DomainAndRange;
        choice.isReversed = choice.isReversed != invocation.has("--reverse");
        proposal = proposer.revised(proposal, choice);
    }
    return accepted;
}

/// Takes the mappings that their other ontology rules out from among the harmless.
void checkAgainstOther(Acceptance& acceptance, const OntologyPtr& open, const RunResult& run, const Progress& progress)
{
    QSet<QString> ids;
    for (const Proposal& proposal : run.proposals)
        ids << proposal.id;
    std::vector<Proposal> own = acceptance.harmless;
    std::erase_if(own, [&](const Proposal& proposal) { return !ids.contains(proposal.id); });
    if (std::ranges::none_of(own, isOwlMapping))
        return;
    const QString path = run.arguments["target"].toString();
    if (!QFileInfo::exists(path)) {
        acceptance.caveat =
            (acceptance.caveat + ' ' + Tr::tr("The other ontology is not at hand, so it was not checked.")).trimmed();
        return;
    }
    const QSet<QString> refused = contradictingMappings(open, openOntology(path, progress).ontology, own, progress);
    const auto isRefused = [&](const Proposal& proposal) { return refused.contains(proposal.id); };
    for (const Proposal& proposal : acceptance.harmless) {
        if (isRefused(proposal)) {
            acceptance.conflicts << Tr::tr("This proposal conflicts with the other ontology:") + "\n  " + proposal.id +
                                        "  " + mappingSentence(mappingIn(proposal)) + '\n' + contradictionText();
        }
    }
    std::erase_if(acceptance.harmless, isRefused);
}

struct Outcome {
    OntologyPtr edited; ///< null if the decisions are refused
    std::size_t recorded = 0;
    std::size_t skipped = 0;
    Acceptance acceptance;
    QStringList axioms; ///< those to be accepted, in Manchester syntax
};

Outcome outcomeOf(const Invocation& invocation, const std::vector<RunResult>& runs,
                  const std::map<Verdict, std::vector<Proposal>>& chosen, const OntologyPtr& ontology)
{
    const auto koncludeLimit = koncludeLimitOf(invocation);
    Outcome outcome{ontology};
    const auto with = [&](Verdict verdict, const std::vector<Proposal>& proposals) {
        const Review review{verdict, invocation.value("--reviewer"), invocation.value("--rationale")};
        return outcome.edited->applied(decide(*outcome.edited, proposals, review));
    };
    // These come first, since a change of mind takes axioms away that the accepted ones might conflict with.
    for (const auto& [verdict, proposals] : chosen) {
        if (verdict != Verdict::Accepted) {
            outcome.recorded += proposals.size();
            outcome.edited = with(verdict, proposals);
        }
    }
    std::vector<Proposal> accepted =
        asChosen(invocation, *outcome.edited, merged(runs),
                 chosen.contains(Verdict::Accepted) ? chosen.at(Verdict::Accepted) : std::vector<Proposal>());
    accepted = conceptsAsChosen(invocation, outcome.edited, runs, std::move(accepted));
    if (accepted.empty())
        return outcome;

    IdRanges ranges(invocation.value("FILE"),
                    invocation.value(invocation.has("--id-owner") ? "--id-owner" : "--reviewer"));
    accepted = withFinalIris(*outcome.edited, std::move(accepted), ranges);
    outcome.recorded += accepted.size();
    const OntologyPtr withAll = with(Verdict::Accepted, accepted);
    refuseUndoingRejections(*withAll, accepted);
    outcome.acceptance =
        checkAcceptance(outcome.edited, invocation.value("FILE"), accepted, koncludeLimit, invocation.progress);
    for (const RunResult& run : runs)
        checkAgainstOther(outcome.acceptance, outcome.edited, run, invocation.progress);
    if (outcome.acceptance.conflicts.isEmpty() || invocation.has("--allow-incoherent")) {
        outcome.edited = withAll;
    } else if (invocation.has("--skip-conflicts")) {
        outcome.edited = with(Verdict::Accepted, outcome.acceptance.harmless);
        outcome.skipped = accepted.size() - outcome.acceptance.harmless.size();
        outcome.recorded -= outcome.skipped;
    } else {
        outcome.edited = nullptr;
    }
    if (invocation.has("--dry-run")) {
        const Names names(*withAll);
        for (const Proposal& proposal : outcome.skipped > 0 ? outcome.acceptance.harmless : accepted) {
            for (const Axiom& axiom : parseAxioms(withAll->terms(), proposal.axioms))
                outcome.axioms << manchesterText(names, axiom);
        }
    } else if (outcome.edited) {
        ranges.remember();
    }
    return outcome;
}

int report(const Outcome& outcome, bool isDryRun)
{
    const Acceptance& acceptance = outcome.acceptance;
    if (!outcome.axioms.isEmpty())
        printLine(outcome.axioms.join('\n'));
    if (!acceptance.conflicts.isEmpty())
        printLine(acceptance.conflicts.join("\n\n"));
    else if (isDryRun && !acceptance.harmless.empty())
        printLine(Tr::tr("No conflict was found."));
    if (!acceptance.caveat.isEmpty())
        printNote(acceptance.caveat);
    if (!outcome.edited) {
        printNote(
            Tr::tr("Nothing was written. --skip-conflicts accepts the rest, and --allow-incoherent accepts all."));
        return exitFinding;
    }
    if (outcome.skipped > 0)
        printNote(Tr::tr("Skipped %n conflicting proposal(s).", nullptr, static_cast<int>(outcome.skipped)));
    const auto count = static_cast<int>(outcome.recorded);
    printNote(isDryRun ? Tr::tr("Would record %n decision(s). Nothing was written.", nullptr, count)
                       : Tr::tr("Recorded %n decision(s).", nullptr, count));
    return exitDone;
}

int run(const Invocation& invocation)
{
    if (invocation.has("--allow-incoherent") && invocation.has("--skip-conflicts"))
        throw Error(Tr::tr("Choose one of --allow-incoherent and --skip-conflicts."));
    std::vector<RunResult> runs = readRuns(invocation.value("RUN"));
    eraseRepeatedProposals(runs);
    const auto chosen = chosenProposals(invocation, merged(runs));
    if (invocation.has("--dry-run"))
        return report(outcomeOf(invocation, runs, chosen, openArgument(invocation).ontology), true);
    Outcome outcome;
    const auto edit = [&](const OntologyPtr& ontology) {
        outcome = outcomeOf(invocation, runs, chosen, ontology);
        return outcome.edited ? outcome.edited : ontology;
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    return report(outcome, false);
}

} // namespace

Command decideCommand()
{
    using enum Option::Kind;
    Command command{
        "decide",
        Tr::tr("Record verdicts on the proposals of a run in the ontology"),
        {ontologyArgument(),
         {"RUN", Tr::tr("The run file that `learn` wrote"), {}, Value, true},
         {"--accept", Tr::tr("Assert a proposal's axioms; may be repeated"), "ID", Repeated},
         {"--accept-from", Tr::tr("Accept all other proposals with at least this confidence, from 0 to 1"), "X"},
         {"--reject", Tr::tr("Reject a proposal; may be repeated"), "ID", Repeated},
         {"--unsure", Tr::tr("Mark a proposal as unsure; may be repeated"), "ID", Repeated},
         {"--reviewer", Tr::tr("Who decides: a name, or an ORCID as an IRI"), "NAME", Value, true},
         {"--id-owner", Tr::tr("Whose ID range numbers new entities, if it is not under the reviewer’s name"), "NAME"},
         {"--rationale", Tr::tr("Why; stored with each of these verdicts"), "TEXT"},
         {"--property",
          Tr::tr("State the accepted relations with this property, by name or IRI; a new name is declared"), "NAME"},
         {"--reverse", Tr::tr("Turn the accepted relations or is-a edges round"), {}, Flag},
         {"--parent", Tr::tr("Put the accepted children and placed terms under this class or term of the run"), "NAME"},
         {"--place", Tr::tr("Accept an unplaced term under --parent, or else its best candidate; may be repeated"),
          "TERM", Repeated},
         {"--form",
          Tr::tr("State the accepted relations as restrictions, or as domain and range; mappings in SKOS (the default) "
                 "or OWL"),
          "existential|domain-range|skos|owl"},
         {"--relation", Tr::tr("Accept the mappings with this relation of FILE’s entity to the other"),
          "same|narrower|broader|close"},
         {"--dry-run", Tr::tr("Print the axioms and their consequences, and write nothing"), {}, Flag},
         {"--skip-conflicts", Tr::tr("Leave out the accepted proposals that conflict, and record the rest"), {}, Flag},
         {"--allow-incoherent", Tr::tr("Accept proposals even if they conflict"), {}, Flag},
         reasonerOption(),
         timeLimitOption()},
        run};
    std::ranges::move(conceptOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace axiomat::cli
