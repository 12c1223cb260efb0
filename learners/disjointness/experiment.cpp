#include "learners/disjointness/experiment.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/features.h"
#include "learners/disjointness/model.h"
#include "learners/disjointness/ratedpairs.h"

#include <numeric>

namespace axiomat {

namespace {

class DisjointnessExperiment : public Experiment {
public:
    DisjointnessExperiment(std::span<const LabelledSet> sets, const Arguments& arguments, const Progress& progress)
    {
        const std::size_t count = wantsPaperMethod(arguments) ? WuPalmerSimilarity + 1 : PairFeatureCount;
        for (const QString& id : pairFeatureIds().first(static_cast<qsizetype>(count)))
            m_features.push_back({id, id, "hierarchy"});
        for (std::size_t set = 0; set < sets.size(); ++set) {
            const ClassFacts facts(*Reasoner::of(sets[set].ontology, progress), progress);
            PairFeatures features(facts);
            std::size_t row = 0;
            for (const ClassPair pair : resolvePairs(facts, sets[set].pairs)) {
                std::vector<double> values = features.of(pair);
                const bool siblings = values[PathLength] == 2 && !facts.isSubsumption(pair);
                values.resize(count);
                m_rows.push_back({set, sets[set].pairs.rows[row++].positive, siblings, values});
            }
        }
    }

    const std::vector<FeatureInfo>& features() const override { return m_features; }
    const std::vector<Row>& rows() const override { return m_rows; }

    std::vector<double> rate(Rows training, Rows test, const Progress& progress) const override
    {
        const PairClassifier classifier = fit(training, progress);
        std::vector<double> confidences;
        for (const std::size_t row : test)
            confidences.push_back(classifier.confidence(m_rows[row].values));
        return confidences;
    }

    QByteArray model(const QString& credit, const Progress& progress) const override
    {
        std::vector<std::size_t> all(m_rows.size());
        std::iota(all.begin(), all.end(), 0);
        const PairClassifier classifier = fit(all, progress);
        return modelFileText({classifier, classifier, credit});
    }

private:
    PairClassifier fit(Rows training, const Progress& progress) const
    {
        std::vector<Example> examples;
        for (const std::size_t row : training)
            examples.push_back({m_rows[row].values, m_rows[row].positive});
        return {AdTree::train(examples, {std::vector(m_features.size(), AdTree::Trend::Free)}, progress)};
    }

    std::vector<FeatureInfo> m_features;
    std::vector<Row> m_rows;
};

} // namespace

std::unique_ptr<Experiment> disjointnessExperiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                                   const Progress& progress)
{
    return std::make_unique<DisjointnessExperiment>(sets, arguments, progress);
}

} // namespace axiomat
