#include "app/gui/workspace.h"

#include "learners/core/severalruns.h"
#include "learners/taxonomy/taxonomylearner.h"
#include "model/owl/hierarchy.h"
#include "model/review/siblinggroups.h"
#include "widgets/annotate/annotatepage.h"
#include "widgets/banner/banner.h"
#include "widgets/coherence/coherencepage.h"
#include "widgets/corpus/corpuspage.h"
#include "widgets/dashboard/dashboardpage.h"
#include "widgets/editing/editcommands.h"
#include "widgets/entity/entitypage.h"
#include "widgets/evaluate/evaluatepage.h"
#include "widgets/exchange/exchangeforms.h"
#include "widgets/explanation/explanationdialog.h"
#include "widgets/graph/graphpage.h"
#include "widgets/handover/handover.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/keyphrases/keyphrasepane.h"
#include "widgets/matrix/matrixpage.h"
#include "widgets/review/decisionspage.h"
#include "widgets/review/reviewpage.h"
#include "widgets/run/commandcopy.h"
#include "widgets/run/runlauncher.h"
#include "widgets/taxonomy/renamedterm.h"
#include "widgets/taxonomy/taxonomybar.h"
#include "widgets/theme/snugtabbar.h"
#include "widgets/usage/entitytabs.h"

#include <QApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace axiomat {

Workspace::Workspace(Document& document, bool withDeprecated, Banner& banner)
    : m_document(document), m_banner(banner), m_coherence(document),
      m_browser(std::make_unique<ClassBrowser>(document, withDeprecated)), m_entity(new EntityPage(document)),
      m_entityTabs(new EntityTabs(document, m_entity)), m_review(new ReviewPage(document, this)),
      m_decisions(new DecisionsPage(document, this)), m_faults(std::make_unique<CoherencePage>(document, m_coherence)),
      m_corpus(new CorpusPage(document, this)), m_evaluate(new EvaluatePage(document, this)),
      m_matrix(new MatrixPage(document, m_review->queue(), this)),
      m_graph(new GraphPage(document, m_review->queue(), banner, this)), m_annotate(new AnnotatePage(document)),
      m_launcher(std::make_unique<RunLauncher>(document, banner.window())), m_runs(document)
{
    setTabBar(new SnugTabBar);
    setDocumentMode(true);
    addTab(m_entityTabs, tr("Entity"));
    addTab(m_review, {});
    addTab(m_decisions, {});
    addDashboard();
    addTab(m_faults.get(), {});
    addTab(m_corpus, tr("Corpus"));
    addTab(m_evaluate, tr("Evaluate"));
    addTab(m_annotate, tr("Annotate"));
    addTab(m_matrix, tr("Siblings"));
    addTab(m_graph, tr("Graph"));
    showInference();
    connectViews();
    connectRuns();
    addKeyPhrases();
    connectMatrix();
    connectGraph();
    connectEdits();
    m_handover = new Handover(document, m_review->queue(), banner, this);
}

void Workspace::connectEdits()
{
    m_edits = new EditCommands(m_document, m_banner, this);
    m_browser->addActions(m_edits->entityActions());
    m_entity->enableEditing(m_edits->actions());
    connect(m_entity, &EntityPage::editRequested, m_edits, &EditCommands::perform);
    connect(m_edits, &EditCommands::entityMade, this, &Workspace::visit);
    connect(m_edits, &EditCommands::entityReplaced, this, &Workspace::select);
    connect(this, &Workspace::historyChanged, m_edits, [this] { m_edits->setEntity(m_visited[m_place]); });
}

void Workspace::addDashboard()
{
    auto* page = new DashboardPage(m_document, m_review->queue());
    addTab(page, tr("Dashboard"));
    connect(page, &DashboardPage::learnRequested, m_review, &ReviewPage::learnRequested);
    connect(page, &DashboardPage::proposalsChosen, this, [this](const Slice& slice) {
        m_review->narrowTo(slice);
        showTab(ReviewTab);
    });
    connect(page, &DashboardPage::decisionsChosen, this, [this](const Slice& slice) {
        m_decisions->narrowTo(slice);
        showTab(DecisionsTab);
    });
}

