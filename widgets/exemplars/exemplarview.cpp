#include "widgets/exemplars/exemplarview.h"

#include "model/owl/names.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/corpus/documentviewer.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace axiomat {
namespace {

constexpr int rowsInSight = 7;
constexpr double leastShown = 0.005;
enum Column { UseColumn, TitleColumn, SentenceColumn };

QTreeWidget* makeList(const QString& name, const QString& accessibleName, int columns)
{
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setColumnCount(columns);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setFixedHeight(rowsInSight * (list->fontMetrics().height() + 6));
    // A click must leave the keys with the queue.
    list->setFocusPolicy(Qt::TabFocus);
    return list;
}

} // namespace

ExemplarView::ExemplarView(Jobs& jobs, QWidget* parent)
    : QWidget(parent), m_sides(new QTabBar), m_query(wrappingLabel("exemplarQuery", Qt::RichText)),
      m_exemplars(makeList("exemplarList", tr("Exemplars"), 3)),
      m_chartTitle(wrappingLabel("distributionTitle", Qt::RichText)),
      m_chart(makeList("distribution", tr("Distribution"), 2)), m_telling(wrappingLabel("tellingWords", Qt::RichText))
{
    m_sides->setObjectName("exemplarSides");
    m_sides->addTab({});
    m_sides->addTab({});
    m_sides->setCurrentIndex(int(Side::Target));
    m_sides->setExpanding(false);
    m_sides->setDrawBase(false);
    m_sides->setElideMode(Qt::ElideMiddle);
    m_exemplars->header()->setSectionResizeMode(UseColumn, QHeaderView::ResizeToContents);
    m_exemplars->setColumnWidth(TitleColumn, 22 * fontMetrics().averageCharWidth());
    m_chart->setFrameShape(QFrame::NoFrame);
    m_chart->setItemDelegateForColumn(1, new BarDelegate(this));
    m_chart->header()->setStretchLastSection(false);
    m_chart->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_chart->setColumnWidth(1, 16 * fontMetrics().averageCharWidth());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->addWidget(m_sides, 0, 0, 1, 2);
    layout->addWidget(m_query, 1, 0, Qt::AlignBottom);
    layout->addWidget(m_chartTitle, 1, 1, Qt::AlignBottom);
    layout->addWidget(m_exemplars, 2, 0);
    layout->addWidget(m_chart, 2, 1);
    layout->addWidget(m_telling, 3, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);

    connect(m_sides, &QTabBar::currentChanged, this, [this] {
        showExemplars();
        m_exemplars->scrollToTop();
    });
    const auto exemplarOf = [this](QTreeWidgetItem* item) -> const Exemplar& {
        return shown().exemplars.at(m_exemplars->indexOfTopLevelItem(item));
    };
    connect(m_exemplars, &QTreeWidget::itemChanged, this, [this, exemplarOf](QTreeWidgetItem* item) {
        emit exclusionRequested(side(), shownClass(), exemplarOf(item), item->checkState(UseColumn) == Qt::Unchecked);
    });
    connect(m_exemplars, &QTreeWidget::itemClicked, this, [this, exemplarOf, &jobs](QTreeWidgetItem* item, int column) {
        if (column != UseColumn)
            showInDocument(exemplarOf(item).passage, jobs, window());
    });
}

void ExemplarView::setPair(std::shared_ptr<const ExemplarModel> model, EntityPair pair,
                           std::set<const Exemplar*> excluded, const QStringList& languages)
{
    if (std::exchange(m_pair, pair) != pair)
        m_exemplars->scrollToTop();
    m_model = std::move(model);
    m_excluded = std::move(excluded);
    m_languages = languages;
    for (const auto& [side, cls] : {std::pair(Side::Source, pair.source), {Side::Target, pair.target}}) {
        QString label = Names(m_model->collection().ontology(side), languages).label(cls);
        const std::size_t count = m_model->exemplarsInUse(side, cls).size();
        const QString pattern = side == Side::Source ? tr("Here: %1 (%2)") : tr("Other: %1 (%2)");
        m_sides->setTabText(int(side), pattern.arg(label.replace('&', "&&"), QString::number(count)));
    }
    showExemplars();
    showDistribution();
}

