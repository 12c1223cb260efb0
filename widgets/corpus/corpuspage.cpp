#include "widgets/corpus/corpuspage.h"

#include "learners/corpus/extraction.h"
#include "widgets/corpus/documentviewer.h"
#include "widgets/corpus/listing.h"
#include "widgets/corpus/pathlist.h"
#include "widgets/corpus/phrasesearch.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"
#include "widgets/theme/icons.h"

#include <QDir>
#include <QDropEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace axiomat {
namespace {

enum DocumentColumn { TitleColumn, FileColumn, SentencesColumn };

QStringList draggedPaths(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

/// The folder that holds all these paths, with its last slash.
QString commonFolder(const QStringList& paths)
{
    QString folder = paths.value(0);
    folder.truncate(folder.lastIndexOf('/') + 1);
    for (const QString& path : paths) {
        while (!path.startsWith(folder))
            folder.truncate(folder.chopped(1).lastIndexOf('/') + 1);
    }
    return folder;
}

QString placeOf(const QString& path, qint64 line, const QString& folder)
{
    const QString file = QDir::toNativeSeparators(path.startsWith(folder) ? path.sliced(folder.size()) : path);
    return line > 0 ? file + ':' + QString::number(line) : file;
}

} // namespace

CorpusPage::CorpusPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_jobs(&document.jobs()), m_ontologyPath(document.file().path),
      m_headline(wrappingLabel("corpusHeadline", Qt::PlainText)), m_refresh(new QPushButton(tr("Refresh"))),
      m_paths(new PathList), m_body(new QStackedWidget), m_state(new EmptyState), m_panes(new QTabWidget),
      m_documentList(new Listing("documents", tr("Documents"), {tr("Title"), tr("File"), tr("Sentences")})),
      m_skippedList(new Listing("skipped", tr("Skipped"), {tr("File"), tr("Why it was skipped")})),
      m_missingList(new Listing("missingClasses", tr("Classes not found"), {tr("Class")})),
      m_search(new PhraseSearch(document.jobs()))
{
    setAcceptDrops(true);
    emphasise(*m_headline, 1.5);
    m_refresh->setObjectName("refreshCorpus");
    m_refresh->setToolTip(tr("Reads the files that are new or have changed."));
    m_documentList->table().horizontalHeader()->setSectionResizeMode(SentencesColumn, QHeaderView::Fixed);
    m_documentList->table().fitColumn(SentencesColumn, "0,000,000");
    m_missingList->activateOnClick();
    m_panes->setObjectName("corpusPanes");
    m_panes->addTab(m_documentList, tr("Documents"));
    m_panes->addTab(m_search, tr("Search"));
    m_panes->addTab(m_missingList, {});
    m_panes->addTab(m_skippedList, {});
    m_body->addWidget(m_state);
    m_body->addWidget(m_panes);
    setFocusProxy(m_paths);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setVerticalSpacing(10);
    layout->addWidget(m_headline, 0, 0);
    layout->addWidget(m_refresh, 0, 1);
    layout->addWidget(m_paths, 1, 0, 1, 2);
    layout->addWidget(m_body, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);
    connectPanes();
    connectDocument();
}

CorpusPage::~CorpusPage()
{
    if (m_jobs) {
        m_jobs->disconnect(this);
        m_jobs->cancel(m_readJob);
        m_jobs->cancel(m_matchJob);
    }
}

void CorpusPage::addPane(QWidget* pane, const QString& title)
{
    m_panes->insertTab(m_panes->indexOf(m_search), pane, title);
}

void CorpusPage::showPane(QWidget* pane)
{
    m_panes->setCurrentWidget(pane);
}

void CorpusPage::followRemembered()
{
    if (!isVisible())
        return;
    if (const QStringList paths = rememberedCorpus(m_ontologyPath); m_needsReading || paths != m_paths->paths()) {
        m_paths->setPaths(paths);
        read();
    } else if (m_needsMatching) {
        findMissingClasses();
    }
}

void CorpusPage::showEvent(QShowEvent*)
{
    followRemembered();
}

void CorpusPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!draggedPaths(*event).isEmpty());
}

