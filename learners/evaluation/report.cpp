#include "learners/evaluation/report.h"

#include "model/base/alignedtext.h"
#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "model/base/table.h"
#include "model/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <cmath>

namespace axiomat {
namespace {

using Rows = std::vector<QStringList>;

/// R and pandas read NA as missing.
QString rounded(double value, int decimals = 6)
{
    return std::isnan(value) ? QString("NA") : QString::number(value, 'f', decimals);
}

QStringList exactValues(const Experiment::Row& row, const QString& missing)
{
    QStringList cells;
    for (const double value : row.values)
        cells << (std::isnan(value) ? missing : QString::number(value, 'g', QLocale::FloatingPointShortest));
    return cells;
}

QString labelOf(const Experiment::Row& row)
{
    return row.positive ? "+" : "-";
}

QByteArray figuresTable(const Evaluation& evaluation)
{
    QStringList header{"part"};
    for (const Metric& metric : metrics())
        header << metric.id;
    Rows rows;
    for (const Figures& figures : evaluation.figures) {
        rows.push_back({figures.id});
        for (std::size_t index = 0; index < figures.values.size(); ++index)
            rows.back() << rounded(figures.values[index], metrics()[index].isCount ? 0 : 6);
    }
    return tableText(header, rows);
}

QByteArray rankingTable(const Evaluation& evaluation)
{
    Rows rows;
    for (const Evaluation::RankedFeature& ranked : evaluation.ranking)
        rows.push_back({ranked.feature.id, ranked.feature.family, rounded(ranked.gainRatio), rounded(ranked.measured)});
    return tableText({"feature", "family", "gainRatio", "measured"}, rows);
}

QByteArray precisionRecallTable(const Evaluation& evaluation)
{
    Rows rows;
    for (const Figures& figures : evaluation.figures) {
        for (const PrecisionRecall& point : figures.precisionRecall)
            rows.push_back({figures.id, rounded(point.threshold), rounded(point.precision), rounded(point.recall)});
    }
    return tableText({"part", "threshold", "precision", "recall"}, rows);
}

QByteArray calibrationTable(const Evaluation& evaluation)
{
    Rows rows;
    for (const Figures& figures : evaluation.figures) {
        for (const CalibrationBin& bin : figures.calibration)
            rows.push_back({figures.id, rounded(bin.confidence), rounded(bin.positives), rounded(bin.weight, 0)});
    }
    return tableText({"part", "confidence", "sharePositive", "pairs"}, rows);
}

QByteArray predictionsTable(const Evaluation& evaluation)
{
    QStringList header =
        QStringList{"ontology"} + evaluation.pairColumns + QStringList{"label", "areSiblings", "fold", "confidence"};
    for (const FeatureInfo& feature : evaluation.features)
        header << feature.id;
    Rows rows;
    for (const Evaluation::Pair& pair : evaluation.pairs) {
        rows.push_back({pair.ontology, pair.first, pair.second, labelOf(pair.row), QString::number(pair.row.siblings)});
        rows.back() << (pair.fold > 0 ? QStringList{QString::number(pair.fold), rounded(pair.confidence)}
                                      : QStringList{"NA", "NA"})
                    << exactValues(pair.row, "NA");
    }
    return tableText(header, rows);
}

QByteArray featuresArff(const Evaluation& evaluation)
{
    QByteArray text = "@relation " + evaluation.learner.toUtf8() + '\n';
    for (const FeatureInfo& feature : evaluation.features)
        text += "@attribute " + feature.id.toUtf8() + " numeric\n";
    text += "@attribute label {-,+}\n@data\n";
    for (const Evaluation::Pair& pair : evaluation.pairs)
        text += (exactValues(pair.row, "?") << labelOf(pair.row)).join(',').toUtf8() + '\n';
    return text;
}

struct Table {
    const char* name;
    QByteArray (*text)(const Evaluation&);
};
constexpr auto tables = std::to_array<Table>({{"figures.tsv", figuresTable},
                                              {"ranking.tsv", rankingTable},
                                              {"precision-recall.tsv", precisionRecallTable},
                                              {"calibration.tsv", calibrationTable},
                                              {"predictions.tsv", predictionsTable},
                                              {"features.arff", featuresArff}});

QJsonObject figuresJson(const Figures& figures)
{
    QJsonObject json;
    for (std::size_t index = 0; index < figures.values.size(); ++index)
        json[metrics()[index].id] = std::isnan(figures.values[index]) ? QJsonValue() : figures.values[index];
    QJsonArray curve;
    for (const PrecisionRecall& point : figures.precisionRecall)
        curve << QJsonObject{{"threshold", point.threshold}, {"precision", point.precision}, {"recall", point.recall}};
    json["precisionRecall"] = curve;
    QJsonArray bins;
    for (const CalibrationBin& bin : figures.calibration)
        bins << QJsonObject{{"confidence", bin.confidence}, {"sharePositive", bin.positives}, {"pairs", bin.weight}};
    json["calibration"] = bins;
    return json;
}

} // namespace

QString figuresText(const Evaluation& evaluation)
{
    Rows rows{{QString()}};
    for (const Metric& metric : metrics())
        rows.push_back({metric.title});
    for (const Figures& figures : evaluation.figures) {
        rows.front() << figures.title;
        for (std::size_t index = 0; index < figures.values.size(); ++index)
            rows[index + 1] << metrics()[index].text(figures.values[index]);
    }
    return evaluation.title + "\n\n" + aligned(rows, 1);
}

QString rankingText(const Evaluation& evaluation)
{
    Rows rows{{Tr::tr("Feature"), Tr::tr("Family"), Tr::tr("Gain ratio"), Tr::tr("Measured")}};
    for (const Evaluation::RankedFeature& ranked : evaluation.ranking)
        rows.push_back({ranked.feature.title, ranked.feature.family, rounded(ranked.gainRatio, 3),
                        Tr::tr("%1%").arg(rounded(100 * ranked.measured, 0))});
    return aligned(rows, 2);
}

QJsonObject evaluationJson(const Evaluation& evaluation)
{
    QJsonObject parts;
    for (const Figures& figures : evaluation.figures)
        parts[figures.id] = figuresJson(figures);
    QJsonArray ranking;
    for (const Evaluation::RankedFeature& ranked : evaluation.ranking)
        ranking << QJsonObject{{"feature", ranked.feature.id},
                               {"family", ranked.feature.family},
                               {"gainRatio", ranked.gainRatio},
                               {"measured", ranked.measured}};
    return {{"learner", evaluation.learner},
            {"title", evaluation.title},
            {"arguments", QJsonObject::fromVariantMap(evaluation.arguments)},
            {"figures", parts},
            {"ranking", ranking}};
}

QStringList tablePaths(const QString& folder)
{
    QStringList paths;
    for (const Table& table : tables)
        paths << QDir(folder).filePath(table.name);
    return paths;
}

void writeTables(const Evaluation& evaluation, const QString& folder)
{
    for (const QString& path : tablePaths(folder))
        refuseOverwriting(path, evaluation.inputs);
    if (folder.isEmpty() || !QDir().mkpath(folder))
        throw Error(Tr::tr("The folder cannot be made."), folder);
    for (const Table& table : tables)
        writeFileAtomically(QDir(folder).filePath(table.name), table.text(evaluation));
}

} // namespace axiomat