void Workspace::addKeyPhrases()
{
    auto* pane = new KeyPhrasePane(m_document);
    m_corpus->addPane(pane, tr("Key phrases"));
    connect(m_corpus, &CorpusPage::corpusChanged, pane, [this, pane] { pane->setCorpus(m_corpus->corpus()); });
    connect(pane, &KeyPhrasePane::entityActivated, this, &Workspace::visit);
    connect(pane, &KeyPhrasePane::placementRequested, this, [this](const QStringList& terms) {
        m_browsedSinceRun = false;
        m_launcher->ask(taxonomyLearner(), noTerm, {{"term", terms}});
    });
    // An ontology with nothing but its header starts from documents.
    if (m_document.ontology().graph().size() <= 1) {
        m_corpus->showPane(pane);
        setCurrentIndex(CorpusTab);
    }
}

void Workspace::connectMatrix()
{
    connect(m_matrix, &MatrixPage::entityActivated, this, &Workspace::visit);
    connect(m_matrix, &MatrixPage::proposalActivated, this, [this](const QString& id) {
        m_review->reveal(id);
        showTab(ReviewTab);
    });
    connect(m_review, &ReviewPage::runRescored, this, [this](const RunResult& run) { m_runs.add(run); });
    connect(m_review, &ReviewPage::matrixRequested, this, &Workspace::showChildrenOf);
    connect(m_browser.get(), &ClassBrowser::matrixRequested, this, [this](TermId cls) { showChildrenOf(cls, {}); });
}

void Workspace::connectGraph()
{
    connect(m_graph, &GraphPage::entityActivated, this, &Workspace::visit);
    connect(m_graph, &GraphPage::classSelected, this, &Workspace::select);
    connect(m_graph, &GraphPage::proposalSelected, m_review, &ReviewPage::reveal);
    connect(m_graph, &GraphPage::parentRequested, &m_review->taxonomy(), &TaxonomyBar::chooseParent);
    connect(m_review, &ReviewPage::proposalShown, m_graph, &GraphPage::followProposal);
}

void Workspace::showMatrix()
{
    const Ontology& ontology = m_document.ontology();
    const TermId selected = m_visited[m_place];
    const bool isParent =
        selected == "owl:Thing"_term || !ontology.isClass(selected) || assertedChildren(ontology, selected).size() > 1;
    showChildrenOf(isParent ? selected : familiesOf(ontology, selected).front(), {});
}

void Workspace::showChildrenOf(TermId parent, const QString& proposalId)
{
    m_browsedSinceRun = true;
    m_matrix->showChildrenOf(parent, proposalId);
    showTab(SiblingsTab);
}

Workspace::~Workspace()
{
    // The pages are deleted after this object's members, and must not call back then.
    m_review->disconnect(this);
    m_decisions->disconnect(this);
}

void Workspace::showTab(Tab tab)
{
    setCurrentIndex(tab);
    (tab == EntityTab ? m_browser.get() : currentWidget())->setFocus();
}

void Workspace::showEntity(bool usage)
{
    m_entityTabs->setCurrentIndex(usage ? 1 : 0);
    showTab(EntityTab);
    if (usage)
        m_entityTabs->usage().setFocus();
}

void Workspace::showFault(const Axiom& fault)
{
    m_faults->select(fault);
    showTab(CoherenceTab);
}

AnnotatePage& Workspace::showAnnotate()
{
    showTab(AnnotateTab);
    return *m_annotate;
}

void Workspace::learn(const Learner& learner, TermId branch)
{
    m_browsedSinceRun = false;
    m_launcher->ask(learner, branch);
}

void Workspace::learnAll()
{
    m_browsedSinceRun = false;
    m_launcher->askForAll();
}

void Workspace::listCommands(QMenu& menu)
{
    fillCommandMenu(menu, m_runs.runs(), m_document, m_banner);
}