void ExemplarView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_model) {
        showExemplars();
        showDistribution();
    }
}

Side ExemplarView::side() const
{
    return Side(m_sides->currentIndex());
}

TermId ExemplarView::shownClass() const
{
    return side() == Side::Source ? m_pair.source : m_pair.target;
}

const ClassExemplars& ExemplarView::shown() const
{
    return m_model->collection().of(side(), shownClass());
}

// Rows are reused, since this also runs while one of them is being ticked.
void ExemplarView::showExemplars()
{
    const auto& [query, exemplars] = shown();
    m_query->setText(tonedHtml(exemplars.empty() ? tr("No text was found for") : tr("Query:"), Tone::Muted, palette()) +
                     ' ' + textHtml(query.isEmpty() ? tr("this class") : query));
    // The style outlines a check box in a shade of this, which would hide an empty one in the dark theme.
    QPalette outlined;
    outlined.setColor(QPalette::Window, isDark(palette()) ? palette().text().color() : palette().window().color());
    m_exemplars->setPalette(outlined);
    const QSignalBlocker blocker(m_exemplars);
    while (m_exemplars->topLevelItemCount() > std::ssize(exemplars))
        delete m_exemplars->takeTopLevelItem(m_exemplars->topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(exemplars); ++row) {
        const Exemplar& exemplar = exemplars[row];
        const bool isUsed = !exemplar.isOtherSense && !m_excluded.contains(&exemplar);
        auto* item =
            row < m_exemplars->topLevelItemCount() ? m_exemplars->topLevelItem(row) : new QTreeWidgetItem(m_exemplars);
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !exemplar.isOtherSense));
        item->setCheckState(UseColumn, isUsed ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(UseColumn, exemplar.isOtherSense ? tr("Clustering took it for another sense.")
                                                          : tr("Untick a text that is about something else."));
        item->setText(TitleColumn, exemplar.passage.title);
        item->setForeground(TitleColumn, colorOf(isUsed ? Tone::Accent : Tone::Muted, palette()));
        item->setToolTip(TitleColumn, plainToolTip(exemplar.passage.title + '\n' + exemplar.document()));
        item->setText(SentenceColumn, exemplar.passage.text);
        item->setForeground(SentenceColumn, colorOf(Tone::Muted, palette()));
        item->setToolTip(SentenceColumn, "<p>" + passageHtml(exemplar.passage, palette()) + "</p>");
    }
}

void ExemplarView::showDistribution()
{
    const Names sources(m_model->collection().ontology(Side::Source), m_languages);
    const Names targets(m_model->collection().ontology(Side::Target), m_languages);
    const std::vector<ClassShare> shares = m_model->distribution(Side::Target, m_pair.target);
    const QString title = shares.empty() ? tr("“%1” has no texts to compare.") : tr("Texts on “%1” read like:");
    m_chartTitle->setText(tonedHtml(title.arg(targets.label(m_pair.target)), Tone::Muted, palette()));
    m_chart->clear();
    for (const auto& [cls, share] : shares) {
        if (cls != m_pair.source && (!m_model->isCategory(cls) || share < leastShown))
            continue;
        auto* item = new QTreeWidgetItem(m_chart, {sources.label(cls), percentText(share)});
        item->setData(1, BarDelegate::fractionRole, share);
        item->setToolTip(0, plainToolTip(sources.label(cls)));
        QFont weighted = font();
        weighted.setBold(cls == m_pair.source);
        item->setFont(0, weighted);
    }
    const QStringList words = m_model->tellingWords(m_pair);
    m_telling->setText(tonedHtml(tr("Telling words:"), Tone::Muted, palette()) + ' ' + textHtml(words.join(", ")));
    m_telling->setVisible(!words.isEmpty());
}

} // namespace axiomat
