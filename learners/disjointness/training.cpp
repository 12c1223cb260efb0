#include "learners/disjointness/training.h"

#include "learners/disjointness/examples.h"
#include "learners/disjointness/features.h"
#include "learners/disjointness/model.h"
#include "learners/evaluation/metrics.h"
#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>
#include <array>

namespace axiomat {

namespace {

using Tables = std::vector<const ExampleTable*>;
using Trend = AdTree::Trend;

/// Each table weighs as much as this many pairs, so that no large ontology outvotes the others.
constexpr double tableWeight = 1000;
/// The held-out calibration error up to which a confidence is called a probability.
constexpr double maxCalibrationError = 0.05;
/// Hidden overlaps teach what names and shape give away, but are drawn half and half, so they weigh less.
constexpr double hiddenShare = 0.3;

Tables without(Tables tables, const QString& ontology)
{
    std::erase_if(tables, [&](const ExampleTable* table) { return table->ontology == ontology; });
    return tables;
}

double pairWeight(const ExampleTable& table)
{
    return tableWeight / static_cast<double>(table.pairs.size());
}

/// Weka's defaults, as in the paper: ten rounds on all pairs, unweighted.
PairClassifier trainPaper(const Tables& tables, const Progress& progress)
{
    std::vector<Example> examples;
    for (const ExampleTable* table : tables) {
        if (table->labelling != Labelling::Closed)
            continue;
        for (const LabelledPair& pair : table->pairs)
            examples.push_back({pair.features, pair.disjoint});
    }
    return {AdTree::train(examples, {std::vector(WuPalmerSimilarity + 1, Trend::Free)}, progress)};
}

/// No test lies below another, and each feature may only speak the way that its explanation suggests. That carries
/// over to other ontologies better than a free tree does.
AdTree::Options recommendedOptions()
{
    std::vector<Trend> trends(PairFeatureCount, Trend::Falling);
    trends[PathLength] = trends[SharedProperty] = Trend::Rising;
    // These are never above 0 for a pair that the ontology leaves open.
    trends[SubclassOverlap] = trends[InstanceOverlap] = trends[SubsumptionFeature] = Trend::Unused;
    return {.trends = trends, .rounds = 80, .maxDepth = 1, .shrinkage = 0.5};
}

AdTree trainRecommendedTree(const Tables& tables, const Progress& progress)
{
    std::vector<Example> examples;
    for (const ExampleTable* table : tables) {
        if (table->labelling == Labelling::Sure)
            continue;
        const double share = table->labelling == Labelling::Hidden ? hiddenShare : 1;
        for (const LabelledPair& pair : table->pairs) {
            if (!pair.certain)
                examples.push_back({pair.features, pair.disjoint, share * pairWeight(*table)});
        }
    }
    return AdTree::train(examples, recommendedOptions(), progress);
}

/// The sigmoid is fitted to the scores that each ontology gets from a tree that has not seen it.
PairClassifier trainRecommended(const Tables& tables, const Progress& progress)
{
    std::vector<Outcome> outcomes;
    for (const ExampleTable* table : tables) {
        if (table->labelling != Labelling::Closed)
            continue;
        const AdTree tree = trainRecommendedTree(without(tables, table->ontology), progress);
        for (const LabelledPair& pair : table->pairs) {
            if (!pair.certain)
                outcomes.push_back({tree.score(pair.features), pair.disjoint, pairWeight(*table)});
        }
    }
    PairClassifier classifier{trainRecommendedTree(tables, progress)};
    // A slope that is not positive, which very few ontologies can give, would turn every reason round.
    if (const Sigmoid fit = fitSigmoid(outcomes, classifier.sigmoid); fit.slope > 0)
        classifier.sigmoid = fit;
    return classifier;
}

/// The classifiers compared: always yes, always yes unless the ontology shows an overlap, paper, recommended.
enum Column { AlwaysYes, UnlessRelated, Paper, Recommended, ColumnCount };
using HeldOut = std::array<std::vector<Outcome>, ColumnCount>;

HeldOut holdOut(const ExampleTable& table, const PairClassifier& paper, const PairClassifier& recommended)
{
    HeldOut held;
    for (const LabelledPair& pair : table.pairs) {
        const std::array<double, ColumnCount> confidences{1, pair.certain.value_or(1),
                                                          pair.certain.value_or(paper.confidence(pair.features)),
                                                          pair.certain.value_or(recommended.confidence(pair.features))};
        for (std::size_t column = 0; column < ColumnCount; ++column)
            held[column].push_back({confidences[column], pair.disjoint, pairWeight(table)});
    }
    return held;
}

std::vector<HeldOut> leaveOneOut(const Tables& tables, const Progress& progress)
{
    QStringList ontologies;
    for (const ExampleTable* table : tables)
        ontologies.append(table->ontology);
    ontologies.removeDuplicates();
    std::vector<HeldOut> held(tables.size());
    parallelFor(static_cast<std::size_t>(ontologies.size()), [&](std::size_t fold) {
        progress.report(Tr::tr("Testing on held-out ontologies"));
        const QString& ontology = ontologies.at(static_cast<qsizetype>(fold));
        const PairClassifier paper = trainPaper(without(tables, ontology), progress);
        const PairClassifier recommended = trainRecommended(without(tables, ontology), progress);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            if (tables[index]->ontology == ontology)
                held[index] = holdOut(*tables[index], paper, recommended);
        }
    });
    return held;
}

QString reportLine(const QString& title, const std::array<double, ColumnCount>& figures)
{
    QString line = title.leftJustified(32);
    for (const double figure : figures)
        line += QString::number(figure, 'f', 3).rightJustified(16);
    return line + '\n';
}

QString reportSection(const QString& title, const Tables& tables, const std::vector<HeldOut>& held, Labelling labelling,
                      double (*measure)(std::span<const Outcome>))
{
    const auto count = static_cast<double>(std::ranges::count(tables, labelling, &ExampleTable::labelling));
    if (count == 0)
        return {};
    QString text = title.leftJustified(32);
    for (const QString& heading : {Tr::tr("always yes"), Tr::tr("unless related"), Tr::tr("paper"), Tr::tr("default")})
        text += heading.rightJustified(16);
    text += '\n';
    std::array<double, ColumnCount> means{};
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (tables[index]->labelling != labelling)
            continue;
        std::array<double, ColumnCount> figures{};
        for (std::size_t column = 0; column < ColumnCount; ++column) {
            figures[column] = measure(held[index][column]);
            means[column] += figures[column] / count;
        }
        text += reportLine("  " + tables[index]->ontology, figures);
    }
    return text + reportLine("  " + Tr::tr("mean"), means) + '\n';
}