void Workspace::clearQueue()
{
    auto* box = new QMessageBox(QMessageBox::Question, tr("Clear the Queue"), tr("Forget all open proposals?"),
                                QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(tr("Your decisions stay. This cannot be undone, but you can learn again."));
    QPushButton* clear = box->addButton(tr("C&lear"), QMessageBox::DestructiveRole);
    clear->setObjectName("confirmClear");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(clear, &QPushButton::clicked, this, [this] {
        m_runs.clear();
        m_review->clear();
        m_graph->forgetRuns();
    });
    box->open();
}

void Workspace::openRunFile(const QString& path)
{
    m_browsedSinceRun = false;
    const QString name = QFileInfo(path).fileName();
    m_document.jobs().start(
        tr("Reading %1").arg(name), this, [path](const Progress&) { return readRuns(path); },
        [this](const std::vector<RunResult>& runs) {
            for (const RunResult& run : runs)
                review(run);
        },
        [this, name](const Error& error) {
            m_banner.tell(Tone::Negative, tr("%1 could not be opened.").arg(name), {error.diagnostic()});
        });
}

void Workspace::importMappings()
{
    m_browsedSinceRun = false;
    askToImportMappings(this, m_document, [this](const RunResult& run) { review(run); });
}

void Workspace::exportMappings()
{
    askToExportMappings(m_banner, m_document, m_runs.runs());
}

void Workspace::compareMappings()
{
    askToCompareMappings(m_banner, m_document, m_runs.runs());
}

Workspace::Place Workspace::place() const
{
    return {m_runs.runs(), m_document.ontology().terms().string(m_visited[m_place]), Tab(currentIndex())};
}

void Workspace::resume(const Place& place)
{
    m_runs.resume(place.runs);
    if (const TermId entity = m_document.ontology().terms().findIri(place.entity);
        entity && entity != m_visited[m_place])
        visit(entity);
    showTab(place.tab);
}

void Workspace::step(int steps)
{
    if (!canStep(steps))
        return;
    m_place += steps;
    visit(m_visited[m_place]);
}

bool Workspace::canStep(int steps) const
{
    return m_place + steps >= 0 && m_place + steps < m_visited.size();
}

void Workspace::connectViews()
{
    connect(m_browser.get(), &ClassBrowser::entityChosen, this, [this](TermId entity) {
        if (currentIndex() != GraphTab || !m_document.ontology().isClass(entity))
            return visit(entity);
        select(entity);
        m_graph->followClass(entity);
    });
    connect(m_entity, &EntityPage::entityActivated, this, &Workspace::visit);
    connect(&m_entityTabs->usage(), &UsagePage::entityActivated, this, &Workspace::visit);
    connect(m_review, &ReviewPage::entityActivated, this, &Workspace::visit);
    connect(m_decisions, &DecisionsPage::entityActivated, this, &Workspace::visit);
    connect(m_faults.get(), &CoherencePage::entityActivated, this, &Workspace::visit);
    connect(m_corpus, &CorpusPage::entityActivated, this, &Workspace::visit);
    connect(m_entity, &EntityPage::explanationRequested, this, &Workspace::explain);
    connect(&m_coherence, &Coherence::inferenceChanged, this, &Workspace::showInference);

    connect(this, &QTabWidget::currentChanged, &m_banner, [&banner = m_banner](int tab) {
        if (tab == ReviewTab && !banner.isAlarming())
            banner.hide();
    });
    connect(m_review, &ReviewPage::openCountChanged, this, &Workspace::showCounts);
    connect(m_decisions, &DecisionsPage::countChanged, this, &Workspace::showCounts);

    connect(m_browser.get(), &ClassBrowser::learnRequested, this,
            [this](const Learner* learner, TermId branch) { learn(*learner, branch); });
    connect(m_browser.get(), &ClassBrowser::annotateRequested, this,
            [this](TermId cls) { showAnnotate().startPair(cls); });
    connect(m_browser.get(), &ClassBrowser::nearestRequested, m_review, &ReviewPage::findNearest);
    connect(m_annotate, &AnnotatePage::evaluationRequested, this, [this] { showTab(EvaluateTab); });
    connect(m_annotate, &AnnotatePage::evaluationRequested, m_evaluate, &EvaluatePage::askForGoldSet);
    connect(m_evaluate, &EvaluatePage::goldTaxonomyRequested, &m_review->taxonomy(), &TaxonomyBar::compareWithGold);
    connect(m_review, &ReviewPage::learnRequested, this, &Workspace::learnAll);
}

void Workspace::connectRuns()
{
    connect(&m_runs, &QueuedRuns::entered, this, &Workspace::showRun);
    connect(&m_runs, &QueuedRuns::failed, this, [this](const QString& message, const std::vector<Diagnostic>& details) {
        m_banner.tell(Tone::Caution, message, details);
    });
    connect(&m_review->taxonomy(), &TaxonomyBar::termRenamed, this, [this](const ClassOrTerm& term) {
        for (const RunResult& run : runsWithTermLabelled(m_document.ontology(), m_runs.runs(), term))
            m_runs.add(run);
    });
    connect(m_launcher.get(), &RunLauncher::started, m_corpus, &CorpusPage::followRemembered);
    connect(m_launcher.get(), &RunLauncher::finished, this, &Workspace::review);
    connect(m_launcher.get(), &RunLauncher::failed, this, [this](const QString& cause, const QString& learner) {
        m_banner.tell(Tone::Negative, tr("The run of %1 failed.").arg(learner), {{cause}});
    });
}

void Workspace::visit(TermId entity)
{
    select(entity);
    m_graph->followClass(entity);
    setCurrentIndex(EntityTab);
}

void Workspace::select(TermId entity)
{
    if (entity != m_visited[m_place]) {
        m_visited.resize(++m_place);
        m_visited.append(entity);
    }
    m_browsedSinceRun = true;
    m_browser->select(entity);
    m_entity->setEntity(entity);
    m_entityTabs->usage().setEntity(entity);
    emit historyChanged();
}

void Workspace::showRun(const RunResult& run, const QSet<QString>& closed)
{
    m_review->addRun(run);
    m_review->queue().close(run.proposals, closed);
    m_matrix->followRun(run);
    m_graph->followRun(run);
}

void Workspace::review(const RunResult& run)
{
    const bool isReviewing = currentIndex() == ReviewTab && m_review->openCount() > 0;
    m_runs.add(run);
    showRun(run, {});
    const auto showFirst = [this, id = run.proposals.empty() ? QString() : run.proposals.front().id] {
        if (!id.isEmpty())
            m_review->reveal(id);
        if (!m_banner.isAlarming())
            m_banner.hide();
        showTab(ReviewTab);
    };
    // Keys that were meant for something else must not turn into verdicts.
    const QWidget* focus = QApplication::focusWidget();
    const bool typing = qobject_cast<const QLineEdit*>(focus) || qobject_cast<const QPlainTextEdit*>(focus);
    // Only the first of several runs may turn the page.
    const bool isAwaited = !std::exchange(m_browsedSinceRun, true);
    if (isAwaited && !typing && !isReviewing && currentIndex() != AnnotateTab) {
        showFirst();
    } else if ((currentIndex() != ReviewTab || (isAwaited && isReviewing)) && !m_banner.isAlarming()) {
        m_banner.tell(Tone::Accent,
                      tr("A run has ended. The queue has %Ln open proposal(s).", nullptr, m_review->openCount()));
        m_banner.offer(tr("Review"), showFirst, "reviewRun");
    }
}

void Workspace::showInference()
{
    const InferencePtr& inference = m_coherence.inference();
    m_browser->setInference(inference);
    m_graph->setInferred(inference && inference->findings.isConsistent ? inference->hierarchy : nullptr);
    m_entity->setInferred(inference ? inference->hierarchy : nullptr);
    showCounts();
}

void Workspace::explain(const Axiom& conclusion)
{
    if (!m_coherence.inference())
        return;
    auto* dialog = new ExplanationDialog(m_document, m_coherence.inference()->reasoner, {conclusion}, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExplanationDialog::entityActivated, this, &Workspace::visit);
    dialog->open();
}

void Workspace::showCounts()
{
    const InferencePtr& inference = m_coherence.inference();
    setTabText(CoherenceTab, inference ? tr("Coherence (%L1)").arg(inference->faultCount()) : tr("Coherence"));
    setTabText(ReviewTab, tr("Review (%L1)").arg(m_review->openCount()));
    setTabText(DecisionsTab, tr("Decisions (%L1)").arg(m_decisions->count()));
}

} // namespace axiomat
