#include "model/review/settled.h"

namespace axiomat {

std::vector<bool> settledAmong(const Reasoner& reasoner, const std::vector<QStringList>& proposals,
                               const Progress& progress)
{
    std::vector<bool> settled(proposals.size());
    if (proposals.empty() || !reasoner.isConsistent())
        return settled;
    std::vector<Axiom> axioms;
    std::vector<std::size_t> owners;
    for (std::size_t index = 0; index < proposals.size(); ++index) {
        progress.checkStop();
        for (Axiom& axiom : parseAxioms(reasoner.ontology()->terms(), proposals[index])) {
            if (isLogicalAxiom(axiom.construct))
                axioms.push_back(std::move(axiom));
        }
        settled[index] = axioms.size() > owners.size();
        owners.resize(axioms.size(), index);
    }
    const std::vector<Entailment> answers = reasoner.entails(axioms, progress);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index] != Entailment::Yes)
            settled[owners[index]] = false;
    }
    return settled;
}

} // namespace axiomat
