#include "learners/relations/training.h"

#include "learners/evaluation/metrics.h"
#include "learners/relations/examples.h"
#include "learners/relations/model.h"
#include "model/base/tr.h"

#include <array>

namespace axiomat::relations {

namespace {

constexpr double ridge = 0.05;

/// Leaves out `held`, and the pairs of other sets that meet in one of its documents. All sets weigh the same.
Model trainWithout(const std::vector<ExampleSet>& sets, const ExampleSet* held, const Progress& progress)
{
    std::vector<Example> examples;
    for (const ExampleSet& set : sets) {
        for (const LabelledPair& pair : set.pairs) {
            if (!held || !held->documents.intersects(pair.documents))
                examples.push_back({pair.features, pair.isRelated, 1 / static_cast<double>(set.pairs.size())});
        }
    }
    if (examples.empty())
        throw Error(
            Tr::tr("“%1” cannot be held out, since the other sets use documents of the same names.").arg(held->name));
    return fitRisingLogistic(examples, ridge, progress);
}

/// Related pairs that never meet count as not found.
double precisionOf(const ExampleSet& set, const std::function<double(const LabelledPair&)>& score)
{
    std::vector<Outcome> outcomes;
    outcomes.reserve(set.pairs.size());
    for (const LabelledPair& pair : set.pairs)
        outcomes.push_back({score(pair), pair.isRelated});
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
    Training training{modelFileText(trainWithout(sets, nullptr, progress), credit)};

    const QStringList headings{Tr::tr("count"), Tr::tr("confidence"), Tr::tr("lift"), Tr::tr("log-likelihood"),
                               Tr::tr("default")};
    training.report = Tr::tr("Average precision. Each set is ranked by a model that was made without its documents.") +
                      "\n\n" + reportLine({}, headings);
    std::array<double, 5> means{};
    for (const ExampleSet& set : sets) {
        progress.report(Tr::tr("Testing on held-out sets"));
        const Model model = trainWithout(sets, &set, progress);
        QStringList cells;
        for (std::size_t column = 0; column < means.size(); ++column) {
            const double figure = precisionOf(set, [&](const LabelledPair& pair) {
                const Contingency& table = pair.table;
                return std::array{table.both, table.higherConfidence(), table.lift(), table.logLikelihood(),
                                  model.probability(pair.features)}[column];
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
