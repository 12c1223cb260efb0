#include "widgets/review/decisionspage.h"

#include "learners/concepts/conceptlearner.h"
#include "learners/handover/phrasing.h"
#include "model/owl/rendering.h"
#include "model/review/mapping.h"
#include "model/review/subclass.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/review/records.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/slicechip.h"
#include "widgets/review/verdicts.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShowEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTextBrowser>

namespace axiomat {
namespace {

struct Listing {
    int count = 0;
    std::vector<DecisionsModel::Row> rows; ///< newest first
};

QString sentenceOf(Mapping mapping, const Names& names)
{
    mapping.subject.label = names.label(names.ontology().terms().iri(mapping.subject.iri));
    return mappingSentence(mapping);
}

Listing listDecisions(const Ontology& ontology, const QStringList& languages, bool withRows, const Progress& progress)
{
    const std::vector<Decision> decisions = readDecisions(ontology);
    const OntologyPtr named = withTermsOf(ontology, decisions);
    const Names names(*named, languages);
    Listing listing{int(decisions.size())};
    for (auto decision = decisions.rbegin(); withRows && decision != decisions.rend(); ++decision) {
        progress.checkStop();
        listing.rows.push_back({*decision, decision->mapping ? sentenceOf(*decision->mapping, names)
                                                             : axiomLines(names, decision->axioms, manchesterText)});
    }
    return listing;
}

QString headingOf(const Decision& decision, const Names& names, const Document& document)
{
    if (decision.learner == conceptLearnerId)
        return Phrasing(document.ontology(), document.languages(), {decision}, {}).of(decision).sentence;
    return decision.mapping ? sentenceOf(*decision.mapping, names) : axiomLines(names, decision.axioms, plainSentence);
}

QString detailsHtml(const Decision& decision, const Document& document, const QPalette& palette)
{
    const OntologyPtr named = withTermsOf(document.ontology(), {&decision, 1});
    const Names names(*named, document.languages());
    QString html = QString("<div style='font-size:large; font-weight:600'>%1</div>"
                           "<div style='margin-top:3px; margin-bottom:6px'>%2</div><table cellpadding='2'>")
                       .arg(textHtml(headingOf(decision, names, document)),
                            decision.mapping ? mappingAxiomHtml(*named, decision.axioms, palette)
                                             : axiomsHtml(names, decision.axioms, palette));
    const auto addRow = [&](const QString& heading, const QString& text) {
        if (!text.isEmpty()) {
            html += QString("<tr><td style='white-space:nowrap'>%1&emsp;</td><td>%2</td></tr>")
                        .arg(tonedHtml(heading, Tone::Muted, palette), textHtml(text));
        }
    };
    const Review& review = decision.review;
    addRow(nameOf(standingOf(review.verdict)),
           DecisionsPage::tr("by %1 on %2").arg(review.reviewer, DecisionsModel::dateText(review.date)));
    addRow(DecisionsPage::tr("Rationale"), review.rationale);
    addRow(DecisionsPage::tr("Learner"), DecisionsPage::tr("%1, with %2 confidence")
                                             .arg(learnerTitle(decision.learner), percentText(decision.confidence)));
    addRow(DecisionsPage::tr("Evidence"), decision.evidence);
    if (decision.imported)
        addRow(DecisionsPage::tr("Source"),
               DecisionsPage::tr("An imported ontology. Open that to reopen the decision."));
    return html + "</table>";
}

} // namespace

DecisionsPage::DecisionsPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new DecisionsModel(this)),
      m_shown(new DecisionFilter(document, *m_model, this)), m_slice(new SliceChip("decisionSlice")),
      m_details(new QTextBrowser), m_reopen(new QPushButton(icon("reopen"), tr("Reopen"))),
      m_error(new Notice(Tone::Negative, "decisionsError")), m_listOrEmpty(new QStackedWidget)
{
    setObjectName("decisionsPage");
    setAccessibleName(tr("Decisions"));
    m_table = new RowTable(m_shown, "decisionList", tr("Decisions"));
    setFocusProxy(m_table);
    m_details->setObjectName("decisionDetails");
    m_details->setAccessibleName(tr("Details of the decision"));
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setOpenLinks(false);
    m_details->document()->setDocumentMargin(14);
    m_reopen->setObjectName("reopen");
    m_reopen->setToolTip(tr("Take back the selected decisions and return their proposals to the queue"));

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(makeList());
    splitter->addWidget(m_details);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6200, 3800});
    auto* empty = new EmptyState;
    empty->setContent(icon("rationale", Tone::Accent), tr("No decisions yet"),
                      tr("What you accept, reject or mark as unsure is listed here, with who decided and why."));
    m_listOrEmpty->addWidget(splitter);
    m_listOrEmpty->addWidget(empty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_listOrEmpty);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DecisionsPage::showSelection);
    connect(m_reopen, &QPushButton::clicked, this, &DecisionsPage::reopenSelection);
    connect(m_details, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const TermId entity = linkedEntity(link.toString()); entity != noTerm)
            emit entityActivated(entity);
    });
    connect(&document, &Document::changed, this, &DecisionsPage::refresh);
    connect(&document, &Document::languagesChanged, this, &DecisionsPage::refresh);
    showSelection();
    refresh();
}

