#include "widgets/keyphrases/keyphrasepane.h"

#include "learners/keyphrases/phraseclasses.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/corpus/documentviewer.h"
#include "widgets/keyphrases/phrasesmodel.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/rowtable.h"
#include "widgets/run/classfield.h"
#include "widgets/text/collatedrows.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QStackedWidget>
#include <QTextBrowser>

namespace axiomat {
namespace {

constexpr std::size_t listedPhrases = 2000;

std::vector<PhrasesModel::NamedClass> classesNamedBy(const QStringList& phrases, const Names& names,
                                                     const Progress& progress)
{
    const ClassMatcher matcher(names.ontology(), progress);
    std::vector<PhrasesModel::NamedClass> classes;
    for (const QString& phrase : phrases) {
        const TermId cls = classNamedBy(phrase, matcher);
        classes.push_back({cls, cls == noTerm ? QString() : names.label(cls)});
    }
    return classes;
}

QString sampleHtml(const Passage& passage, const QPalette& palette)
{
    return QString("%1<div style='margin-top:4px'><a href='sample' style='color:%2'>%3</a></div>")
        .arg(passageHtml(passage, palette), colorOf(Tone::Accent, palette).name(),
             textHtml(passage.title.isEmpty() ? QFileInfo(passage.path).fileName() : passage.title));
}

} // namespace

KeyPhrasePane::KeyPhrasePane(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new PhrasesModel(this)), m_shown(new CollatedRows(document, this)),
      m_table(new RowTable(m_shown, "phraseList", tr("Key phrases"))), m_sample(new QTextBrowser),
      m_parentClass(new ClassField(document)),
      m_add(new QPushButton(entityIcon(Construct::Class), tr("Add as Classes"))),
      m_place(new QPushButton(icon("learn", Tone::Accent), tr("Learn Their Places…"))),
      m_error(new Notice(Tone::Negative, "phrasesError")), m_empty(new EmptyState), m_listOrEmpty(new QStackedWidget)
{
    setObjectName("keyPhrasePane");
    setAccessibleName(tr("Key phrases"));
    setFocusProxy(m_table);
    m_shown->setSourceModel(m_model);
    m_shown->setSortRole(PhrasesModel::sortRole);
    m_shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_listOrEmpty->addWidget(makeList());
    m_listOrEmpty->addWidget(m_empty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_listOrEmpty);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &KeyPhrasePane::showSelection);
    connect(m_table, &RowTable::doubleClicked, this, [this] { followLink({}); });
    connect(m_sample, &QTextBrowser::anchorClicked, this, &KeyPhrasePane::followLink);
    connect(m_add, &QPushButton::clicked, this, &KeyPhrasePane::addSelection);
    connect(m_place, &QPushButton::clicked, this, [this] { emit placementRequested(selectedLabels()); });
    connect(m_empty, &EmptyState::actionRequested, this, &KeyPhrasePane::findPhrases);
    connect(&document, &Document::changed, this, &KeyPhrasePane::markClasses);
    connect(&document, &Document::languagesChanged, this, &KeyPhrasePane::markClasses);
    connect(&document.jobs(), &Jobs::finished, this, [this](JobId id, Jobs::Outcome outcome, const QString& error) {
        if (id == m_finding && outcome != Jobs::Outcome::Done)
            explainAbsence(tr("The search for key phrases was stopped"), error, tr("Try Again"));
    });
    findPhrases();
}

void KeyPhrasePane::setCorpus(CorpusPtr corpus)
{
    m_corpus = std::move(corpus);
    findPhrases();
}

