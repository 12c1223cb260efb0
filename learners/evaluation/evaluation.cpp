#include "learners/evaluation/evaluation.h"

#include "learners/evaluation/gainratio.h"
#include "learners/evaluation/protocol.h"
#include "learners/evaluation/report.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <atomic>
#include <cmath>

namespace axiomat {
namespace {

using Pair = Evaluation::Pair;

QString settingText(const Parameter& parameter, const QVariant& value)
{
    QStringList parts;
    for (const QString& part : value.toStringList()) {
        const auto choice = std::ranges::find(parameter.choices, part, &Parameter::Choice::id);
        const bool isPath = parameter.kind == Parameter::Kind::File || parameter.kind == Parameter::Kind::Corpus;
        parts << (choice != parameter.choices.end() ? choice->label : isPath ? QFileInfo(part).fileName() : part);
    }
    if (parameter.kind == Parameter::Kind::Choice)
        return parts.front();
    return Tr::tr("%1: %2").arg(parameter.label, parts.isEmpty() ? value.toString() : parts.join(", "));
}

/// One text for each of the experiment's options that is not at its default.
QStringList changedSettings(const PairScorer& scorer, const Arguments& arguments)
{
    QStringList texts;
    for (const Parameter& parameter : scorer.experimentParameters()) {
        const QVariant value = arguments[parameter.id];
        if (value.toString() != parameter.defaultValue.toString() ||
            value.toStringList() != parameter.defaultValue.toStringList())
            texts << settingText(parameter, value);
    }
    return texts;
}

void rateHeldOut(const Experiment& experiment, const std::vector<Split>& splits, std::vector<Pair>& pairs,
                 const Progress& progress)
{
    std::atomic<int> done = 0;
    parallelFor(splits.size(), [&](std::size_t fold) {
        progress.report(Tr::tr("Testing on held-out pairs"), done / static_cast<double>(splits.size()));
        const Split& split = splits[fold];
        const std::vector<double> confidences = experiment.rate(split.training, split.test, progress);
        for (std::size_t index = 0; index < split.test.size(); ++index) {
            pairs[split.test[index]].fold = static_cast<int>(fold) + 1;
            pairs[split.test[index]].confidence = confidences[index];
        }
        ++done;
    });
}

std::vector<Figures> figuresByPart(const std::vector<Pair>& pairs, std::span<const LabelledSet> sets)
{
    std::vector<Outcome> all, siblings, others;
    std::vector<std::vector<Outcome>> bySet(sets.size());
    for (const Pair& pair : pairs) {
        if (pair.fold == 0)
            continue;
        for (auto* part : {&all, pair.row.siblings ? &siblings : &others, &bySet[pair.row.set]})
            part->push_back({pair.confidence, pair.row.positive});
    }
    std::vector<Figures> figures;
    if (!others.empty())
        figures.push_back(figuresOf("all", Tr::tr("All pairs"), all));
    if (!siblings.empty())
        figures.push_back(figuresOf("siblings", Tr::tr("Siblings"), siblings));
    if (!siblings.empty() && !others.empty())
        figures.push_back(figuresOf("others", Tr::tr("Other pairs"), others));
    if (sets.size() < 2)
        return figures;
    std::vector<Figures> ontologies;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        if (!bySet[set].empty())
            ontologies.push_back(figuresOf("ontology:" + sets[set].name, sets[set].name, bySet[set]));
    }
    figures.push_back(meanOf(ontologies));
    std::ranges::move(ontologies, std::back_inserter(figures));
    return figures;
}

std::vector<Evaluation::RankedFeature> rankFeatures(const Experiment& experiment, const Progress& progress)
{
    std::vector<Evaluation::RankedFeature> ranking(experiment.features().size());
    parallelFor(ranking.size(), [&](std::size_t feature) {
        progress.report(Tr::tr("Ranking the features"));
        std::vector<Outcome> values;
        double measured = 0;
        for (const Experiment::Row& row : experiment.rows()) {
            values.push_back({row.values[feature], row.positive});
            measured += !std::isnan(row.values[feature]);
        }
        ranking[feature] = {experiment.features()[feature], gainRatio(values),
                            measured / static_cast<double>(values.size())};
    });
    std::ranges::stable_sort(ranking, std::greater(), &Evaluation::RankedFeature::gainRatio);
    return ranking;
}

/// An evaluation, and the experiment that it was made with.
std::pair<Evaluation, std::unique_ptr<Experiment>> carryOut(const Learner& learner, const LabelSource& source,
                                                            const Arguments& given, const Progress& progress)
{
    const PairScorer& scorer = *learner.scorer();
    const Arguments arguments = resolveArguments(evaluationParameters(learner), given);
    const Labels labels = readLabels(learner, source, progress);
    std::unique_ptr<Experiment> experiment = scorer.experiment(labels.sets, arguments, progress);
    if (experiment->features().empty())
        throw Error(Tr::tr("Every feature is switched off, so there is nothing to learn from."));

    Evaluation evaluation{
        .learner = learner.describe().id,
        .title =
            (QStringList{source.title(), protocolTitle(arguments)} + changedSettings(scorer, arguments)).join(" · "),
        .arguments = arguments,
        .pairColumns = scorer.pairColumns(),
        .features = experiment->features(),
        .inputs = labels.files + filesAmong(scorer.experimentParameters(), arguments),
        .diagnostics = labels.diagnostics};
    for (const LabelledSet& set : labels.sets) {
        for (const PairTable::Row& pair : set.pairs.rows)
            evaluation.pairs.push_back(
                {set.name, pair.first, pair.second, experiment->rows()[evaluation.pairs.size()]});
    }
    rateHeldOut(*experiment, splitsOf(experiment->rows(), pairIdentities(labels.sets, progress), arguments),
                evaluation.pairs, progress);
    evaluation.figures = figuresByPart(evaluation.pairs, labels.sets);
    evaluation.ranking = rankFeatures(*experiment, progress);
    return {std::move(evaluation), std::move(experiment)};
}

} // namespace

std::vector<Parameter> evaluationParameters(const Learner& learner)
{
    std::vector<Parameter> parameters = protocolParameters();
    std::ranges::move(learner.scorer()->experimentParameters(), std::back_inserter(parameters));
    return parameters;
}

Evaluation evaluate(const Learner& learner, const LabelSource& source, const Arguments& given, const Progress& progress)
{
    return carryOut(learner, source, given, progress).first;
}

Training trainModel(const Learner& learner, const LabelSource& source, const Arguments& given, const QString& credit,
                    const Progress& progress)
{
    const PairScorer& scorer = *learner.scorer();
    const Arguments arguments = resolveArguments(scorer.experimentParameters(), given);
    if (!source.folder.isEmpty() && learner.trainer() && changedSettings(scorer, arguments).isEmpty())
        return learner.trainer()->train(source.folder, credit, progress);
    const auto [evaluation, experiment] = carryOut(learner, source, arguments, progress);
    QString report;
    for (const Diagnostic& diagnostic : evaluation.diagnostics)
        report += diagnostic.text() + '\n';
    return {experiment->model(credit, progress), report + figuresText(evaluation), evaluation.inputs};
}

} // namespace axiomat
