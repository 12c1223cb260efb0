#pragma once

#include "learners/core/learner.h"
#include "widgets/coherence/coherence.h"
#include "widgets/document/document.h"
#include "widgets/run/queuedruns.h"

#include <QTabWidget>
#include <memory>

class QMenu;

namespace axiomat {

class AnnotatePage;
class Banner;
class ClassBrowser;
class CoherencePage;
class CorpusPage;
class DecisionsPage;
class EditCommands;
class EntityPage;
class EntityTabs;
class EvaluatePage;
class GraphPage;
class Handover;
class MatrixPage;
class ReviewPage;
class RunLauncher;

/// The views of one document and the selection that they share. It must be destroyed before the document.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    enum Tab {
        EntityTab,
        ReviewTab,
        DecisionsTab,
        DashboardTab,
        CoherenceTab,
        CorpusTab,
        EvaluateTab,
        AnnotateTab,
        SiblingsTab,
        GraphTab
    };

    Workspace(Document& document, bool withDeprecated, Banner& banner);
    ~Workspace() override;

    /// For a dock to show; it goes when the workspace does.
    ClassBrowser& browser() const { return *m_browser; }
    EditCommands& edits() const { return *m_edits; }
    Handover& handover() const { return *m_handover; }
    Coherence& coherence() { return m_coherence; }

    void showTab(Tab tab);
    /// The selected entity's usage, or else its description.
    void showEntity(bool usage);
    void showFault(const Axiom& fault);
    /// For the children of the selected class or, if they make no pair, for its siblings.
    void showMatrix();
    AnnotatePage& showAnnotate();
    void learn(const Learner& learner, TermId branch = noTerm);
    void learnAll();
    /// Fills the menu with the commands that repeat the runs in the queue.
    void listCommands(QMenu& menu);
    /// Asks first.
    void clearQueue();
    void openRunFile(const QString& path);
    void importMappings();
    void exportMappings();
    void compareMappings();

    /// What a reload carries over to the next workspace.
    struct Place {
        std::vector<RunResult> runs;
        QString entity;
        Tab tab = EntityTab;
    };
    Place place() const;
    void resume(const Place& place);

    /// Moves through the entities visited so far; -1 is one back.
    void step(int steps);
    bool canStep(int steps) const;

signals:
    void historyChanged();

private:
    void connectViews();
    void connectRuns();
    void addKeyPhrases();
    void connectMatrix();
    void connectGraph();
    void connectEdits();
    void addDashboard();
    void showChildrenOf(TermId parent, const QString& proposalId);
    void visit(TermId entity);
    void select(TermId entity);
    void showRun(const RunResult& run, const QSet<QString>& closed);
    void review(const RunResult& run);
    void showInference();
    void explain(const Axiom& conclusion);
    void showCounts();

    Document& m_document;
    Banner& m_banner;
    Coherence m_coherence;
    std::unique_ptr<ClassBrowser> m_browser;
    EntityPage* m_entity;
    EntityTabs* m_entityTabs;
    ReviewPage* m_review;
    DecisionsPage* m_decisions;
    std::unique_ptr<CoherencePage> m_faults;
    CorpusPage* m_corpus;
    EvaluatePage* m_evaluate;
    MatrixPage* m_matrix;
    GraphPage* m_graph;
    AnnotatePage* m_annotate;
    std::unique_ptr<RunLauncher> m_launcher;
    EditCommands* m_edits = nullptr;
    Handover* m_handover = nullptr;
    QueuedRuns m_runs;
    QList<TermId> m_visited{"owl:Thing"_term};
    qsizetype m_place = 0;
    bool m_browsedSinceRun = false;
};

} // namespace axiomat
