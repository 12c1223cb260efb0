#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "learners/core/runfile.h"
#include "model/base/tr.h"
#include "model/review/decision.h"
#include "model/review/rejections.h"

#include <map>

namespace axiomat::cli {
namespace {

constexpr std::array<std::pair<const char*, Verdict>, 3> verdictOptions{
    {{"--accept", Verdict::Accepted}, {"--reject", Verdict::Rejected}, {"--unsure", Verdict::Unsure}}};

std::map<Verdict, std::vector<Proposal>> chosenProposals(const Invocation& invocation)
{
    const QString runPath = invocation.value("RUN");
    const RunResult run = readRunFile(runPath);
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
    if (chosen.empty())
        throw Error(Tr::tr("Name at least one proposal with --accept, --reject or --unsure."));
    return chosen;
}

/// A run file may be older than a rejection that one of its proposals would overturn.
void refuseUndoingRejections(const Ontology& edited, const std::map<Verdict, std::vector<Proposal>>& chosen)
{
    if (!chosen.contains(Verdict::Accepted))
        return;
    const Rejections rejections = Rejections::of(edited);
    for (const Proposal& proposal : chosen.at(Verdict::Accepted)) {
        if (std::ranges::any_of(parseAxioms(edited.terms(), proposal.axioms),
                                [&](const Axiom& axiom) { return rejections.oppose(axiom); }))
            throw Error(Tr::tr("Proposal %1 would make a rejected pair disjoint after all. Reopen that decision first.")
                            .arg(proposal.id));
    }
}

int run(const Invocation& invocation)
{
    const auto chosen = chosenProposals(invocation);
    int count = 0;
    const auto edit = [&](OntologyPtr edited) {
        count = 0;
        for (const auto& [verdict, proposals] : chosen) {
            edited = edited->applied(
                decide(*edited, proposals, {verdict, invocation.value("--reviewer"), invocation.value("--rationale")}));
            count += static_cast<int>(proposals.size());
        }
        refuseUndoingRejections(*edited, chosen);
        return edited;
    };
    editAndSave(openArgument(invocation), edit, invocation.progress);
    printNote(Tr::tr("Recorded %n decision(s).", nullptr, count));
    return exitDone;
}

} // namespace

Command decideCommand()
{
    using enum Option::Kind;
    return {"decide",
            Tr::tr("Record verdicts on the proposals of a run in the ontology"),
            {ontologyArgument(),
             {"RUN", Tr::tr("The run file that `learn` wrote"), {}, Value, true},
             {"--accept", Tr::tr("Assert a proposal's axioms; may be repeated"), "ID", Repeated},
             {"--reject", Tr::tr("Reject a proposal; may be repeated"), "ID", Repeated},
             {"--unsure", Tr::tr("Mark a proposal as unsure; may be repeated"), "ID", Repeated},
             {"--reviewer", Tr::tr("Who decides: a name, or an ORCID as an IRI"), "NAME", Value, true},
             {"--rationale", Tr::tr("Why; stored with each of these verdicts"), "TEXT"}},
            run};
}

} // namespace axiomat::cli
