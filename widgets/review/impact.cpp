#include "widgets/review/impact.h"

#include "model/base/tr.h"
#include "model/review/finaliris.h"
#include "model/review/mapping.h"
#include "model/review/settled.h"
#include "model/review/siblinggroups.h"

namespace axiomat {
namespace {

std::vector<ProposalPtr> those(std::span<const ProposalPtr> proposals, const std::vector<bool>& marks, bool wanted)
{
    std::vector<ProposalPtr> chosen;
    for (std::size_t i = 0; i < proposals.size(); ++i) {
        if (marks[i] == wanted)
            chosen.push_back(proposals[i]);
    }
    return chosen;
}

std::vector<ProposalPtr> leadingEntailed(const Reasoner& reasoner, std::span<const ProposalPtr> proposals,
                                         const Progress& progress)
{
    std::vector<ProposalPtr> entailed;
    for (std::size_t count = 4;; count *= 4) {
        const auto first = proposals.first(std::min(count, proposals.size()));
        entailed = those(first, entailedAmong(reasoner, first, progress), true);
        if (entailed.size() < count)
            return entailed;
    }
}

} // namespace

std::vector<Axiom> axiomsOf(const Reasoner& reasoner, std::span<const ProposalPtr> proposals)
{
    const Ontology& ontology = *reasoner.ontology();
    std::vector<Axiom> axioms;
    for (const ProposalPtr& proposal : proposals)
        std::ranges::move(withClassesMadeSince(ontology, parseAxioms(ontology.terms(), proposal->axioms)),
                          std::back_inserter(axioms));
    return axioms;
}

Impact impactOf(const Reasoner& reasoner, const std::vector<ProposalPtr>& proposals, std::span<const ProposalPtr> next,
                const Progress& progress)
{
    if (std::ranges::all_of(proposals, [](const ProposalPtr& each) { return isSkosMapping(*each); }))
        return {.harmless = proposals};
    if (!reasoner.isConsistent())
        return {.whyUnchecked = Tr::tr("The ontology is inconsistent already.")};
    std::vector<std::vector<Axiom>> batch;
    for (const ProposalPtr& proposal : proposals) {
        progress.checkStop();
        batch.push_back(axiomsOf(reasoner, {&proposal, 1}));
    }
    // Not in an initialiser: GCC 12 would destroy the gaps twice if this is cancelled.
    Impact impact;
    impact.conflicts = conflictsIn(reasoner, batch, progress);
    std::vector<bool> conflicting(proposals.size());
    for (const Conflict& conflict : impact.conflicts) {
        for (const std::size_t member : conflict.members)
            conflicting[member] = true;
    }
    impact.harmless = those(proposals, conflicting, false);
    std::vector<Proposal> copies;
    for (const ProposalPtr& proposal : impact.harmless)
        copies.push_back(*proposal);
    if (copies.size() > 1)
        impact.groups = siblingGroupsIn(*reasoner.ontology(), copies);
    const ReasonerPtr after = reasoner.assuming(axiomsOf(reasoner, impact.harmless), progress);
    impact.gaps = after->gaps();
    impact.settled = leadingEntailed(*after, next, progress);
    return impact;
}

std::vector<ProposalPtr> settledBy(const Reasoner& reasoner, const std::vector<ProposalPtr>& accepted,
                                   std::span<const ProposalPtr> others, const Progress& progress)
{
    const ReasonerPtr after = reasoner.assuming(axiomsOf(reasoner, accepted), progress);
    const std::vector<ProposalPtr> entailed = those(others, entailedAmong(*after, others, progress), true);
    return those(entailed, entailedAmong(reasoner, entailed, progress), false);
}

std::vector<bool> entailedAmong(const Reasoner& reasoner, std::span<const ProposalPtr> proposals,
                                const Progress& progress)
{
    std::vector<QStringList> axioms;
    for (const ProposalPtr& proposal : proposals)
        axioms.push_back(proposal->axioms);
    return settledAmong(reasoner, axioms, progress);
}

// Harm is rare, and proposals that do none together do none alone, so one question clears most batches.
QStringList harmsOfEach(const Reasoner& reasoner, std::span<const ProposalPtr> proposals, const Progress& progress)
{
    progress.checkStop();
    const std::vector<Axiom> axioms = axiomsOf(reasoner, proposals);
    if (proposals.size() == 1)
        return {harmText(reasoner.consequencesOf(axioms, progress))};
    // An equivalence in the batch would excuse a cycle that another proposal closes alone.
    if (std::ranges::none_of(axioms, [](const Axiom& axiom) { return axiom.is(Construct::EquivalentClasses); }) &&
        !reasoner.consequencesOf(axioms, progress).isHarmful()) {
        return QStringList(std::ssize(proposals));
    }
    const std::size_t half = proposals.size() / 2;
    return harmsOfEach(reasoner, proposals.first(half), progress) +
           harmsOfEach(reasoner, proposals.subspan(half), progress);
}

QString harmText(const Consequences& consequences)
{
    if (!consequences.isConsistent)
        return Tr::tr("Accepting would make the ontology inconsistent");
    if (!consequences.unsatisfiable.empty()) {
        return Tr::tr("Accepting would make %Ln class(es) unsatisfiable", nullptr,
                      int(consequences.unsatisfiable.size()));
    }
    return consequences.merged.empty() ? QString() : Tr::tr("Accepting would close a cycle");
}

} // namespace axiomat
