#include "learners/relations/training.h"

#include "learners/evaluation/metrics.h"
#include "learners/relations/examples.h"
#include "learners/relations/model.h"
#include "model/base/tr.h"

#include <array>

namespace axiomat::relations {

namespace {

/// Each set weighs as much as this many pairs, so that no large one outvotes the others.
constexpr double setWeight = 3000;

/// Leaves out `held`, and the pairs of other sets that meet in one of its documents.
Model trainWithout(const std::vector<ExampleSet>& sets, const ExampleSet* held, const Progress& progress)
{
    std::vector<Example> examples;
    for (const ExampleSet& set : sets) {
        for (const LabelledPair& pair : set.pairs) {
            if (!held || !held->documents.intersects(pair.documents))
                examples.push_back({pair.features, pair.isRelated, setWeight / static_cast<double>(set.pairs.size())});
        }
    }
    return {
        AdTree::train(examples, {.trends = featureTrends(), .rounds = 200, .maxDepth = 1, .shrinkage = 0.3}, progress)};
}

/// Related pairs that never meet count as not found.
double precisionOf(const ExampleSet& set, const std::function<double(const std::vector<double>&)>& score)
{
    std::vector<Outcome> outcomes;
    outcomes.reserve(set.pairs.size());
    for (const LabelledPair& pair : set.pairs)
        outcomes.push_back({score(pair.features), pair.isRelated});
    return averagePrecision(outcomes, static_cast<double>(set.relatedCount));
}

QString reportLine(const QString& title, const QStringList& cells)
{
    QString line = title.leftJustified(16);
    for (const QString& cell : cells)
        line += cell.rightJustified(20);
    return line + '\n';
}

} // namespace

Training trainModel(const QString& folder, const QString& credit, const Progress& progress)
{
    const std::vector<ExampleSet> sets = readExampleSets(folder, progress);
    if (sets.size() < 2)
        throw Error(Tr::tr("Training needs two or more subfolders with concepts.ttl, types.tsv, gold.tsv and docs."),
                    folder);
    const Model full = trainWithout(sets, nullptr, progress);
    Training training{modelFileText(full, credit)};

    constexpr std::array baselines{Sentences, HigherConfidence, Lift, LogLikelihood};
    QStringList headings;
    for (const Feature feature : baselines)
        headings.append(featureIds()[static_cast<qsizetype>(feature)]);
    training.report = Tr::tr("Average precision. Each set is ranked by a model that was made without its documents.") +
                      "\n\n" + reportLine({}, headings << Tr::tr("default"));
    std::array<double, baselines.size() + 1> means{};
    for (const ExampleSet& set : sets) {
        progress.report(Tr::tr("Testing on held-out sets"));
        const Model model = trainWithout(sets, &set, progress);
        QStringList cells;
        for (std::size_t column = 0; column < means.size(); ++column) {
            const double figure = precisionOf(set, [&](const std::vector<double>& features) {
                return column < baselines.size() ? features[baselines[column]] : model.confidence(features);
            });
            means[column] += figure / static_cast<double>(sets.size());
            cells.append(QString::number(figure, 'f', 3));
        }
        training.report += reportLine(set.name, cells);
        training.inputs += set.files;
    }
    QStringList cells;
    for (const double mean : means)
        cells.append(QString::number(mean, 'f', 3));
    training.report += reportLine(Tr::tr("mean"), cells);
    return training;
}

} // namespace axiomat::relations
