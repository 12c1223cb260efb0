#include "model/review/settled.h"

namespace axiomat {

std::vector<bool> settledAmong(const Reasoner& reasoner, std::span<const Proposal> proposals, const Progress& progress)
{
    std::vector<bool> settled(proposals.size());
    if (!reasoner.isConsistent())
        return settled;
    std::vector<Axiom> axioms;
    for (const Proposal& proposal : proposals) {
        progress.checkStop();
        std::ranges::move(parseAxioms(reasoner.ontology()->terms(), proposal.axioms), std::back_inserter(axioms));
    }
    const std::vector<Entailment> answers = reasoner.entails(axioms, progress);
    auto next = answers.begin();
    for (std::size_t index = 0; index < proposals.size(); ++index) {
        const auto end = next + proposals[index].axioms.size();
        settled[index] = std::count(std::exchange(next, end), end, Entailment::Yes) == proposals[index].axioms.size();
    }
    return settled;
}

} // namespace axiomat
