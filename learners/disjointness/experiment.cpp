#include "learners/disjointness/experiment.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/fitting.h"
#include "learners/disjointness/options.h"
#include "model/review/decision.h"

#include <numeric>

namespace axiomat {

namespace {

/// Accepted proposals, such as an applied gold set, would give the labels away.
OntologyPtr beforeReview(const OntologyPtr& ontology)
{
    QStringList accepted;
    for (const Decision& decision : readDecisions(*ontology)) {
        if (decision.review.verdict == Verdict::Accepted && !decision.imported &&
            decision.axioms.join(' ').startsWith("DisjointClasses("))
            accepted.append(decision.id);
    }
    accepted.removeDuplicates();
    return accepted.isEmpty() ? ontology : ontology->applied(reopen(*ontology, accepted));
}

class DisjointnessExperiment : public Experiment {
public:
    DisjointnessExperiment(std::span<const LabelledSet> sets, const Arguments& arguments, const Progress& progress)
        : m_arguments(arguments), m_setCount(sets.size())
    {
        std::vector<std::size_t> used;
        for (const CataloguedFeature& feature : featureCatalogue()) {
            if (usesFeature(arguments, feature)) {
                m_features.push_back({feature.id, feature.title, feature.family});
                used.push_back(featureNamed(feature.id));
            }
        }
        const EvidenceSources sources = sourcesOf(arguments, corpusOf(arguments, progress));
        for (std::size_t set = 0; set < sets.size(); ++set) {
            const ReasonerPtr reasoner = Reasoner::of(beforeReview(sets[set].ontology), progress);
            const ClassFacts facts(*reasoner, progress);
            PairFeatures features(facts, sources, progress);
            for (LabelledPair& pair : measurePairs(features, sets[set].pairs, progress)) {
                Row& row = m_rows.emplace_back(Row{set, pair.disjoint, pair.fork.joinsSiblings()});
                for (const std::size_t feature : used)
                    row.values.push_back(pair.values[feature]);
                m_pairs.push_back(std::move(pair));
            }
        }
    }

    const std::vector<FeatureInfo>& features() const override { return m_features; }
    const std::vector<Row>& rows() const override { return m_rows; }

    std::vector<double> rate(Rows training, Rows test, const Progress& progress) const override
    {
        const std::vector<Lesson> lessons = lessonsOf(training);
        const PairClassifier classifier =
            wantsPaperMethod(m_arguments) ? fitPaper(lessons, progress) : fitRecommended(lessons, progress);
        // Training pairs of a test pair's own ontology count as its reviewer's answers.
        std::vector<std::optional<Corrections>> corrections(m_setCount);
        std::vector<double> confidences;
        for (const std::size_t row : test) {
            const std::size_t set = m_rows[row].set;
            std::optional<Corrections>& own = corrections[set];
            if (!own)
                own = learnsFromAnswers(m_arguments) ? correctionsFrom(classifier, lessons[set].pairs, progress)
                                                     : Corrections();
            confidences.push_back(confidenceOf(m_pairs[row], classifier, *own));
        }
        return confidences;
    }

    QByteArray model(const QString& credit, const Progress& progress) const override
    {
        std::vector<std::size_t> all(m_rows.size());
        std::iota(all.begin(), all.end(), 0);
        const std::vector<Lesson> lessons = lessonsOf(all);
        return modelFileText({fitRecommended(lessons, progress), fitPaper(lessons, progress), credit});
    }

private:
    std::vector<Lesson> lessonsOf(Rows rows) const
    {
        std::vector<Lesson> lessons(m_setCount);
        for (const std::size_t row : rows)
            lessons[m_rows[row].set].pairs.push_back(&m_pairs[row]);
        return lessons;
    }

    Arguments m_arguments;
    std::size_t m_setCount;
    std::vector<FeatureInfo> m_features;
    std::vector<Row> m_rows;
    std::vector<LabelledPair> m_pairs; ///< by row
};

} // namespace

std::unique_ptr<Experiment> disjointnessExperiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                                   const Progress& progress)
{
    return std::make_unique<DisjointnessExperiment>(sets, arguments, progress);
}

} // namespace axiomat
