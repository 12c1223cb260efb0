#include "model/annotation/goldaxioms.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/reasoning/conflicts.h"
#include "model/reasoning/explanation.h"
#include "model/reasoning/minimalsubset.h"
#include "model/review/decision.h"
#include "model/review/rejections.h"

namespace axiomat {
namespace {

/// Takes out of a gold set's axioms, step by step, those that must not be asserted.
class Selection {
public:
    Selection(const Reasoner& reasoner, Question question, const std::vector<GoldPair>& gold, Progress progress)
        : m_reasoner(reasoner), m_names(*reasoner.ontology()), m_progress(std::move(progress))
    {
        const Construct construct = question == Question::IsA ? Construct::SubClassOf : Construct::DisjointClasses;
        for (const GoldPair& pair : gold)
            (pair.yes ? m_wanted : m_denied)
                .push_back(make(construct, namedClass(pair.first), namedClass(pair.second)));
    }

    int dropEntailed()
    {
        dropEntailedFrom(m_denied);
        return dropEntailedFrom(m_wanted);
    }

    void dropRejected()
    {
        const Ontology& ontology = m_names.ontology();
        QSet<QString> rejected;
        for (const Decision& decision : readDecisions(ontology)) {
            if (decision.review.verdict == Verdict::Rejected)
                rejected << decision.id;
        }
        const Rejections rejections = Rejections::of(ontology, m_progress);
        dropEach(Tr::tr("A reviewer rejected this, or a pair that it would settle. Reopen that decision first."),
                 [&](const Axiom& axiom) {
                     return rejections.oppose(axiom) || rejected.contains(proposalId(ontology.terms(), {axiom}));
                 });
    }

    void dropHarmful()
    {
        std::vector<std::vector<Axiom>> batch;
        batch.reserve(m_wanted.size());
        for (const Axiom& axiom : m_wanted)
            batch.push_back({axiom});
        std::vector<std::size_t> harmful;
        for (const Conflict& conflict : conflictsIn(m_reasoner, batch, m_progress)) {
            note(conflict.members, faultSentence(m_names, conflict.consequences.conclusions().front()));
            std::ranges::copy(conflict.members, std::back_inserter(harmful));
        }
        drop(harmful);
    }

    /// Disjointness passes down the hierarchy, just as it does for a rejected pair.
    void dropAboveDeniedPairs()
    {
        std::vector<Triple> pairs;
        pairs.reserve(m_denied.size());
        for (const Axiom& axiom : m_denied)
            pairs.push_back({axiom[0].term, "axm:rejectedDisjointWith"_term, axiom[1].term});
        const Rejections denials(m_names.ontology(), pairs, m_progress);
        dropEach(Tr::tr("The gold set has two classes at or below these as not disjoint."),
                 [&](const Axiom& axiom) { return denials.oppose(axiom); });
    }

    /// Subclass axioms may lead to a denied one only in a chain.
    void dropChainsToDeniedPairs()
    {
        const std::vector<Entailment> follows =
            m_reasoner.assuming(m_wanted, m_progress)->entails(m_denied, m_progress);
        for (std::size_t index = 0; index < m_denied.size(); ++index) {
            if (follows[index] != Entailment::Yes)
                continue;
            const auto leadsThere = [&](const std::vector<std::size_t>& members) {
                return m_reasoner.assuming(axiomsAt(members), m_progress)->entails({&m_denied[index], 1}).front() ==
                       Entailment::Yes;
            };
            while (const auto chain = minimalSubset(m_wanted.size(), leadsThere)) {
                note(*chain,
                     Tr::tr("The gold set denies what would follow: %1").arg(plainSentence(m_names, m_denied[index])));
                drop(*chain);
            }
        }
    }

    GoldAxioms result() const
    {
        GoldAxioms result{.accepted = proposalsOf(m_wanted), .conflicts = m_conflicts};
        if (const Gaps gaps = m_reasoner.gaps(); !gaps.empty())
            result.caveat =
                Tr::tr("The check may have missed conflicts that involve: %1.").arg(gaps.descriptions().join(", "));
        return result;
    }

private:
    int dropEntailedFrom(std::vector<Axiom>& axioms) const
    {
        const std::vector<Entailment> answers = m_reasoner.entails(axioms, m_progress);
        std::vector<Axiom> open;
        for (std::size_t index = 0; index < axioms.size(); ++index) {
            if (answers[index] != Entailment::Yes)
                open.push_back(std::move(axioms[index]));
        }
        axioms = std::move(open);
        return static_cast<int>(answers.size() - axioms.size());
    }

    void dropEach(const QString& reason, const std::function<bool(const Axiom&)>& isOpposed)
    {
        std::vector<std::size_t> opposed;
        for (std::size_t index = 0; index < m_wanted.size(); ++index) {
            if (isOpposed(m_wanted[index])) {
                note({index}, reason);
                opposed.push_back(index);
            }
        }
        drop(opposed);
    }

    void drop(std::vector<std::size_t> members)
    {
        std::ranges::sort(members);
        std::vector<Axiom> rest;
        for (std::size_t index = 0; index < m_wanted.size(); ++index) {
            if (!std::ranges::binary_search(members, index))
                rest.push_back(std::move(m_wanted[index]));
        }
        m_wanted = std::move(rest);
    }

    void note(const std::vector<std::size_t>& members, const QString& reason)
    {
        m_conflicts.push_back({proposalsOf(axiomsAt(members)), reason});
    }

    std::vector<Axiom> axiomsAt(const std::vector<std::size_t>& members) const
    {
        std::vector<Axiom> axioms;
        std::ranges::transform(members, std::back_inserter(axioms), [&](std::size_t at) { return m_wanted[at]; });
        return axioms;
    }

    std::vector<Proposal> proposalsOf(const std::vector<Axiom>& axioms) const
    {
        std::vector<Proposal> proposals;
        for (const Axiom& axiom : axioms) {
            const auto kind = axiom.is(Construct::SubClassOf) ? ProposalKind::Subclass : ProposalKind::Disjointness;
            proposals.push_back(makeProposal(m_names, kind, axiom[0].term, axiom[1].term, {axiom}));
            proposals.back().learner = "gold-set";
            proposals.back().confidence = 1;
        }
        return proposals;
    }

    const Reasoner& m_reasoner;
    Names m_names;
    Progress m_progress;
    std::vector<Axiom> m_wanted;
    std::vector<Axiom> m_denied;
    std::vector<GoldConflict> m_conflicts;
};

} // namespace

GoldAxioms goldAxioms(const Reasoner& reasoner, Question question, const std::vector<GoldPair>& gold,
                      const QString& reviewer, const Progress& progress)
{
    if (question == Question::Related)
        throw Error(Tr::tr("Related classes give no axiom until a property is chosen. Review them as relations."));
    if (!reasoner.isConsistent())
        throw Error(Tr::tr("The ontology is inconsistent, so the gold set cannot be checked. Repair it first."));
    Selection selection(reasoner, question, gold, progress);
    const int entailed = selection.dropEntailed();
    selection.dropRejected();
    if (question == Question::Disjoint)
        selection.dropAboveDeniedPairs();
    selection.dropHarmful();
    if (question == Question::IsA)
        selection.dropChainsToDeniedPairs();
    GoldAxioms result = selection.result();
    result.entailed = entailed;
    result.change = decide(*reasoner.ontology(), result.accepted,
                           {Verdict::Accepted, reviewer, Tr::tr("From the gold set of an annotation study.")});
    return result;
}

} // namespace axiomat
