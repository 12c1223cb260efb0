#include "widgets/evaluate/resultsview.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/charts/curvechart.h"
#include "widgets/review/rowtable.h"
#include "widgets/text/richtext.h"

#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>
#include <QTabWidget>

namespace axiomat {
namespace {

constexpr std::array headlineMetrics{"accuracy", "majorityBaseline", "macroF1", "auc"};

/// The look of a result's lines, without points.
CurveChart::Curve lineOf(int number)
{
    constexpr std::array tones{Tone::Accent, Tone::Caution, Tone::Positive, Tone::Negative};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
    return {{}, tones[(number - 1) % tones.size()], styles[(number - 1) / tones.size() % styles.size()]};
}

QIcon sampleOf(const CurveChart::Curve& line, const QPalette& palette)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.base());
    painter.drawRoundedRect(picture.rect(), 12, 12);
    painter.setPen(QPen(colorOf(line.tone, palette), 9, line.style, Qt::FlatCap));
    painter.drawLine(4, 32, 60, 32);
    QIcon sample(picture);
    sample.addPixmap(picture, QIcon::Selected);
    return sample;
}

QStandardItem* textCell(const QString& text, const QString& help = {})
{
    auto* cell = new QStandardItem(text);
    cell->setToolTip(plainToolTip(help.isEmpty() ? text : help));
    return cell;
}

QStandardItem* numberCell(const QString& text)
{
    auto* cell = new QStandardItem(text);
    cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return cell;
}

RowTable* makeTable(QStandardItemModel* model, const QString& name, const QString& title)
{
    auto* table = new RowTable(model, name, title);
    table->setSortingEnabled(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    return table;
}

const Figures* partOf(const Evaluation& evaluation, const QString& id)
{
    const auto found = std::ranges::find(evaluation.figures, id, &Figures::id);
    return found == evaluation.figures.end() ? nullptr : &*found;
}

std::size_t positionOf(const char* metric)
{
    return std::ranges::find(metrics(), QString(metric), &Metric::id) - metrics().begin();
}

} // namespace

ResultsView::ResultsView(QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_listed(new QStandardItemModel(this)), m_figures(new QStandardItemModel(this)),
      m_ranking(new QStandardItemModel(this)), m_list(makeTable(m_listed, "results", tr("Results"))),
      m_part(new QComboBox), m_precisionRecall(new CurveChart(tr("Recall"), tr("Precision"))),
      m_calibration(new CurveChart(tr("Confidence"), tr("Share of +")))
{
    m_listed->setHorizontalHeaderLabels({tr("Result")});
    for (const char* id : headlineMetrics)
        m_listed->setHorizontalHeaderItem(m_listed->columnCount(), numberCell(metrics()[positionOf(id)].title));
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 12);
    setFocusProxy(m_list);

    auto* below = new QSplitter;
    below->setChildrenCollapsible(false);
    below->addWidget(makeTables());
    below->addWidget(makeCharts());
    below->setSizes({3000, 2000});
    setChildrenCollapsible(false);
    addWidget(m_list);
    addWidget(below);
    setSizes({1000, 4800});

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResultsView::showRanking);
    connect(m_part, &QComboBox::activated, this, &ResultsView::showCharts);
}

QWidget* ResultsView::makeTables()
{
    RowTable* figures = makeTable(m_figures, "figures", tr("Figures"));
    for (const Metric& metric : metrics())
        m_figures->setVerticalHeaderItem(m_figures->rowCount(), textCell(metric.title, metric.help));
    figures->verticalHeader()->show();
    figures->verticalHeader()->setHighlightSections(false);
    figures->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 15);
    figures->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    RowTable* ranking = makeTable(m_ranking, "ranking", tr("Features by gain ratio"));
    m_ranking->setHorizontalHeaderLabels({tr("Feature"), tr("Family"), tr("Gain ratio"), tr("Measured")});
    m_ranking->horizontalHeaderItem(2)->setToolTip(tr("How much the feature alone tells of the label, from 0 to 1."));
    m_ranking->horizontalHeaderItem(3)->setToolTip(tr("The share of the pairs that have a value for it."));
    ranking->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    ranking->setItemDelegate(new BarDelegate(ranking));

    auto* tabs = new QTabWidget;
    tabs->setObjectName("resultTables");
    tabs->setDocumentMode(true);
    tabs->addTab(figures, tr("Figures"));
    tabs->addTab(ranking, tr("Features"));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, tabs,
            [this, tabs](const QModelIndex& row) {
                if (row.isValid())
                    tabs->setTabText(1, tr("Features of #%1").arg(m_results[row.row()].number));
            });
    return tabs;
}

QWidget* ResultsView::makeCharts()
{
    m_part->setObjectName("chartPart");
    m_precisionRecall->setObjectName("precisionRecall");
    m_precisionRecall->setToolTip(tr("Precision and recall of + as the threshold of confidence falls."));
    m_calibration->setObjectName("calibration");
    m_calibration->setToolTip(tr("Calibration: on the dotted line, a confidence is a true probability."));
    auto* choice = new QFormLayout;
    choice->setContentsMargins(8, 2, 8, 2);
    choice->setHorizontalSpacing(8);
    choice->addRow(tr("Precision–recall and calibration of"), m_part);
    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(choice);
    column->addWidget(m_precisionRecall, 1);
    column->addWidget(m_calibration, 1);
    return charts;
}

