#include "learners/taxonomy/arrangement.h"

#include "learners/core/commonparameters.h"
#include "learners/taxonomy/dag.h"
#include "model/base/tr.h"
#include "model/reasoning/conflicts.h"
#include "model/review/subclass.h"

namespace axiomat {
namespace {

constexpr qsizetype maxOptions = 5;

class Arrangement {
public:
    Arrangement(const Reasoner& reasoner, const TaxonomyTask& task, const Progress& progress)
        : m_reasoner(reasoner), m_terms(reasoner.ontology()->terms()), m_task(task), m_progress(progress)
    {
    }

    void collect(const std::vector<std::vector<ParentCandidate>>& ranked, const QSet<QString>& decided)
    {
        for (std::size_t position = 0; position < ranked.size(); ++position) {
            m_progress.checkStop();
            for (const auto& [parent, confidence] : ranked[position]) {
                const IsAEdge edge{m_task.children[position], parent};
                if (parent < m_task.members.size() && parent != edge.child && !m_task.decidedByName.contains(edge) &&
                    (decided.isEmpty() || !decided.contains(proposalId(m_terms, {axiomOf(edge)}))))
                    m_candidates.push_back({edge, confidence});
            }
        }
        // By IRI among equals, so that the order of a list does not matter.
        std::ranges::stable_sort(m_candidates, {}, [&](const RatedEdge& each) {
            return std::pair(-each.confidence, QStringView(m_task.members[each.edge.child].iri));
        });
        if (m_reasoner.isConsistent())
            dropDisjoint();
    }

    void select(Thresholds least)
    {
        for (;;) {
            m_chosen = selectDag(m_task.table.set, m_candidates, least, m_progress);
            const std::set<IsAEdge> harmful = weakestOfConflicts();
            if (harmful.empty())
                return;
            std::erase_if(m_candidates, [&](const RatedEdge& each) { return harmful.contains(each.edge); });
        }
    }

    RunResult result(const IsAMethod& method, qint64 limit) const
    {
        RunResult run{.diagnostics = m_task.diagnostics};
        const std::vector<QList<ParentOption>> options = optionsByChild();
        const SubclassProposer proposer(*m_reasoner.ontology());
        const auto kept = std::min(m_chosen.size(), static_cast<std::size_t>(limit > 0 ? limit : maxProposals));
        for (const RatedEdge& each : std::span(m_chosen).first(kept)) {
            m_progress.report(Tr::tr("Explaining the edges"), double(run.proposals.size()) / double(kept));
            Proposal proposal = proposer.propose(m_task.members[each.edge.child], m_task.members[each.edge.parent]);
            method.explain(each.edge, proposal);
            proposal.confidence = each.confidence;
            proposal.alternatives = options[each.edge.child];
            run.proposals.push_back(std::move(proposal));
        }
        if (kept < m_chosen.size())
            run.diagnostics.push_back({Tr::tr("Kept the best %L1 of %L2 edges.").arg(kept).arg(m_chosen.size())});
        for (const TermIndex term : unplaced())
            run.unplaced.append({m_task.members[term], options[term]});
        std::ranges::stable_sort(run.unplaced, {}, [](const UnplacedTerm& each) {
            return std::pair(-each.candidates.value(0).confidence, QStringView(each.term.label));
        });
        return run;
    }

private:
    Axiom axiomOf(IsAEdge edge) const
    {
        return subclassAxiom(m_terms, m_task.members[edge.child].iri, m_task.members[edge.parent].iri);
    }

    /// Most conflicts are of two classes alone, which one question finds for all candidates.
    void dropDisjoint()
    {
        const Ontology& ontology = *m_reasoner.ontology();
        std::vector<Axiom> questions;
        std::vector<IsAEdge> asked;
        for (const RatedEdge& each : m_candidates) {
            const Axiom axiom = axiomOf(each.edge);
            if (ontology.isClass(axiom[0].term) && ontology.isClass(axiom[1].term)) {
                questions.push_back(make(Construct::DisjointClasses, axiom[0], axiom[1]));
                asked.push_back(each.edge);
            }
        }
        m_progress.report(Tr::tr("Checking the edges"));
        const std::vector<Entailment> answers = m_reasoner.entails(questions, m_progress);
        std::set<IsAEdge> disjoint;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            if (answers[index] == Entailment::Yes)
                disjoint.insert(asked[index]);
        }
        std::erase_if(m_candidates, [&](const RatedEdge& each) { return disjoint.contains(each.edge); });
    }

    std::set<IsAEdge> weakestOfConflicts() const
    {
        if (!m_reasoner.isConsistent() || m_reasoner.premises().empty())
            return {};
        std::vector<std::vector<Axiom>> batch;
        for (const RatedEdge& each : m_chosen)
            batch.push_back({axiomOf(each.edge)});
        std::set<IsAEdge> weakest;
        for (const Conflict& conflict : conflictsIn(m_reasoner, batch, m_progress))
            weakest.insert(m_chosen[conflict.members.back()].edge);
        return weakest;
    }

    /// The candidates that were not chosen.
    std::vector<QList<ParentOption>> optionsByChild() const
    {
        std::set<IsAEdge> chosen;
        for (const RatedEdge& each : m_chosen)
            chosen.insert(each.edge);
        std::vector<QList<ParentOption>> options(m_task.members.size());
        for (const auto& [edge, confidence] : m_candidates) {
            if (!chosen.contains(edge) && options[edge.child].size() < maxOptions)
                options[edge.child].append({m_task.members[edge.parent], confidence});
        }
        return options;
    }

    std::vector<TermIndex> unplaced() const
    {
        std::vector<bool> hasPlace(m_task.members.size());
        for (const RatedEdge& each : m_chosen)
            hasPlace[each.edge.child] = true;
        for (const IsAEdge edge : m_task.table.set.known) {
            hasPlace[edge.child] = true;
            // An ontology's own top classes are meant to be there.
            if (!m_task.hasGivenTerms)
                hasPlace[edge.parent] = true;
        }
        std::vector<TermIndex> terms = m_task.children;
        std::erase_if(terms, [&](TermIndex term) { return hasPlace[term]; });
        return terms;
    }

    const Reasoner& m_reasoner;
    Terms& m_terms;
    const TaxonomyTask& m_task;
    const Progress& m_progress;
    std::vector<RatedEdge> m_candidates; ///< best first
    std::vector<RatedEdge> m_chosen;
};

} // namespace

RunResult arrange(const Reasoner& reasoner, const TaxonomyTask& task, IsAMethod& method,
                  std::span<const LabelledEdge> training, const Arguments& arguments, const QSet<QString>& decided,
                  const Progress& progress)
{
    Arrangement arrangement(reasoner, task, progress);
    arrangement.collect(method.rankParents(task.children, training, progress), decided);
    const bool isGiven = !arguments["min-confidence"].toString().isEmpty();
    const double least = isGiven ? minConfidenceOf(arguments) : method.leastConfidence();
    arrangement.select({least, std::max(least, method.leastFurtherConfidence())});
    return arrangement.result(method, limitOf(arguments));
}

} // namespace axiomat
