#include "widgets/evaluate/evaluatepage.h"

#include "learners/annotation/sample.h"
#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/evaluation/report.h"
#include "model/base/files.h"
#include "model/base/overwriting.h"
#include "widgets/banner/banner.h"
#include "widgets/evaluate/chosenmodel.h"
#include "widgets/evaluate/resultsview.h"
#include "widgets/review/emptystate.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace axiomat {

using Purpose = ExperimentForm::Purpose;

EvaluatePage::EvaluatePage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_jobs(&document.jobs()), m_learnerChoice(new QComboBox(this)),
      m_model(wrappingLabel("modelInUse", Qt::PlainText)), m_banner(new Banner), m_stack(new QStackedWidget),
      m_results(new ResultsView)
{
    for (const Learner* each : allLearners()) {
        if (each->scorer()) {
            m_learners.push_back(each);
            m_learnerChoice->addItem(each->describe().title);
        }
    }
    m_learnerChoice->setAccessibleName(tr("Learner"));
    m_learnerChoice->setVisible(m_learners.size() > 1);
    m_model->setForegroundRole(QPalette::PlaceholderText);
    m_model->setWordWrap(false);
    m_banner->setObjectName("evaluateBanner");

    auto* empty = new EmptyState;
    empty->setContent(icon("evaluate", Tone::Accent), tr("How good is the learner?"),
                      tr("Test it on the pairs that were annotated in this ontology, or on a table of labelled pairs.\n"
                         "Results stay here side by side, so you can switch evidence off and compare."),
                      tr("Evaluate…"));
    m_stack->addWidget(empty);
    m_stack->addWidget(m_results);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolRow());
    column->addWidget(m_banner);
    column->addWidget(m_stack, 1);
    connect(empty, &EmptyState::actionRequested, this, [this] { ask(Purpose::Evaluating); });
    connect(m_learnerChoice, &QComboBox::currentIndexChanged, this, &EvaluatePage::showState);
    showState();
}

EvaluatePage::~EvaluatePage()
{
    for (const JobId job : m_started) {
        if (m_jobs)
            m_jobs->cancel(job);
    }
}

QLayout* EvaluatePage::makeToolRow()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 8, 10, 8);
    row->setSpacing(6);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    row->addWidget(m_learnerChoice);
    QPushButton* first = add("evaluate", tr("Evaluate…"), [this] { ask(Purpose::Evaluating); });
    first->setIcon(icon("evaluate"));
    setFocusProxy(first);
    m_compare = add("compareWithGold", tr("Gold Taxonomy…"), [this] { emit goldTaxonomyRequested(); });
    m_compare->setToolTip(tr("Measure the last run, or else the asserted hierarchy, against a table or an ontology"));
    m_resultButtons << add("exportTables", tr("Export Tables…"), [this] {
        askPath(tr("Choose Where to Put the Folder of Tables"), QFileDialog::Directory,
                [this](const QString& folder) { exportTables(folder); });
    });
    m_resultButtons << add("removeResult", tr("Remove"), [this] {
        m_results->removeCurrent();
        showState();
    });
    m_model->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_model, 1);
    m_unload = add("unloadModel", tr("Use Built-in"), [this] {
        chooseModel(m_document.file().path, learner().describe().id, {});
        showState();
    });
    add("loadModel", tr("Load Model…"), [this] {
        askPath(tr("Load a Model"), QFileDialog::ExistingFile,
                [this](const QString& path) { loadModel(learner(), path); });
    });
    add("trainModel", tr("Train Model…"), [this] { ask(Purpose::Training); });
    return row;
}

const Learner& EvaluatePage::learner() const
{
    return *m_learners[m_learnerChoice->currentIndex()];
}

template <typename Work, typename Done>
void EvaluatePage::start(const QString& title, const QString& failure, Work work, Done done)
{
    m_banner->hide();
    m_started.push_back(
        m_jobs->start(title, this, std::move(work), std::move(done), [this, failure](const Error& error) {
            m_banner->tell(Tone::Negative, failure, {error.diagnostic()});
        }));
}

void EvaluatePage::ask(Purpose purpose)
{
    const Learner* chosen = &learner();
    if (purpose == Purpose::Training && !chosen->scorer()->makesModelOfPairs()) {
        m_banner->tell(Tone::Accent, tr("This model is trained on a folder of examples."),
                       {{chosen->trainer()->examplesHelp()}});
        m_banner->offer(tr("Choose the Folder…"), [this, chosen] {
            askPath(tr("Choose the Folder of Examples"), QFileDialog::Directory, [this, chosen](const QString& folder) {
                askPath(tr("Save the Model"), QFileDialog::AnyFile,
                        [=, this](const QString& path) { startTraining(*chosen, {.folder = folder}, {}, path); });
            });
        });
        return;
    }
    ExperimentForm*& form = m_forms[chosen];
    if (!form) {
        form = new ExperimentForm(m_document, *chosen, this);
        connect(form, &ExperimentForm::evaluationRequested, this,
                [this, chosen](const LabelSource& source, const Arguments& arguments) {
                    startEvaluation(*chosen, source, arguments);
                });
        connect(form, &ExperimentForm::trainingRequested, this,
                [this, chosen](const LabelSource& source, const Arguments& arguments) {
                    askPath(tr("Save the Model"), QFileDialog::AnyFile,
                            [=, this](const QString& path) { startTraining(*chosen, source, arguments, path); });
                });
    }
    form->ask(purpose);
}