/// Over the closed pairs that the ontologies leave open, up to a distance in the hierarchy.
std::array<double, ColumnCount> calibrationErrors(const Tables& tables, const std::vector<HeldOut>& held,
                                                  double maxPathLength)
{
    std::array<double, ColumnCount> errors{};
    for (std::size_t column = 0; column < ColumnCount; ++column) {
        std::vector<Outcome> outcomes;
        for (std::size_t index = 0; index < tables.size(); ++index) {
            for (std::size_t row = 0; row < tables[index]->pairs.size(); ++row) {
                const LabelledPair& pair = tables[index]->pairs[row];
                if (tables[index]->labelling == Labelling::Closed && !pair.certain &&
                    pair.features[PathLength] <= maxPathLength)
                    outcomes.push_back(held[index][column][row]);
            }
        }
        errors[column] = outcomes.empty() ? 1 : calibrationError(outcomes);
    }
    return errors;
}

} // namespace

Training trainDisjointness(const QString& folder, const QString& credit, const Progress& progress)
{
    const std::vector<ExampleTable> examples = readExamples(folder, progress);
    Training training;
    Tables tables;
    for (const ExampleTable& table : examples) {
        if (!table.pairs.empty())
            tables.push_back(&table);
        training.inputs += table.files;
    }
    if (std::ranges::count(tables, Labelling::Closed, &ExampleTable::labelling) < 2)
        throw Error(Tr::tr("Training needs two or more subfolders with ontology.ttl and pairs in pairs-closed.tsv."),
                    folder);

    const std::vector<HeldOut> held = leaveOneOut(tables, progress);
    const auto onAll = calibrationErrors(tables, held, std::numeric_limits<double>::max());
    const auto onSiblings = calibrationErrors(tables, held, 2);
    DisjointnessModel model{trainRecommended(tables, progress), trainPaper(tables, progress), credit};
    model.recommended.calibrated = std::max(onAll[Recommended], onSiblings[Recommended]) <= maxCalibrationError;
    training.model = modelFileText(model);
    training.report = Tr::tr("Each ontology is rated by a model that was made without it.") + "\n\n" +
                      reportSection(Tr::tr("Closed pairs, macro-F1"), tables, held, Labelling::Closed, macroF1) +
                      reportSection(Tr::tr("Closed pairs, AUC"), tables, held, Labelling::Closed, areaUnderRoc) +
                      reportSection(Tr::tr("Sure pairs, macro-F1"), tables, held, Labelling::Sure, macroF1) +
                      reportSection(Tr::tr("Hidden pairs, AUC"), tables, held, Labelling::Hidden, areaUnderRoc) +
                      reportLine(Tr::tr("Calibration error, open pairs"), onAll) +
                      reportLine(Tr::tr("Calibration error, open siblings"), onSiblings);
    return training;
}

} // namespace axiomat