void CorpusPage::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_paths->addPaths(draggedPaths(*event));
}

void CorpusPage::connectPanes()
{
    connect(m_paths, &PathList::edited, this, [this] {
        rememberCorpus(m_ontologyPath, m_paths->paths());
        read();
    });
    connect(m_refresh, &QPushButton::clicked, this, &CorpusPage::read);
    connect(m_state, &EmptyState::actionRequested, this, [this] {
        if (m_paths->paths().isEmpty())
            m_paths->chooseFolder();
        else if (m_jobs->isRunning(m_readJob))
            m_jobs->cancel(m_readJob);
        else
            read();
    });
    connect(m_documentList, &Listing::activated, this, [this](std::size_t item) {
        const CorpusEntry& entry = m_corpus->documents()[item];
        showInDocument({.path = entry.path, .line = entry.line, .title = entry.title}, *m_jobs, this);
    });
    connect(m_missingList, &Listing::activated, this,
            [this](std::size_t item) { emit entityActivated(m_missing[item].cls); });
}

void CorpusPage::connectDocument()
{
    const auto matchAgain = [this] {
        m_needsMatching = true;
        followRemembered();
    };
    connect(&m_document, &Document::changed, this, matchAgain);
    connect(&m_document, &Document::languagesChanged, this, matchAgain);
    connect(&m_document, &Document::saved, this, [this] {
        const QString before = std::exchange(m_ontologyPath, m_document.file().path);
        if (before != m_ontologyPath)
            rememberCorpus(m_ontologyPath, rememberedCorpus(before));
    });
    connect(m_jobs, &Jobs::finished, this, [this](JobId job, Jobs::Outcome outcome) {
        if (job == m_readJob && outcome == Jobs::Outcome::Cancelled)
            showState("info", tr("Reading was stopped"), tr("What was read so far is kept."), tr("Continue"));
    });
}

void CorpusPage::read()
{
    m_needsReading = false;
    m_jobs->cancel(std::exchange(m_readJob, 0));
    setCorpus(nullptr);
    if (m_paths->paths().isEmpty()) {
        showState("document", tr("Learn from your documents"),
                  tr("Add folders or files of plain text, Markdown, HTML, PDF or JSON Lines, or drop them here.\n"
                     "Axiomat finds key phrases and relations in them. They stay on this computer, unchanged."),
                  tr("Add Folder…"));
        return;
    }
    showState("document", tr("Reading the documents…"), tr("Only new and changed files are read."), tr("Stop"));
    m_readJob = m_jobs->start(
        tr("Reading the documents"), this,
        [paths = m_paths->paths()](const Progress& progress) {
            Reading reading;
            QStringList present;
            for (const QString& path : paths) {
                if (QFileInfo::exists(path))
                    present.append(path);
                else
                    reading.skipped.push_back({tr("It is no longer there."), path});
            }
            if (present.isEmpty())
                throw Error(reading.skipped.front().cause, paths.front());
            reading.corpus = Corpus::open(present, progress);
            std::ranges::copy(reading.corpus->skipped(), std::back_inserter(reading.skipped));
            return reading;
        },
        [this](Reading reading) { showReading(std::move(reading)); },
        [this](const Error& error) {
            showState("warning", tr("The documents could not be read"), error.text(), tr("Try Again"));
        });
}