void EvaluatePage::askForGoldSet(Question question, Majority majority, int minVotes)
{
    m_learnerChoice->setCurrentIndex(
        int(std::ranges::find(m_learners, scorerFor(question), &Learner::scorer) - m_learners.begin()));
    ask(Purpose::Evaluating);
    m_forms[&learner()]->chooseSet(majority, minVotes);
}

void EvaluatePage::startEvaluation(const Learner& learner, const LabelSource& source, const Arguments& arguments)
{
    start(
        tr("Evaluating on %1").arg(source.title()), tr("The evaluation failed."),
        [&learner, source, arguments](const Progress& progress) {
            return std::make_shared<const Evaluation>(evaluate(learner, source, arguments, progress));
        },
        [this](const EvaluationPtr& evaluation) {
            m_results->add(evaluation);
            if (!evaluation->diagnostics.empty())
                m_banner->tell(Tone::Caution, tr("Not everything could be used."), evaluation->diagnostics);
            showState();
        });
}

void EvaluatePage::startTraining(const Learner& learner, const LabelSource& source, const Arguments& arguments,
                                 const QString& path)
{
    start(
        tr("Training on %1").arg(source.title()), tr("No model was saved."),
        [&learner, source, arguments, path](const Progress& progress) {
            const Training training = trainModel(learner, source, arguments, {}, progress);
            refuseOverwriting(path, training.inputs + QStringList{source.ontologyPath});
            progress.checkStop();
            writeFileAtomically(path, training.model);
            return training.report;
        },
        [this, &learner, path](const QString& report) {
            m_banner->tell(Tone::Positive, tr("The model was saved as %1.").arg(QFileInfo(path).fileName()));
            m_banner->offer(
                tr("Held-Out Figures"), [this, report] { showReport(report); }, "showReport");
            m_banner->offer(
                tr("Use for the Next Runs"), [this, &learner, path] { loadModel(learner, path); }, "useModel");
        });
}

void EvaluatePage::showReport(const QString& report)
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Held-Out Figures"));
    auto* text = new QPlainTextEdit(report);
    text->setReadOnly(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(text->fontMetrics().averageCharWidth() * 108, text->fontMetrics().height() * 28);
    dialog->show();
}

void EvaluatePage::loadModel(const Learner& learner, const QString& path)
{
    start(
        tr("Loading %1").arg(QFileInfo(path).fileName()), tr("The model could not be loaded."),
        [scorer = learner.scorer(), path, snapshot = m_document.snapshot()](const Progress& progress) {
            // Rating no pairs shows whether the learner can read the model.
            return scorer->score(*snapshot, {},
                                 resolveArguments(scorer->scoreParameters(), {{modelParameter().id, path}}), progress);
        },
        [this, &learner, path](const std::vector<double>&) {
            chooseModel(m_document.file().path, learner.describe().id, path);
            showState();
        });
}

void EvaluatePage::exportTables(const QString& folder)
{
    // A new folder each time, so that no earlier export is overwritten.
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number)
        path = QDir(folder).filePath("evaluation-" + QString::number(number));
    start(
        tr("Exporting the tables"), tr("The tables could not be exported."),
        [evaluation = m_results->current(), path](const Progress&) {
            writeTables(*evaluation, path);
            return path;
        },
        [this](const QString& written) { m_banner->tell(Tone::Positive, tr("The tables are in %1.").arg(written)); });
}

void EvaluatePage::askPath(const QString& title, QFileDialog::FileMode mode,
                           const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(this, title, QFileInfo(m_document.file().path).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (mode != QFileDialog::Directory)
        dialog->setNameFilter(modelParameter().fileFilter);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("json");
        dialog->selectFile(learner().describe().id + "-model.json");
    }
    connect(dialog, &QFileDialog::fileSelected, this, chosen);
    dialog->open();
}

void EvaluatePage::showState()
{
    const bool hasResult = m_results->current() != nullptr;
    m_stack->setCurrentIndex(hasResult ? 1 : 0);
    for (QPushButton* button : m_resultButtons)
        button->setEnabled(hasResult);
    const QString model = chosenModel(m_document.file().path, learner().describe().id);
    m_model->setText(model.isEmpty() ? tr("Runs use the built-in model")
                                     : tr("Runs use %1").arg(QFileInfo(model).fileName()));
    m_model->setToolTip(model.isEmpty() ? QString() : plainToolTip(model));
    m_compare->setVisible(learner().describe().id == "taxonomy");
    m_unload->setVisible(!model.isEmpty());
}

} // namespace axiomat
