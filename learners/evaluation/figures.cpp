#include "learners/evaluation/figures.h"

#include "learners/ml/adtree.h"
#include "model/base/tr.h"

#include <cmath>

namespace axiomat {
namespace {

using Outcomes = std::span<const Outcome>;
using PerLabel = double (ConfusionMatrix::*)(bool) const;

template <PerLabel figure, bool label>
double ofLabel(Outcomes outcomes)
{
    return (ConfusionMatrix(outcomes).*figure)(label);
}

template <PerLabel figure>
double meanOfLabels(Outcomes outcomes)
{
    return (ofLabel<figure, true>(outcomes) + ofLabel<figure, false>(outcomes)) / 2;
}

double majorityShare(Outcomes outcomes)
{
    const ConfusionMatrix confusion(outcomes);
    return std::max(confusion.count(true), confusion.count(false)) / confusion.total();
}

template <double (*figure)(Outcomes)>
double givenBothLabels(Outcomes outcomes)
{
    return majorityShare(outcomes) < 1 ? figure(outcomes) : missingValue;
}

} // namespace

QString Metric::text(double value) const
{
    return std::isnan(value) ? QString("–") : QString::number(value, 'f', isCount ? 0 : 3);
}

const std::vector<Metric>& metrics()
{
    static const std::vector<Metric> all{
        {"pairs", Tr::tr("Pairs"), Tr::tr("How many pairs were tested."),
         [](Outcomes outcomes) { return ConfusionMatrix(outcomes).total(); }, true},
        {"positives", Tr::tr("Labelled +"), Tr::tr("How many of them have the label +."),
         ofLabel<&ConfusionMatrix::count, true>, true},
        {"accuracy", Tr::tr("Accuracy"), Tr::tr("The share of right answers."),
         [](Outcomes outcomes) { return ConfusionMatrix(outcomes).accuracy(); }},
        {"majorityBaseline", Tr::tr("Majority baseline"), Tr::tr("The accuracy of always giving the commoner label."),
         majorityShare},
        {"randomBaseline", Tr::tr("Random baseline"), Tr::tr("The expected accuracy of tossing a coin."),
         [](Outcomes) { return 0.5; }},
        {"precisionPositive", Tr::tr("Precision +"), Tr::tr("The share of the answers + that are right."),
         ofLabel<&ConfusionMatrix::precision, true>},
        {"recallPositive", Tr::tr("Recall +"), Tr::tr("The share of the pairs labelled + that were found."),
         ofLabel<&ConfusionMatrix::recall, true>},
        {"fPositive", Tr::tr("F +"), Tr::tr("The harmonic mean of precision and recall for +."),
         ofLabel<&ConfusionMatrix::f1, true>},
        {"precisionNegative", Tr::tr("Precision −"), Tr::tr("The share of the answers − that are right."),
         ofLabel<&ConfusionMatrix::precision, false>},
        {"recallNegative", Tr::tr("Recall −"), Tr::tr("The share of the pairs labelled − that were found."),
         ofLabel<&ConfusionMatrix::recall, false>},
        {"fNegative", Tr::tr("F −"), Tr::tr("The harmonic mean of precision and recall for −."),
         ofLabel<&ConfusionMatrix::f1, false>},
        {"macroPrecision", Tr::tr("Mean precision"), Tr::tr("The mean of the two labels’ precision."),
         meanOfLabels<&ConfusionMatrix::precision>},
        {"macroRecall", Tr::tr("Mean recall"), Tr::tr("The mean of the two labels’ recall."),
         meanOfLabels<&ConfusionMatrix::recall>},
        {"macroF1", Tr::tr("Macro-F1"), Tr::tr("The mean of the two labels’ F."), givenBothLabels<macroF1>},
        {"auc", Tr::tr("AUC"), Tr::tr("The chance that a pair labelled + is rated above one labelled −."),
         givenBothLabels<areaUnderRoc>},
        {"calibrationError", Tr::tr("Calibration error"),
         Tr::tr("The mean gap between confidence and the share of +, in ten bins. Lower is better."),
         calibrationError}};
    return all;
}

Figures figuresOf(const QString& id, const QString& title, Outcomes outcomes)
{
    Figures figures{id, title, {}, precisionRecallCurve(outcomes), calibrationCurve(outcomes)};
    for (const Metric& metric : metrics())
        figures.values.push_back(metric.of(outcomes));
    return figures;
}

Figures meanOf(std::span<const Figures> parts)
{
    Figures mean{"mean", Tr::tr("Ontology mean")};
    for (const Metric& metric : metrics()) {
        double sum = 0;
        double count = 0;
        for (const Figures& part : parts) {
            if (const double value = part.values[mean.values.size()]; !std::isnan(value)) {
                sum += value;
                ++count;
            }
        }
        mean.values.push_back(metric.isCount ? sum : sum / count);
    }
    return mean;
}

} // namespace axiomat
