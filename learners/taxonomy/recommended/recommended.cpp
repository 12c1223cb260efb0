#include "learners/taxonomy/recommended/recommended.h"

#include "learners/core/commonparameters.h"
#include "learners/taxonomy/recommended/explanation.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

namespace axiomat {

namespace {

using namespace isa;

constexpr std::size_t candidatesKept = 6;
/// The user's pairs are of the user's own domain, so they are trusted more than the built-in examples.
constexpr double pairRidge = 0.5;

std::vector<IsAEdge> withPositives(std::vector<IsAEdge> edges, std::span<const LabelledEdge> pairs)
{
    for (const LabelledEdge& pair : pairs) {
        if (pair.positive)
            edges.push_back(pair.edge);
    }
    return edges;
}

Supply supplyOf(const Clues& clues)
{
    // A few documents give patterns, but tell little about the terms' use.
    std::size_t placed = 0;
    for (TermIndex term = 0; clues.isOn(SimilarUse) && term < clues.names().size(); ++term)
        placed += clues.text()->isPlaced(term);
    return 3 * placed < clues.names().size() ? NoDocuments : clues.isOn(Hypernym) ? AllEvidence : NoHypernyms;
}

class RecommendedMethod : public IsAMethod {
public:
    RecommendedMethod(const TermSet& terms, CorpusPtr corpus, const Arguments& arguments, const Progress& progress)
        : m_model(readModel(arguments["model"].toString())),
          m_clues(terms, std::move(corpus), arguments["without"].toStringList(), progress),
          m_weights(m_model.bySupply[supplyOf(m_clues)])
    {
    }

    std::vector<FeatureInfo> features() const override
    {
        std::vector<FeatureInfo> infos;
        for (const Feature feature : pairFeatures())
            infos.push_back(featureEntries()[feature]);
        return infos;
    }

    std::vector<double> valuesOf(IsAEdge edge) const override
    {
        const Values all = m_clues.valuesOf(edge);
        std::vector<double> values;
        for (const Feature feature : pairFeatures())
            values.push_back(all[feature]);
        return values;
    }

    std::vector<double> ratePairs(std::span<const LabelledEdge> training, std::span<const IsAEdge> test,
                                  const Progress& progress) const override
    {
        const Company company(m_clues, certainBeliefs(m_clues.names().size(), withPositives({}, training)));
        const auto measured = [&](IsAEdge edge) {
            progress.checkStop();
            Values values = m_clues.valuesOf(edge);
            company.measure(edge, values);
            return values;
        };
        std::vector<ChoiceModel::Choice> choices;
        for (const LabelledEdge& pair : training)
            choices.push_back(choiceOf(measured(pair.edge), pair.positive));
        const ChoiceModel model =
            training.empty() ? m_weights.ancestor : ChoiceModel::train(choices, presumedWeights(), pairRidge, progress);
        std::vector<double> confidences;
        for (const IsAEdge edge : test)
            confidences.push_back(
                model.confidence(model.probabilities(std::array{model.score(measured(edge))}).front()));
        return confidences;
    }

    std::vector<std::vector<ParentCandidate>> rankParents(std::span<const TermIndex> children,
                                                          std::span<const LabelledEdge> training,
                                                          const Progress& progress) override
    {
        const TermSet& set = m_clues.set();
        progress.report(Tr::tr("Looking for each term’s parent"));
        const Ranking& ranking =
            *(m_ranking = std::make_unique<Ranking>(m_clues, m_weights, withPositives(set.known, training), progress));
        std::vector<std::vector<ParentCandidate>> ranked(children.size());
        parallelFor(children.size(), [&](std::size_t index) {
            progress.checkStop();
            ranked[index] = ranking.optionsFor(children[index]).rated(ranking.modelFor(children[index]));
        });
        Upward known(set.terms.size(), set.known);
        for (std::size_t index = 0; index < children.size(); ++index) {
            std::vector<ParentCandidate> open;
            for (const ParentCandidate& candidate : ranked[index]) {
                if (open.size() < candidatesKept && children[index] != set.root &&
                    !known.leadsUp(children[index], candidate.parent) &&
                    !known.leadsUp(candidate.parent, children[index]))
                    open.push_back(candidate);
            }
            ranked[index] = std::move(open);
        }
        return ranked;
    }

    void explain(IsAEdge edge, Proposal& proposal) const override
    {
        explainEdge(m_clues, *m_ranking, edge, proposal);
        proposal.calibrated = m_weights.calibrated;
    }

    double leastConfidence() const override { return leastConfidences.first; }
    double leastFurtherConfidence() const override { return leastConfidences.further; }

private:
    /// Those that a pair has by itself.
    std::vector<Feature> pairFeatures() const
    {
        std::vector<Feature> features;
        for (std::uint8_t feature = 0; feature < Popular; ++feature) {
            if (m_clues.isOn(Feature{feature}))
                features.push_back(Feature{feature});
        }
        return features;
    }

    Model m_model;
    Clues m_clues;
    const Weights& m_weights;
    std::unique_ptr<Ranking> m_ranking;
};

} // namespace

std::unique_ptr<IsAMethod> recommendedMethod(const TermSet& terms, std::shared_ptr<const Corpus> corpus,
                                             const Arguments& arguments, const Progress& progress)
{
    return std::make_unique<RecommendedMethod>(terms, std::move(corpus), arguments, progress);
}

std::vector<Parameter> recommendedParameters()
{
    return {withoutParameter(isa::featureFamilies()), modelParameter()};
}

} // namespace axiomat