void CorpusPage::showReading(Reading reading)
{
    const std::vector<CorpusEntry>& documents = reading.corpus->documents();
    if (documents.empty() && reading.skipped.empty()) {
        showState("info", tr("No documents were found"),
                  tr("Axiomat looks for files of these kinds: %1").arg(documentPatterns().join(' ')), tr("Try Again"));
        return;
    }
    qint64 sentences = 0;
    for (const CorpusEntry& entry : documents)
        sentences += entry.sentenceCount;
    m_headline->setText(tr("%1 with %2")
                            .arg(tr("%Ln document(s)", nullptr, int(documents.size())),
                                 tr("%Ln sentence(s)", nullptr, int(sentences))));
    if (documents.empty())
        showPane(m_skippedList);
    listSkipped(std::move(reading.skipped));
    m_refresh->show();
    m_body->setCurrentWidget(m_panes);
    setCorpus(std::move(reading.corpus));
}

void CorpusPage::showState(const QString& symbol, const QString& title, const QString& text, const QString& action)
{
    m_headline->setText(m_paths->paths().isEmpty() ? tr("No documents yet") : tr("Documents"));
    m_refresh->hide();
    m_state->setContent(icon(symbol, m_paths->paths().isEmpty() ? Tone::Accent : Tone::Muted), title, text, action);
    m_body->setCurrentWidget(m_state);
}

void CorpusPage::setCorpus(CorpusPtr corpus)
{
    if (corpus == m_corpus)
        return;
    m_corpus = std::move(corpus);
    m_search->setCorpus(m_corpus);
    listDocuments();
    m_missingList->setItems(0, {}, {});
    setPaneTitle(m_missingList, tr("Classes not found"));
    findMissingClasses();
    emit corpusChanged();
}

void CorpusPage::listDocuments()
{
    const auto cell = [corpus = m_corpus, folder = commonFolder(m_paths->paths())](std::size_t item, int column) {
        const CorpusEntry& entry = corpus->documents()[item];
        if (column == SentencesColumn)
            return QVariant(qlonglong{entry.sentenceCount});
        if (column == FileColumn)
            return QVariant(placeOf(entry.path, entry.line, folder));
        return QVariant(entry.title.isEmpty() ? entry.name : entry.title);
    };
    m_documentList->setItems(m_corpus ? m_corpus->documents().size() : 0, cell,
                             tr("Double-click a document to see the text that was read."));
}

void CorpusPage::listSkipped(std::vector<Diagnostic> skipped)
{
    const std::size_t count = skipped.size();
    setPaneTitle(m_skippedList, tr("Skipped (%L1)").arg(count));
    m_skippedList->setItems(
        count,
        [faults = std::move(skipped), folder = commonFolder(m_paths->paths())](std::size_t item, int column) {
            const Diagnostic& fault = faults[item];
            return QVariant(column == 0 ? placeOf(fault.file, fault.line, folder) : fault.cause);
        },
        count > 0 ? tr("Once you have repaired a file, choose Refresh.") : tr("Every document could be read."));
}

void CorpusPage::findMissingClasses()
{
    m_needsMatching = false;
    m_jobs->cancel(m_matchJob);
    if (!m_corpus)
        return;
    m_matchJob = m_jobs->start(
        tr("Finding the classes in the documents"), this,
        [corpus = m_corpus, snapshot = m_document.snapshot(), languages = m_document.languages()](
            const Progress& progress) { return classesMissingFrom(*corpus, Names(*snapshot, languages), progress); },
        [this](std::vector<MissingClass> missing) { listMissingClasses(std::move(missing)); },
        [this](const Error& error) { m_missingList->setItems(0, {}, error.text()); });
}

void CorpusPage::listMissingClasses(std::vector<MissingClass> missing)
{
    m_missing = std::move(missing);
    setPaneTitle(m_missingList, tr("Classes not found (%L1)").arg(m_missing.size()));
    m_missingList->setItems(
        m_missing.size(), [this](std::size_t item, int) { return QVariant(m_missing[item].label); },
        m_missing.empty() ? tr("Every class occurs in the documents.")
                          : tr("No document uses a label or synonym of these classes, so nothing can be learned about "
                               "them from the text. Click a class to see it."));
}

void CorpusPage::setPaneTitle(QWidget* pane, const QString& title)
{
    m_panes->setTabText(m_panes->indexOf(pane), title);
}

} // namespace axiomat