void ResultsView::add(EvaluationPtr evaluation)
{
    m_results.push_back({++m_lastNumber, std::move(evaluation)});
    m_part->setCurrentIndex(-1);
    showAll(int(m_results.size()) - 1);
}

void ResultsView::removeCurrent()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    m_list->selectionModel()->clear();
    m_results.erase(m_results.begin() + row);
    showAll(std::min(row, int(m_results.size()) - 1));
}

EvaluationPtr ResultsView::current() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? m_results[index.row()].evaluation : nullptr;
}

void ResultsView::changeEvent(QEvent* event)
{
    QSplitter::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_results.empty())
        showAll(m_list->currentIndex().row());
}

void ResultsView::showAll(int currentRow)
{
    listResults();
    listParts();
    showFigures();
    showCharts();
    m_list->goToRow(currentRow);
}

void ResultsView::listResults()
{
    m_list->selectionModel()->clear();
    m_listed->setRowCount(0);
    for (const Result& result : m_results) {
        QList row{textCell(tr("#%1  %2").arg(result.number).arg(result.evaluation->title))};
        row.front()->setIcon(sampleOf(lineOf(result.number), palette()));
        for (const char* id : headlineMetrics)
            row << numberCell(
                metrics()[positionOf(id)].text(result.evaluation->figures.front().values[positionOf(id)]));
        m_listed->appendRow(row);
    }
}

void ResultsView::listParts()
{
    const QVariant chosen = m_part->currentData();
    m_part->clear();
    for (const Result& result : m_results) {
        for (const Figures& figures : result.evaluation->figures) {
            if (!figures.calibration.empty() && m_part->findData(figures.id) < 0)
                m_part->addItem(figures.title, figures.id);
        }
    }
    // The newest result must show, also if it was tested on siblings alone.
    if (const int kept = m_part->findData(chosen); !m_results.empty())
        m_part->setCurrentIndex(kept >= 0 ? kept : m_part->findData(m_results.back().evaluation->figures.front().id));
}

void ResultsView::showFigures()
{
    QStringList parts;
    for (const Result& result : m_results)
        std::ranges::transform(result.evaluation->figures, std::back_inserter(parts), &Figures::id);
    parts.removeDuplicates();
    m_figures->setColumnCount(0);
    for (const QString& part : parts) {
        for (const Result& result : m_results) {
            const Figures* figures = partOf(*result.evaluation, part);
            if (!figures)
                continue;
            QList<QStandardItem*> column;
            for (const Metric& metric : metrics())
                column << numberCell(metric.text(figures->values[column.size()]));
            m_figures->appendColumn(column);
            QStandardItem* heading = numberCell(tr("%1\n#%2").arg(figures->title, QString::number(result.number)));
            heading->setForeground(colorOf(lineOf(result.number).tone, palette()));
            heading->setToolTip(plainToolTip(result.evaluation->title));
            m_figures->setHorizontalHeaderItem(m_figures->columnCount() - 1, heading);
        }
    }
}

void ResultsView::showRanking()
{
    m_ranking->setRowCount(0);
    const EvaluationPtr evaluation = current();
    if (!evaluation)
        return;
    for (const Evaluation::RankedFeature& ranked : evaluation->ranking) {
        QStandardItem* ratio = numberCell(QString::number(ranked.gainRatio, 'f', 3));
        ratio->setData(ranked.gainRatio, BarDelegate::fractionRole);
        m_ranking->appendRow({textCell(ranked.feature.title, ranked.feature.id), textCell(ranked.feature.family), ratio,
                              numberCell(percentText(ranked.measured))});
    }
}

void ResultsView::showCharts()
{
    std::vector<CurveChart::Curve> precisionRecall;
    std::vector<CurveChart::Curve> calibration{{{{0, 0}, {1, 1}}, Tone::Muted, Qt::DotLine}};
    for (const Result& result : m_results) {
        const Figures* figures = partOf(*result.evaluation, m_part->currentData().toString());
        if (!figures)
            continue;
        QList<QPointF>& curve = precisionRecall.emplace_back(lineOf(result.number)).points;
        if (!figures->precisionRecall.empty())
            curve << QPointF(0, figures->precisionRecall.front().precision);
        for (const PrecisionRecall& point : figures->precisionRecall)
            curve << QPointF(point.recall, point.precision);
        calibration.emplace_back(lineOf(result.number)).marksPoints = true;
        for (const CalibrationBin& bin : figures->calibration)
            calibration.back().points << QPointF(bin.confidence, bin.positives);
    }
    m_precisionRecall->setCurves(std::move(precisionRecall));
    m_calibration->setCurves(std::move(calibration));
}

} // namespace axiomat
