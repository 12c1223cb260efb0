#pragma once

#include "learners/corpus/corpus.h"
#include "widgets/corpus/missingclasses.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace axiomat {

class EmptyState;
class Listing;
class PathList;
class PhraseSearch;

/// The documents of an ontology: which they are, what was read and skipped, and what they say. It reads them only
/// while it is shown.
class CorpusPage : public QWidget {
    Q_OBJECT

public:
    explicit CorpusPage(Document& document, QWidget* parent = nullptr);
    ~CorpusPage() override;

    /// Adds a tab beside the list of documents, and takes the pane over.
    void addPane(QWidget* pane, const QString& title);
    /// Makes a pane the one that shows once there is a corpus.
    void showPane(QWidget* pane);
    /// Null while there are no documents, or they are being read.
    CorpusPtr corpus() const { return m_corpus; }
    /// Takes up the remembered folders and files, which a run may have changed.
    void followRemembered();

signals:
    void corpusChanged();
    void entityActivated(axiomat::TermId entity);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Reading {
        CorpusPtr corpus;
        std::vector<Diagnostic> skipped;
    };

    void connectPanes();
    void connectDocument();
    void read();
    void showReading(Reading reading);
    void showState(const QString& symbol, const QString& title, const QString& text, const QString& action);
    void setCorpus(CorpusPtr corpus);
    void listDocuments();
    void listSkipped(std::vector<Diagnostic> skipped);
    void findMissingClasses();
    void listMissingClasses(std::vector<MissingClass> missing);
    void setPaneTitle(QWidget* pane, const QString& title);

    Document& m_document;
    QPointer<Jobs> m_jobs;
    QString m_ontologyPath;
    CorpusPtr m_corpus;
    std::vector<MissingClass> m_missing;
    bool m_needsReading = true;
    bool m_needsMatching = false;
    JobId m_readJob = 0;
    JobId m_matchJob = 0;

    QLabel* m_headline;
    QPushButton* m_refresh;
    PathList* m_paths;
    QStackedWidget* m_body;
    EmptyState* m_state;
    QTabWidget* m_panes;
    Listing* m_documentList;
    Listing* m_skippedList;
    Listing* m_missingList;
    PhraseSearch* m_search;
};

} // namespace axiomat
