#include "learners/disjointness/training.h"

#include "learners/disjointness/heldout.h"
#include "learners/disjointness/model.h"
#include "learners/evaluation/metrics.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

namespace {

/// NaN where a rating does not apply.
using Figures = std::array<double, RatingCount>;
using Measure = double (*)(std::span<const Outcome>);

/// The held-out calibration error up to which a confidence is called a probability.
constexpr double maxCalibrationError = 0.05;
constexpr int titleWidth = 34;
constexpr int columnWidth = 16;

QString headings(const QString& title)
{
    QString line = title.leftJustified(titleWidth);
    for (const QString& heading :
         {Tr::tr("unless related"), Tr::tr("paper"), Tr::tr("default"), Tr::tr("+ text, tags"),
          Tr::tr("+ %1 random").arg(simulatedAnswers), Tr::tr("+ %1 uncertain").arg(simulatedAnswers)})
        line += heading.rightJustified(columnWidth);
    return line + '\n';
}

QString reportLine(const QString& title, const Figures& figures)
{
    QString line = ("  " + title).leftJustified(titleWidth);
    for (const double figure : figures)
        line += (std::isnan(figure) ? "-" : QString::number(figure, 'f', 3)).rightJustified(columnWidth);
    return line + '\n';
}

Figures figuresOf(const HeldOut& held, Measure measure, bool onlyOpen)
{
    Figures figures{};
    for (std::size_t rating = 0; rating < RatingCount; ++rating) {
        for (const std::vector<RatedPair>& run : held[rating]) {
            std::vector<Outcome> outcomes;
            for (const RatedPair& rated : run) {
                if (!onlyOpen || !rated.pair->certain)
                    outcomes.push_back(rated.outcome);
            }
            figures[rating] += measure(outcomes);
        }
        figures[rating] =
            held[rating].empty() ? missingValue : figures[rating] / static_cast<double>(held[rating].size());
    }
    return figures;
}

struct Report {
    std::span<const ExampleTable> tables;
    std::vector<HeldOut> held;

    QString section(const QString& title, Labelling labelling, Measure measure) const
    {
        const auto count = static_cast<double>(std::ranges::count(tables, labelling, &ExampleTable::labelling));
        if (count == 0)
            return {};
        QString text = headings(title);
        Figures means{};
        for (std::size_t index = 0; index < tables.size(); ++index) {
            if (tables[index].labelling != labelling)
                continue;
            const Figures figures = figuresOf(held[index], measure, labelling == Labelling::Partial);
            for (std::size_t rating = 0; rating < RatingCount; ++rating)
                means[rating] += figures[rating] / count;
            text += reportLine(tables[index].ontology, figures);
        }
        return text + reportLine(Tr::tr("mean"), means) + '\n';
    }

    /// Over the closed pairs that the ontologies leave open.
    Figures calibrationErrors(bool onlySiblings) const
    {
        Figures errors{};
        for (std::size_t rating = 0; rating < RatingCount; ++rating) {
            std::vector<Outcome> outcomes;
            for (std::size_t index = 0; index < tables.size(); ++index) {
                for (const std::vector<RatedPair>& run : held[index][rating]) {
                    for (const RatedPair& rated : run) {
                        if (tables[index].labelling == Labelling::Closed && !rated.pair->certain &&
                            (!onlySiblings || rated.pair->fork.joinsSiblings()))
                            outcomes.push_back(rated.outcome);
                    }
                }
            }
            errors[rating] = outcomes.empty() ? 1 : calibrationError(outcomes);
        }
        return errors;
    }
};

} // namespace

Training trainDisjointness(const QString& folder, const QString& credit, const Progress& progress)
{
    std::vector<ExampleTable> tables = readExamples(folder, progress);
    Training training;
    for (const ExampleTable& table : tables)
        training.inputs += table.files;
    std::erase_if(tables, [](const ExampleTable& table) { return table.pairs.empty(); });
    if (std::ranges::count(tables, Labelling::Closed, &ExampleTable::labelling) < 2)
        throw Error(Tr::tr("Training needs two or more subfolders with ontology.ttl and pairs in pairs-closed.tsv."),
                    folder);

    const Report report{tables, leaveOneOut(tables, progress)};
    const Figures onAll = report.calibrationErrors(false);
    const Figures onSiblings = report.calibrationErrors(true);
    DisjointnessModel model = modelOf(tables, {}, progress);
    model.credit = credit;
    model.recommended.calibrated = onAll[Recommended] <= maxCalibrationError;
    training.model = modelFileText(model);
    training.report = Tr::tr("Each ontology is rated by a model that was made without it.") + "\n\n" +
                      report.section(Tr::tr("Closed pairs, macro-F1"), Labelling::Closed, macroF1) +
                      report.section(Tr::tr("Closed pairs, AUC"), Labelling::Closed, areaUnderRoc) +
                      report.section(Tr::tr("Partly stated, open pairs, AUC"), Labelling::Partial, areaUnderRoc) +
                      report.section(Tr::tr("Sure pairs, macro-F1"), Labelling::Sure, macroF1) +
                      report.section(Tr::tr("Hidden pairs, AUC"), Labelling::Hidden, areaUnderRoc) +
                      headings(Tr::tr("Calibration error")) + reportLine(Tr::tr("open pairs"), onAll) +
                      reportLine(Tr::tr("open siblings"), onSiblings);
    return training;
}

} // namespace axiomat
