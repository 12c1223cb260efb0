#include "widgets/explanation/explanationview.h"

#include "model/reasoning/konclude.h"
#include "model/review/decision.h"
#include "widgets/explanation/conclusionsmodel.h"
#include "widgets/explanation/reasonlist.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QListView>
#include <QPushButton>
#include <QShowEvent>
#include <mutex>

namespace axiomat {

/// Explains for any thread. The first to ask reads the axioms.
class ExplanationView::Source {
public:
    explicit Source(ReasonerPtr reasoner) : m_reasoner(std::move(reasoner)) {}

    Explanation explain(const Axiom& conclusion, const Progress& progress)
    {
        std::call_once(m_once, [this] { m_explainer.emplace(m_reasoner); });
        std::optional<Explanation> found = m_explainer->explain(conclusion, progress);
        if (!found) {
            const std::shared_ptr<Terms>& terms = m_reasoner->ontology()->own().sharedTerms();
            found = m_explainer->explain(conclusion, progress, koncludeProver(terms, defaultKoncludeLimit));
        }
        if (!found)
            throw Error(tr("Neither reasoner finds axioms that lead to this."));
        return std::move(*found);
    }

private:
    ReasonerPtr m_reasoner;
    std::once_flag m_once;
    std::optional<Explainer> m_explainer;
};

ExplanationView::ExplanationView(Document& document, QWidget* parent)
    : QSplitter(parent), m_document(document), m_model(new ConclusionsModel(document, this)), m_list(new QListView),
      m_sentence(wrappingLabel("conclusion", Qt::PlainText)),
      m_copy(new QPushButton(icon("copy"), tr("Copy as &Markdown"))),
      m_error(new Notice(Tone::Negative, "retractError")), m_reasons(new ReasonList)
{
    m_list->setObjectName("conclusions");
    m_list->setAccessibleName(tr("Conclusions"));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(m_model);
    addWidget(m_list);
    addWidget(makeDetails());
    setChildrenCollapsible(false);
    setSizes({1000, 2600});

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ExplanationView::explainSelected);
    connect(m_reasons, &ReasonList::entityActivated, this, &ExplanationView::entityActivated);
    connect(m_reasons, &ReasonList::retractRequested, this, &ExplanationView::retract);
    connect(&document, &Document::languagesChanged, this, &ExplanationView::showExplanation);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(markdownOf(m_document.names(), *m_explanation, m_document.file().path));
    });
}

ExplanationView::~ExplanationView()
{
    m_document.jobs().cancel(m_job);
    release(m_document.jobs(), std::move(m_source));
}

void ExplanationView::setConclusions(ReasonerPtr reasoner, std::vector<Axiom> conclusions, std::size_t derivedCount)
{
    const QModelIndex current = m_list->currentIndex();
    const Axiom selected = current.isValid() ? m_model->at(current.row()) : Axiom();
    m_document.jobs().cancel(m_job);
    release(m_document.jobs(), std::exchange(m_source, std::make_shared<Source>(std::move(reasoner))));
    m_model->setConclusions(std::move(conclusions), derivedCount);
    m_list->setVisible(m_model->rowCount() > 1);
    setFocusProxy(m_model->rowCount() > 1 ? static_cast<QWidget*>(m_list) : m_reasons);
    select(selected);
}

void ExplanationView::select(const Axiom& conclusion)
{
    const QModelIndex row = m_model->indexOf(conclusion);
    m_list->setCurrentIndex(row.isValid() ? row : m_model->index(0));
}

void ExplanationView::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    if (!m_explanation && !event->spontaneous())
        explainSelected();
}

void ExplanationView::changeEvent(QEvent* event)
{
    // Later, when the list has the new palette too.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ExplanationView::showExplanation, Qt::QueuedConnection);
    QSplitter::changeEvent(event);
}

QWidget* ExplanationView::makeDetails()
{
    emphasise(*m_sentence, 1.1);
    m_sentence->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_copy->setObjectName("copyMarkdown");
    m_copy->setAutoDefault(false);
    auto* header = new QHBoxLayout;
    header->addWidget(m_sentence, 1);
    header->addWidget(m_copy);
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(header);
    layout->addWidget(m_error);
    layout->addWidget(m_reasons, 1);
    return details;
}

void ExplanationView::explainSelected()
{
    m_document.jobs().cancel(m_job);
    m_explanation.reset();
    m_copy->setEnabled(false);
    m_error->setMessage({});
    if (!isVisible() || !m_list->currentIndex().isValid())
        return;
    const Axiom& conclusion = m_model->at(m_list->currentIndex().row());
    m_sentence->setText(faultSentence(m_document.names(), conclusion));
    m_reasons->showRemark(tr("Looking for the axioms that lead to this…"));
    m_job = m_document.jobs().start(
        {}, this,
        [source = m_source, conclusion](const Progress& progress) { return source->explain(conclusion, progress); },
        [this](Explanation explanation) {
            m_explanation = std::move(explanation);
            m_copy->setEnabled(true);
            showExplanation();
        },
        [this](const Error& error) { m_reasons->showRemark(tr("There is no explanation. %1").arg(error.text())); });
}

void ExplanationView::showExplanation()
{
    if (!m_explanation)
        return;
    m_sentence->setText(faultSentence(m_document.names(), m_explanation->conclusion));
    m_reasons->showReasons(m_document.names(), m_explanation->reasons, m_document.file().path);
}

void ExplanationView::retract(const QStringList& proposals)
{
    setFocus(); // the button is about to go
    try {
        m_document.edit(reopen(m_document.ontology(), proposals), tr("Retract an axiom"));
        emit retracted();
    } catch (const Error& error) {
        m_error->setMessage(error.text());
    }
}

} // namespace axiomat