QWidget* KeyPhrasePane::makeList()
{
    m_table->setItemDelegateForColumn(PhrasesModel::ScoreColumn, new BarDelegate(this));
    m_table->fitColumn(PhrasesModel::ScoreColumn, QString(16, '0'));
    m_table->fitColumn(PhrasesModel::DocumentsColumn, QString(7, '0'));
    m_table->horizontalHeader()->setSectionResizeMode(PhrasesModel::PhraseColumn, QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(PhrasesModel::ClassColumn, QHeaderView::Stretch);
    QLineEdit* filter = m_table->makeFilterField("phraseFilter", tr("Filter the phrases"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_shown->setFilterFixedString(text.trimmed());
        if (!m_table->selectionModel()->hasSelection())
            m_table->goToRow(0);
        showSelection();
    });
    m_sample->setObjectName("phraseSample");
    m_sample->setAccessibleName(tr("A passage with the phrase"));
    m_sample->setFrameShape(QFrame::NoFrame);
    m_sample->setOpenLinks(false);
    m_sample->document()->setDocumentMargin(10);
    m_sample->setFixedHeight(7 * fontMetrics().height());

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 10, 10, 8);
    top->addWidget(filter);
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeAddRow());
    layout->addWidget(m_error);
    layout->addWidget(m_sample);
    return list;
}

QLayout* KeyPhrasePane::makeAddRow()
{
    m_parentClass->setObjectName("phraseParent");
    m_parentClass->setPlaceholderText("owl:Thing");
    m_add->setObjectName("addAsClasses");
    m_add->setToolTip(tr("Make a class of each selected phrase, named in the singular (Enter)"));
    m_place->setObjectName("placePhrases");
    m_place->setToolTip(tr("Let the taxonomy learner propose a parent for each selected phrase"));
    auto* label = new QLabel(tr("&Parent class:"));
    label->setBuddy(m_parentClass);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 8, 10, 8);
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(m_parentClass, 1);
    row->addWidget(m_add);
    row->addWidget(m_place);
    return row;
}

void KeyPhrasePane::showEvent(QShowEvent*)
{
    if (m_phrasesAreStale)
        findPhrases();
    else if (m_marksAreStale)
        markClasses();
}

void KeyPhrasePane::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && isUnmodified(*event) && m_table->hasFocus())
        addSelection();
    else
        QWidget::keyPressEvent(event);
}

void KeyPhrasePane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &KeyPhrasePane::showSelection, Qt::QueuedConnection);
}

void KeyPhrasePane::findPhrases()
{
    Jobs& jobs = m_document.jobs();
    jobs.cancel(std::exchange(m_finding, 0));
    jobs.cancel(m_marking);
    m_model->setPhrases({});
    m_phrasesAreStale = !isVisible();
    if (!m_corpus || m_corpus->documents().empty())
        return explainAbsence(tr("No documents yet"), tr("Add documents, then pick classes from their key phrases."));
    explainAbsence(tr("Finding key phrases…"), {});
    if (m_phrasesAreStale)
        return;
    m_finding = jobs.start(
        tr("Finding key phrases"), this,
        [corpus = m_corpus](const Progress& progress) {
            return keyPhrasesOfCorpus(*corpus, {listedPhrases}, progress);
        },
        [this](std::vector<KeyPhrase> phrases) {
            if (phrases.empty())
                return explainAbsence(tr("No key phrases"), tr("The documents have no English noun phrase."));
            m_model->setPhrases(std::move(phrases));
            m_listOrEmpty->setCurrentIndex(0);
            m_table->goToRow(0);
            showSelection();
            markClasses();
        });
}

void KeyPhrasePane::explainAbsence(const QString& title, const QString& text, const QString& action)
{
    m_empty->setContent(icon("learn", Tone::Accent), title, text, action);
    m_listOrEmpty->setCurrentWidget(m_empty);
}

void KeyPhrasePane::markClasses()
{
    m_document.jobs().cancel(m_marking);
    m_marksAreStale = !isVisible();
    if (m_marksAreStale || m_model->rowCount() == 0)
        return;
    QStringList phrases;
    for (int row = 0; row < m_model->rowCount(); ++row)
        phrases << m_model->phraseAt(row).text;
    m_marking = m_document.jobs().start(
        {}, this,
        [phrases, snapshot = m_document.snapshot(), languages = m_document.languages()](const Progress& progress) {
            return classesNamedBy(phrases, Names(*snapshot, languages), progress);
        },
        [this](std::vector<PhrasesModel::NamedClass> classes) {
            m_model->setClasses(std::move(classes));
            showSelection();
        },
        [this](const Error& error) { m_error->setMessage(error.text()); });
}

