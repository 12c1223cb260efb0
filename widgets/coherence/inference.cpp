#include "widgets/coherence/inference.h"

#include <algorithm>
#include <unordered_set>

namespace axiomat {
namespace {

InferredHierarchyPtr sharedWith(const InferredHierarchyPtr& earlier, InferredHierarchy hierarchy)
{
    return earlier && *earlier == hierarchy ? earlier : std::make_shared<InferredHierarchy>(std::move(hierarchy));
}

bool keepsAllAxiomsOf(const Reasoner& earlier, const Reasoner& later)
{
    const Graph& graph = later.ontology()->graph();
    return std::ranges::all_of(earlier.premises(),
                               [&](const StatedAxiom* premise) { return graph.contains(premise->head); });
}

/// The faults of both, with the gaps of the first.
Findings united(Findings findings, const Findings& further)
{
    if (!further.isConsistent && (findings.isConsistent || findings.individuals.empty()))
        return {.isConsistent = false, .individuals = further.individuals, .gaps = findings.gaps};
    if (!findings.isConsistent)
        return findings;
    std::vector<TermId>& all = findings.unsatisfiable;
    const std::unordered_set<TermId> known(all.begin(), all.end());
    std::vector<TermId> roots;
    for (std::size_t position = 0; position < further.unsatisfiable.size(); ++position) {
        if (!known.contains(further.unsatisfiable[position]))
            (position < further.rootCount ? roots : all).push_back(further.unsatisfiable[position]);
    }
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(findings.rootCount), roots.begin(), roots.end());
    findings.rootCount += roots.size();
    return findings;
}

} // namespace

std::size_t Inference::faultCount() const
{
    return findings.isConsistent ? findings.unsatisfiable.size()
                                 : std::max<std::size_t>(findings.individuals.size(), 1);
}

InferencePtr inferenceOf(const ReasonerPtr& reasoner, const InferencePtr& before, const Progress& progress)
{
    Inference inference{.reasoner = reasoner, .findings = reasoner->findings()};
    const std::vector<Taxonomy::Edge> edges = reasoner->hierarchy(progress);
    inference.builtInHierarchy =
        sharedWith(before ? before->builtInHierarchy : nullptr, {edges, inference.findings.unsatisfiable});
    inference.hierarchy = inference.builtInHierarchy;
    // Otherwise each accept would hide what only Konclude finds, until its next check.
    if (before && before->source != Inference::Source::BuiltIn && !inference.findings.gaps.constructs.empty() &&
        keepsAllAxiomsOf(*before->reasoner, *reasoner)) {
        inference.source = Inference::Source::BuiltInAfterKonclude;
        // Told the earlier faults, the reasoner sorts root causes from what follows, and finds what follows now.
        inference.findings = before->findings.isConsistent
                                 ? reasoner->assuming(before->findings.conclusions(), progress)->findings()
                                 : united(std::move(inference.findings), before->findings);
        inference.hierarchy = inference.builtInHierarchy == before->builtInHierarchy
                                  ? before->hierarchy
                                  : std::make_shared<InferredHierarchy>(edges, inference.findings.unsatisfiable);
    }
    return std::make_shared<Inference>(std::move(inference));
}

InferencePtr completed(const Inference& inference, const DlCheck& check)
{
    auto next = std::make_shared<Inference>(inference);
    next->source = Inference::Source::Konclude;
    next->findings = united(check.findings.value(), inference.findings);
    if (next->findings.isConsistent)
        next->hierarchy = sharedWith(inference.hierarchy, {check.hierarchy, next->findings.unsatisfiable});
    return next;
}

std::vector<Axiom> newFaults(const Findings& now, const Findings& before)
{
    if (!before.isConsistent)
        return {};
    const std::unordered_set<TermId> known(before.unsatisfiable.begin(), before.unsatisfiable.end());
    Findings fresh = now;
    std::erase_if(fresh.unsatisfiable, [&](TermId cls) { return known.contains(cls); });
    return fresh.conclusions();
}

} // namespace axiomat
