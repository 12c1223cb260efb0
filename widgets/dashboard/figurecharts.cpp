#include "widgets/dashboard/figurecharts.h"

#include "model/base/tr.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/theme/theme.h"

#include <QLocale>

namespace axiomat {
namespace {

constexpr int scaleSteps = 4;

QStringList percentTicks(int steps)
{
    QStringList ticks;
    for (int step = 0; step <= steps; ++step)
        ticks << percentText(double(step) / steps);
    return ticks;
}

/// Whole, round steps that reach `count`.
void fitScale(BarChart::Content& content, int count)
{
    qint64 step = 1;
    for (int turn = 0; step * (scaleSteps + 1) < count; ++turn)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    const qint64 steps = std::max<qint64>(1, (count + step - 1) / step);
    content.reach = double(steps * step);
    for (qint64 each = 0; each <= steps; ++each)
        content.ticks << QLocale().toString(each * step);
}

QString shareText(int part, int whole)
{
    return Tr::tr("%L1 of %L2").arg(part).arg(whole);
}

FigureChart standingsChart(const QPalette& palette)
{
    FigureChart chart;
    for (const Standing standing : allStandings)
        chart.content.colors << colorOf(standing, palette);
    chart.content.placeholder = Tr::tr("Nothing to count yet.");
    return chart;
}

/// A bar with a part for each standing, in which one proposal has the length `unit`.
BarChart::Bar& addStandings(FigureChart& chart, Slice slice, const Tally& tally, double unit)
{
    BarChart::Bar& bar = chart.content.bars.emplace_back();
    std::vector<Slice>& slices = chart.slices.emplace_back();
    for (const Standing standing : allStandings) {
        slice.standing = standing;
        slices.push_back(slice);
        const int count = tally[standing];
        bar.parts.push_back({count * unit, count > 0
                                               ? Tr::tr("%1: %2").arg(slice.text(), shareText(count, tally.total()))
                                               : QString()});
    }
    return bar;
}

FigureChart acceptanceChart(const QPalette& palette)
{
    return {{.colors = {colorOf(Standing::Accepted, palette)},
             .ticks = percentTicks(scaleSteps),
             .placeholder = Tr::tr("This fills as you accept and reject proposals.")}};
}

BarChart::Bar& addAcceptance(FigureChart& chart, const Slice& slice, const Tally& tally)
{
    chart.slices.push_back({slice});
    BarChart::Bar& bar = chart.content.bars.emplace_back();
    BarChart::Part& part = bar.parts.emplace_back();
    if (const std::optional<double> acceptance = tally.acceptance()) {
        bar.note = percentText(*acceptance);
        part = {*acceptance,
                Tr::tr("%1: %2 accepted").arg(slice.text(), shareText(tally[Standing::Accepted], tally.decided()))};
    }
    return bar;
}

} // namespace

QColor colorOf(Standing standing, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (standing) {
    case Standing::Accepted: return {QRgb(dark ? 0x3aa9b8 : 0x0f7185)};
    case Standing::Rejected: return {QRgb(dark ? 0xd9622b : 0xe06c2f)};
    case Standing::Unsure: return {QRgb(dark ? 0xf5dc7a : 0xf2cb4e)};
    case Standing::Open: break;
    }
    return {QRgb(dark ? 0x4d5563 : 0xc5cedb)};
}

FigureChart progressByLearner(const ReviewFigures& figures, const QPalette& palette)
{
    FigureChart chart = standingsChart(palette);
    chart.content.ticks = percentTicks(scaleSteps);
    for (const QString& learner : figures.learners()) {
        const Tally tally = figures.tally(learner);
        BarChart::Bar& bar = addStandings(chart, {learner}, tally, 1.0 / tally.total());
        bar.name = learnerTitle(learner);
        bar.note = shareText(tally.decided(), tally.total());
    }
    return chart;
}

FigureChart acceptanceByLearner(const ReviewFigures& figures, const QPalette& palette)
{
    FigureChart chart = acceptanceChart(palette);
    for (const QString& learner : figures.learners()) {
        const Tally tally = figures.tally(learner);
        BarChart::Bar& bar = addAcceptance(chart, {learner}, tally);
        bar.name = learnerTitle(learner);
        bar.note = tally.decided() > 0 ? Tr::tr("%1 of %2").arg(bar.note, QLocale().toString(tally.decided())) : "–";
    }
    return chart;
}

FigureChart countsByConfidence(const ReviewFigures& figures, const std::optional<QString>& learner,
                               const QPalette& palette)
{
    FigureChart chart = standingsChart(palette);
    chart.content.edges = percentTicks(bandCount / 2);
    int most = 0;
    for (int band = 0; band < bandCount; ++band) {
        const Tally tally = figures.tally(learner, band);
        most = std::max(most, tally.total());
        addStandings(chart, {learner, band}, tally, 1).note =
            tally.total() > 0 ? QLocale().toString(tally.total()) : "";
    }
    fitScale(chart.content, most);
    return chart;
}

FigureChart acceptanceByConfidence(const ReviewFigures& figures, const std::optional<QString>& learner,
                                   const QPalette& palette)
{
    FigureChart chart = acceptanceChart(palette);
    chart.content.edges = percentTicks(bandCount / 2);
    chart.content.showsDiagonal = true;
    for (int band = 0; band < bandCount; ++band) {
        const Tally tally = figures.tally(learner, band);
        // The counts, since a share of three decisions says little.
        addAcceptance(chart, {learner, band}, tally).note =
            tally.decided() > 0 ? QString("%L1/%L2").arg(tally[Standing::Accepted]).arg(tally.decided()) : QString();
    }
    return chart;
}

} // namespace axiomat
