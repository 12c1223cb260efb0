#pragma once

#include "learners/taxonomy/taxonomylearner.h"

namespace axiomat::test {

struct Belief {
    QString child;
    QString parent;
    double confidence;
};

/// Believes what it is told, by label. Given training pairs, it says yes to the parents that were mostly right there.
class TableMethod : public IsAMethod {
public:
    TableMethod(const TermSet& terms, const std::vector<Belief>& beliefs)
    {
        QHash<QString, TermIndex> positions;
        for (TermIndex term = 0; term < terms.terms.size(); ++term)
            positions[terms.terms[term].label.toLower()] = term;
        for (const auto& [child, parent, confidence] : beliefs) {
            if (positions.contains(child) && positions.contains(parent))
                m_beliefs[{positions[child], positions[parent]}] = confidence;
        }
    }

    std::vector<FeatureInfo> features() const override { return {{"belief", "Belief", "table"}}; }
    std::vector<double> valuesOf(IsAEdge edge) const override
    {
        return {m_beliefs.contains(edge) ? m_beliefs.at(edge) : 0};
    }

    std::vector<double> ratePairs(std::span<const LabelledEdge> training, std::span<const IsAEdge> test,
                                  const Progress&) const override
    {
        std::map<TermIndex, int> votes;
        for (const LabelledEdge& each : training)
            votes[each.edge.parent] += each.positive ? 1 : -1;
        std::vector<double> confidences;
        for (const IsAEdge edge : test)
            confidences.push_back(training.empty() ? valuesOf(edge).front() : votes[edge.parent] > 0 ? 1 : 0);
        return confidences;
    }

    std::vector<std::vector<ParentCandidate>> rankParents(std::span<const TermIndex> children,
                                                          std::span<const LabelledEdge>, const Progress&) override
    {
        std::vector<std::vector<ParentCandidate>> ranked;
        for (const TermIndex child : children) {
            std::vector<ParentCandidate>& parents = ranked.emplace_back();
            for (const auto& [edge, confidence] : m_beliefs) {
                if (edge.child == child)
                    parents.push_back({edge.parent, confidence});
            }
            std::ranges::stable_sort(parents, std::greater(), &ParentCandidate::confidence);
        }
        return ranked;
    }

    void explain(IsAEdge edge, Proposal& proposal) const override
    {
        proposal.confidence = m_beliefs.at(edge);
        proposal.evidence = {{"belief", "Belief", "The table says so.", proposal.confidence, 1}};
    }

    double leastConfidence() const override { return 0.3; }
    double leastFurtherConfidence() const override { return 0.7; }

private:
    std::map<IsAEdge, double> m_beliefs;
};

inline TaxonomyLearner learnerBelieving(const std::vector<Belief>& beliefs)
{
    const auto make = [beliefs](const TermSet& terms, const auto&, const Arguments&, const Progress&) {
        return std::make_unique<TableMethod>(terms, beliefs);
    };
    return TaxonomyLearner({make, [] { return std::vector<Parameter>(); }});
}

} // namespace axiomat::test
