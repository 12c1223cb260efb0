#include "widgets/corpus/phrasesearch.h"

#include "widgets/corpus/documentviewer.h"
#include "widgets/review/labels.h"
#include "widgets/theme/icons.h"

#include <QEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QTextBrowser>
#include <QTimer>
#include <QVBoxLayout>

namespace axiomat {
namespace {

constexpr int maxPassages = 100;
constexpr int typingPauseMilliseconds = 150;

} // namespace

PhraseSearch::PhraseSearch(Jobs& jobs)
    : m_jobs(jobs), m_field(new QLineEdit), m_count(wrappingLabel("hitCount", Qt::PlainText)), m_view(new QTextBrowser)
{
    m_field->setObjectName("phrase");
    m_field->setAccessibleName(tr("Phrase"));
    m_field->setPlaceholderText(tr("Find a word or phrase"));
    m_field->setClearButtonEnabled(true);
    m_field->addAction(icon("search"), QLineEdit::LeadingPosition);
    setFocusProxy(m_field);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_view->setObjectName("passages");
    m_view->setAccessibleName(tr("Sentences with the phrase"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setOpenLinks(false);
    m_view->document()->setDocumentMargin(12);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_field);
    layout->addWidget(m_count);
    layout->addWidget(m_view);

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMilliseconds);
    connect(m_field, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &PhraseSearch::search);
    connect(m_view, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showInDocument(m_passages.at(link.path().toUInt()), m_jobs, this); });
}

void PhraseSearch::setCorpus(CorpusPtr corpus)
{
    m_corpus = std::move(corpus);
    search();
}

void PhraseSearch::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showPassages();
    QWidget::changeEvent(event);
}

void PhraseSearch::search()
{
    m_jobs.cancel(m_job);
    const QStringList phrases{m_field->text().trimmed()};
    if (!m_corpus || phrases.front().isEmpty()) {
        showMessage(tr("See how the documents use a term."));
        return;
    }
    m_job = m_jobs.start(
        {}, this,
        [corpus = m_corpus, phrases](const Progress&) {
            return Hits{corpus->documentsWith(phrases).size(), corpus->passagesWith(phrases, maxPassages)};
        },
        [this](Hits hits) { showHits(std::move(hits)); }, [this](const Error& error) { showMessage(error.text()); });
}

void PhraseSearch::showHits(Hits hits)
{
    if (hits.documentCount == 0) {
        showMessage(tr("No document has this phrase."));
        return;
    }
    m_passages = std::move(hits.passages);
    const QString documents = tr("%Ln document(s)", nullptr, int(hits.documentCount));
    const QString sentences = tr("%Ln sentence(s)", nullptr, int(m_passages.size()));
    m_count->setText(m_passages.size() < maxPassages
                         ? tr("%1 in %2").arg(sentences, documents)
                         : tr("Found in %2. These are the first %1.").arg(sentences, documents));
    showPassages();
}

void PhraseSearch::showMessage(const QString& message)
{
    m_count->setText(message);
    m_passages.clear();
    showPassages();
}

void PhraseSearch::showPassages()
{
    QString html;
    int number = 0;
    for (const Passage& passage : m_passages) {
        const QString title = passage.title.isEmpty() ? QFileInfo(passage.path).fileName() : passage.title;
        html += QString(R"(<p style="margin:0 0 12px 0">%1<br><a href="%2" style="text-decoration:none">%3</a></p>)")
                    .arg(passageHtml(passage, palette()), QString::number(number++), title.toHtmlEscaped());
    }
    m_view->setHtml(html);
}

} // namespace axiomat
