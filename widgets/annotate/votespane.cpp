#include "widgets/annotate/votespane.h"

#include "learners/annotation/studysheets.h"
#include "widgets/annotate/controls.h"
#include "widgets/annotate/sheettable.h"
#include "widgets/banner/banner.h"
#include "widgets/review/emptystate.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

namespace axiomat {
namespace {

struct Figures {
    Sheet agreement;
    Sheet annotators;
    QStringList otherQuestions; ///< those with answers; a packet is merged whichever question is in view
};

Figures figuresOf(const Ontology& ontology, Question question)
{
    Figures figures{agreementSheet(ontology, question), annotatorsSheet(ontology, question)};
    for (const Question other : allQuestions) {
        if (other != question && !readAnnotations(ontology, other).empty())
            figures.otherQuestions << titleOf(other);
    }
    return figures;
}

} // namespace

VotesPane::VotesPane(Document& document, Question question, Banner& banner)
    : StudyPane(document, question, banner), m_returns(new SheetTable("returns", tr("Returned files"), 6)),
      m_agreement(new SheetTable("agreement", tr("Agreement"), 3)),
      m_annotators(new SheetTable("annotatorVotes", tr("Annotators"))), m_tableAnnotator(new QLineEdit),
      m_elsewhere(remarkLabel({})), m_figuresOrEmpty(new QStackedWidget)
{
    auto* empty = new EmptyState;
    empty->setContent(icon("open", Tone::Accent), tr("No votes yet"),
                      tr("Merge the packets that annotators send back, or tables of votes from a spreadsheet.\n"
                         "Half-finished packets are welcome, and one that is merged twice counts once."),
                      tr("Merge Returns…"));
    connect(empty, &EmptyState::actionRequested, this, &VotesPane::chooseAndMerge);
    m_figuresOrEmpty->addWidget(empty);
    m_figuresOrEmpty->addWidget(makeFigures());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 8, 18, 12);
    layout->setSpacing(8);
    layout->addLayout(makeBar());
    layout->addWidget(m_returns, 2);
    layout->addWidget(m_figuresOrEmpty, 1);
    m_returns->hide();
}

QLayout* VotesPane::makeBar()
{
    auto* bar = new QHBoxLayout;
    connect(addButton(*bar, "mergeButton", tr("Merge Returns…")), &QPushButton::clicked, this,
            &VotesPane::chooseAndMerge);
    m_tableAnnotator->setObjectName("tableAnnotator");
    m_tableAnnotator->setPlaceholderText(tr("Annotator, for tables that name none"));
    m_tableAnnotator->setAccessibleName(m_tableAnnotator->placeholderText());
    m_tableAnnotator->setMinimumWidth(fontMetrics().horizontalAdvance(m_tableAnnotator->placeholderText() + "MM"));
    bar->addWidget(m_tableAnnotator);
    auto* menu = new QMenu(this);
    const auto offer = [&](const QString& what, const QString& caption, auto make) {
        menu->addAction(caption, this, [this, what, make] { exportAs(what, make); })->setObjectName("export-" + what);
    };
    const Question question = m_question;
    offer("votes", tr("All &Votes and Rulings…"),
          [question](const Names& names) { return votesSheet(names, readAnnotations(names.ontology(), question)); });
    offer("agreement", tr("&Agreement…"),
          [question](const Names& names) { return agreementSheet(names.ontology(), question); });
    offer("annotators", tr("A&nnotators…"),
          [question](const Names& names) { return annotatorsSheet(names.ontology(), question); });
    offer("disagreements", tr("&Disagreements…"), [question](const Names& names) {
        return disagreementSheet(names, question, disagreements(names.ontology(), question));
    });
    bar->addWidget(m_elsewhere, 1);
    addButton(*bar, "exportMenu", tr("Export"))->setMenu(menu);
    m_elsewhere->setObjectName("otherQuestions");
    m_elsewhere->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return bar;
}

QWidget* VotesPane::makeFigures()
{
    auto* figures = new QWidget;
    auto* layout = new QVBoxLayout(figures);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(headingLabel(tr("Agreement")));
    layout->addWidget(m_agreement);
    layout->addWidget(remarkLabel(tr("Over pairs with two votes or more, without rulings. Kappa and alpha are 1 when "
                                     "all agree, and 0 when they agree no more than by chance.")));
    layout->addSpacing(4);
    layout->addWidget(headingLabel(tr("Annotators")));
    layout->addWidget(m_annotators, 1);
    // It takes what the returned files leave.
    m_annotators->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_annotators->setMinimumHeight(6 * fontMetrics().height());
    return figures;
}

void VotesPane::refresh()
{
    count([question = m_question](const Names& names) { return figuresOf(names.ontology(), question); },
          [this](Figures figures) {
              m_elsewhere->setText(figures.otherQuestions.isEmpty()
                                       ? QString()
                                       : tr("Other questions with answers: %1").arg(figures.otherQuestions.join(", ")));
              m_figuresOrEmpty->setCurrentIndex(figures.annotators.rows.empty() ? 0 : 1);
              m_agreement->setSheet(std::move(figures.agreement));
              m_annotators->setSheet(std::move(figures.annotators));
          });
}

void VotesPane::chooseAndMerge()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Merge Returns"), QFileInfo(m_document.file().path).path(),
        tr("Packets and tables") + " (*." + packetExtension + " *.tsv *.csv *.txt);;" + tr("All files") + " (*)");
    if (paths.isEmpty())
        return;
    prepareEdit(
        tr("Merging returns"), tr("Nothing was merged."),
        [paths, defaults = TableDefaults{m_question, m_tableAnnotator->text().simplified()}](
            const OntologyPtr& snapshot, const Progress& progress) {
            return mergeReturns(*snapshot, paths, defaults, progress);
        },
        [this](const Merge& merge) { adopt(merge); });
}

void VotesPane::adopt(const Merge& merge)
{
    int answers = 0;
    int refused = 0;
    std::vector<Diagnostic> notes;
    for (const MergedFile& file : merge.files) {
        answers += file.added + file.replaced;
        refused += file.status == MergedFile::Status::Merged ? 0 : 1;
        if (!file.note.isEmpty())
            notes.push_back({file.note, QFileInfo(file.path).fileName()});
    }
    m_document.edit(merge.change, tr("Merge %Ln answer(s)", nullptr, answers));
    QString message = tr("Merged %Ln new or corrected answer(s).", nullptr, answers);
    if (refused > 0)
        message += ' ' + tr("%Ln file(s) could not be merged.", nullptr, refused);
    m_banner.tell(notes.empty() ? Tone::Positive : Tone::Caution, message, notes);

    // Folders would push the counts out of sight, and many good files the bad ones.
    Merge brief{{}, merge.files};
    for (MergedFile& file : brief.files)
        file.path = QFileInfo(file.path).fileName();
    std::stable_partition(brief.files.begin(), brief.files.end(),
                          [](const MergedFile& file) { return !file.note.isEmpty(); });
    m_returns->setSheet(mergeSheet(brief));
    m_returns->show();
}

} // namespace axiomat
