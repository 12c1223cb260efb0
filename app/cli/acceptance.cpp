#include "app/cli/acceptance.h"

#include "app/cli/reasoning.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/reasoning/conflicts.h"
#include "model/review/mapping.h"
#include "model/review/subclass.h"

#include <numeric>
#include <unordered_set>

namespace axiomat::cli {
namespace {

using Members = std::vector<std::size_t>;

/// Takes the conflicts out of a batch of proposals, one by one.
class Sifting {
public:
    Sifting(ReasonerPtr reasoner, QString path, const std::vector<Proposal>& proposals, Progress progress)
        : m_reasoner(std::move(reasoner)), m_path(std::move(path)), m_proposals(proposals), m_rest(proposals.size()),
          m_progress(std::move(progress))
    {
        std::iota(m_rest.begin(), m_rest.end(), 0);
        for (const Proposal& proposal : proposals)
            m_batch.push_back(parseAxioms(m_reasoner->ontology()->terms(), proposal.axioms));
    }

    Gaps siftWithBuiltin()
    {
        for (const Conflict& conflict : conflictsIn(*m_reasoner, m_batch, m_progress)) {
            const std::vector<Axiom> faults = conflict.consequences.conclusions();
            takeOut(conflict.members, faults,
                    m_conflicts.size() < defaultExplanations
                        ? explanationsOf(assuming(conflict.members), {faults.data(), 1}, std::nullopt, m_progress)
                        : std::vector<Explanation>());
        }
        return assuming(m_rest)->gaps();
    }

    Gaps siftWithKonclude(std::chrono::seconds limit)
    {
        const Findings before = koncludeFindings(*m_reasoner, limit);
        m_wasConsistent = before.isConsistent;
        const std::unordered_set<TermId> known(before.unsatisfiable.begin(), before.unsatisfiable.end());
        while (m_wasConsistent && !m_rest.empty()) {
            const ReasonerPtr after = assuming(m_rest);
            Findings findings = koncludeFindings(*after, limit);
            std::erase_if(findings.unsatisfiable, [&](TermId cls) { return known.contains(cls); });
            if (findings.isCoherent())
                return findings.gaps;
            const std::vector<Axiom> faults = findings.conclusions();
            const std::vector<Explanation> explanations = explanationsOf(after, {faults.data(), 1}, limit, m_progress);
            const Members blamed = explanations.empty() ? Members() : membersIn(explanations.front());
            takeOut(blamed.empty() ? Members(m_rest) : blamed, faults, explanations);
        }
        return before.gaps;
    }

    Acceptance result(const Gaps& gaps) const
    {
        Acceptance acceptance{.conflicts = m_conflicts};
        for (const std::size_t member : m_rest)
            acceptance.harmless.push_back(m_proposals[member]);
        if (!m_wasConsistent)
            acceptance.caveat = Tr::tr("The ontology is inconsistent already, so the consequences were not checked.");
        else if (!gaps.empty())
            acceptance.caveat = gapSentence(gaps);
        return acceptance;
    }

private:
    ReasonerPtr assuming(const Members& members) const
    {
        std::vector<Axiom> axioms;
        for (const std::size_t member : members)
            axioms.insert(axioms.end(), m_batch[member].begin(), m_batch[member].end());
        return m_reasoner->assuming(axioms, m_progress);
    }

    Findings koncludeFindings(const Reasoner& reasoner, std::chrono::seconds limit) const
    {
        DlCheck check = checkWithKonclude(reasoner, limit, m_progress);
        if (!check.findings)
            throw Error(Tr::tr("Not checked, so nothing was written. %1").arg(check.whyNotChecked));
        return std::move(*check.findings);
    }

    Members membersIn(const Explanation& explanation) const
    {
        Members members;
        std::ranges::copy_if(m_rest, std::back_inserter(members), [&](std::size_t member) {
            return std::ranges::any_of(explanation.reasons, [&](const Reason& reason) {
                return reason.isProposed && std::ranges::count(m_batch[member], reason.axiom) > 0;
            });
        });
        return members;
    }

    void takeOut(const Members& members, const std::vector<Axiom>& faults, const std::vector<Explanation>& explanations)
    {
        QStringList axioms;
        for (const std::size_t member : members)
            axioms << m_proposals[member].axioms;
        const OntologyPtr named = withNewClasses(*m_reasoner->ontology(), axioms);
        const Names names(*named);
        QStringList lines{members.size() == 1 ? Tr::tr("This proposal conflicts with the ontology:")
                                              : Tr::tr("These proposals conflict when accepted together:")};
        for (const std::size_t member : members) {
            QStringList sentences;
            for (const Axiom& axiom : m_batch[member]) {
                if (isLogicalAxiom(axiom.construct))
                    sentences << plainSentence(names, axiom);
            }
            lines << "  " + m_proposals[member].id + "  " + sentences.join(' ');
        }
        lines << (explanations.empty() ? faultSentence(names, faults.front())
                                       : explanationText(names, explanations.front(), m_path));
        if (faults.size() > 1)
            lines << Tr::tr("There would be %Ln more fault(s).", nullptr, static_cast<int>(faults.size() - 1));
        m_conflicts << lines.join('\n');
        std::erase_if(m_rest, [&](std::size_t member) { return std::ranges::binary_search(members, member); });
    }

    ReasonerPtr m_reasoner;
    QString m_path;
    const std::vector<Proposal>& m_proposals;
    std::vector<std::vector<Axiom>> m_batch;
    Members m_rest;
    Progress m_progress;
    QStringList m_conflicts;
    bool m_wasConsistent = m_reasoner->isConsistent();
};

} // namespace

Acceptance checkAcceptance(const OntologyPtr& ontology, const QString& path, const std::vector<Proposal>& proposals,
                           std::optional<std::chrono::seconds> koncludeLimit, const Progress& progress)
{
    if (std::ranges::all_of(proposals, isSkosMapping))
        return {.harmless = proposals};
    Sifting sifting(Reasoner::of(ontology, progress), path, proposals, progress);
    const Gaps builtinGaps = sifting.siftWithBuiltin();
    return sifting.result(koncludeLimit ? sifting.siftWithKonclude(*koncludeLimit) : builtinGaps);
}

} // namespace axiomat::cli