std::vector<int> KeyPhrasePane::selectedRows() const
{
    std::vector<int> rows = m_table->selectedRowNumbers();
    for (int& row : rows)
        row = m_shown->mapToSource(m_shown->index(row, 0)).row();
    return rows;
}

QStringList KeyPhrasePane::selectedNewPhrases() const
{
    QStringList phrases;
    for (const int row : selectedRows()) {
        if (m_model->classAt(row) == noTerm)
            phrases << m_model->phraseAt(row).text;
    }
    return phrases;
}

QStringList KeyPhrasePane::selectedLabels() const
{
    QStringList labels = selectedNewPhrases();
    std::ranges::transform(labels, labels.begin(), singularPhrase);
    return labels;
}

void KeyPhrasePane::showSelection()
{
    const std::vector<int> rows = selectedRows();
    const QStringList labels = selectedLabels();
    m_error->setMessage({});
    m_add->setEnabled(!labels.isEmpty());
    m_place->setEnabled(!labels.isEmpty());
    const auto muted = [this](const QString& text) { return tonedHtml(text, Tone::Muted, palette()); };
    if (rows.empty())
        return m_sample->setHtml(muted(m_shown->rowCount() == 0 ? tr("No phrase matches the filter.")
                                                                : tr("Select the phrases that should be classes.")));
    const bool isSingle = rows.size() == 1;
    QString html = muted(tr("All of these are classes already."));
    if (!labels.isEmpty())
        html = muted(tr("Adds %Ln class(es):", nullptr, int(labels.size()))) + ' ' + textHtml(labels.join(", "));
    else if (isSingle)
        html =
            muted(tr("A class already:")) + ' ' + entityLink(m_document.names(), m_model->classAt(rows[0]), palette());
    if (isSingle)
        html += "<div style='margin-top:6px'>" + sampleHtml(m_model->phraseAt(rows[0]).sample, palette()) + "</div>";
    m_sample->setHtml(html);
}

void KeyPhrasePane::followLink(const QUrl& link)
{
    if (const TermId entity = linkedEntity(link.toString()); entity != noTerm)
        emit entityActivated(entity);
    else if (const std::vector<int> rows = selectedRows(); rows.size() == 1)
        showInDocument(m_model->phraseAt(rows[0]).sample, m_document.jobs(), this);
}

void KeyPhrasePane::addSelection()
{
    if (const QStringList phrases = selectedNewPhrases(); !phrases.isEmpty())
        add(phrases, m_parentClass->className());
}

void KeyPhrasePane::add(const QStringList& phrases, const QString& parentName)
{
    const OntologyPtr snapshot = m_document.snapshot();
    m_document.jobs().start(
        {}, this,
        [=, path = m_document.file().path, owner = currentIdOwner()](const Progress& progress) {
            IdRanges ranges(path, owner);
            const bool isTop = parentName.isEmpty() || parentName == "owl:Thing";
            return classesFromPhrases(*snapshot, phrases, isTop ? noTerm : Names(*snapshot).findClass(parentName),
                                      progress, &ranges);
        },
        [this, snapshot, phrases, parentName](const PhraseClasses& classes) {
            // An edit made meanwhile may have taken the same names.
            if (snapshot != m_document.snapshot())
                add(phrases, parentName);
            else if (!classes.added.empty())
                m_document.edit(classes.change, tr("Add %Ln class(es)", nullptr, int(classes.added.size())));
        },
        [this](const Error& error) { m_error->setMessage(error.text()); });
}

} // namespace axiomat