QWidget* DecisionsPage::makeList()
{
    m_table->setItemDelegateForColumn(DecisionsModel::ConfidenceColumn, new BarDelegate(this));
    m_table->fitColumn(DecisionsModel::VerdictColumn, nameOf(Standing::Accepted) + "MM");
    m_table->fitColumn(DecisionsModel::ReviewerColumn, QString(16, '0'));
    m_table->fitColumn(DecisionsModel::DateColumn, DecisionsModel::dateText(QDateTime::currentDateTime()));
    m_table->fitColumn(DecisionsModel::ConfidenceColumn, QString(12, '0'));
    m_table->setOptionalColumns(
        {DecisionsModel::ConfidenceColumn, DecisionsModel::DateColumn, DecisionsModel::ReviewerColumn});
    m_table->horizontalHeader()->setSectionResizeMode(DecisionsModel::RationaleColumn, QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(DecisionsModel::AxiomColumn, QHeaderView::Stretch);
    m_text = m_table->makeFilterField("decisionFilter", tr("Filter by verdict, class, reviewer, date or rationale"));
    connect(m_text, &QLineEdit::textChanged, this, &DecisionsPage::applyFilter);
    connect(m_slice, &SliceChip::changed, this, &DecisionsPage::applyFilter);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 10, 10, 8);
    top->setSpacing(8);
    top->addWidget(m_slice);
    top->addWidget(m_text, 1);
    top->addWidget(m_reopen);
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_error);
    layout->addWidget(m_table);
    return list;
}

void DecisionsPage::narrowTo(const Slice& slice)
{
    m_text->clear();
    m_slice->setSlice(slice);
}

void DecisionsPage::applyFilter()
{
    if (m_slice->hasFocus())
        setFocus();
    m_shown->setFilter(m_text->text().trimmed(), m_slice->slice());
    if (!m_table->selectionModel()->hasSelection())
        m_table->goToRow(0);
    showSelection();
}

void DecisionsPage::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape && m_slice->clear());
}

void DecisionsPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    m_listOrEmpty->setCurrentIndex(m_count > 0 ? 0 : 1);
    refresh();
}

void DecisionsPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &DecisionsPage::showSelection, Qt::QueuedConnection);
}

void DecisionsPage::refresh()
{
    const bool withRows = isVisible();
    m_document.jobs().cancel(m_refresh);
    m_refresh = m_document.jobs().start(
        {}, this,
        [withRows, snapshot = m_document.snapshot(), languages = m_document.languages()](const Progress& progress) {
            return listDecisions(*snapshot, languages, withRows, progress);
        },
        [this, withRows](Listing listing) {
            if (withRows)
                setRows(std::move(listing.rows));
            if (std::exchange(m_count, listing.count) != listing.count)
                emit countChanged(m_count);
        },
        [this](const Error& error) {
            m_listOrEmpty->setCurrentIndex(0);
            m_error->setMessage(error.text());
        });
}

void DecisionsPage::setRows(std::vector<DecisionsModel::Row> rows)
{
    const int currentRow = m_table->currentIndex().row();
    const QString currentId = currentRow < 0 ? QString() : decisionAt(currentRow).id;
    const int scrollPosition = m_table->verticalScrollBar()->value();
    m_model->setRows(std::move(rows));
    m_listOrEmpty->setCurrentIndex(m_model->rowCount() > 0 ? 0 : 1);
    m_table->verticalScrollBar()->setValue(scrollPosition);
    int row = std::min(std::max(currentRow, 0), m_shown->rowCount() - 1);
    for (int other = 0; other < m_shown->rowCount(); ++other) {
        if (decisionAt(other).id == currentId)
            row = other;
    }
    m_table->goToRow(row);
    showSelection();
}

const Decision& DecisionsPage::decisionAt(int tableRow) const
{
    return m_model->decisionAt(m_shown->mapToSource(m_shown->index(tableRow, 0)).row());
}

void DecisionsPage::showSelection()
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    m_error->setMessage({});
    m_reopen->setEnabled(std::ranges::any_of(rows, [this](int row) { return !decisionAt(row).imported; }));
    if (rows.size() == 1) {
        m_details->setHtml(detailsHtml(decisionAt(rows.front()), m_document, palette()));
        return;
    }
    const bool nothingMatches = m_shown->rowCount() == 0 && m_model->rowCount() > 0;
    m_details->setHtml(tonedHtml(nothingMatches ? tr("No decision matches the filter.")
                                                : tr("%Ln decision(s) selected", nullptr, int(rows.size())),
                                 Tone::Muted, palette()));
}

void DecisionsPage::reopenSelection()
{
    QStringList ids;
    for (const int row : m_table->selectedRowNumbers()) {
        if (!decisionAt(row).imported)
            ids << decisionAt(row).id;
    }
    ids.removeDuplicates();
    const QString title = tr("Reopen %Ln decision(s)", nullptr, int(ids.size()));
    const OntologyPtr snapshot = m_document.snapshot();
    m_document.jobs().cancel(m_reopening);
    m_reopening = m_document.jobs().start(
        title, this, [snapshot, ids](const Progress&) { return reopen(*snapshot, ids); },
        [this, snapshot, title](const ChangeSet& change) {
            if (snapshot == m_document.snapshot())
                m_document.edit(change, title);
            else
                m_error->setMessage(changedMeanwhileText());
        },
        [this](const Error& error) { m_error->setMessage(error.text()); });
}

} // namespace axiomat
