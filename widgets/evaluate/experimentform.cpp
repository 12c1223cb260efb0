#include "widgets/evaluate/experimentform.h"

#include "learners/evaluation/evaluation.h"
#include "learners/evaluation/protocol.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/text/richtext.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace axiomat {

ExperimentForm::ExperimentForm(Document& document, const Learner& learner, QWidget* parent)
    : QDialog(parent), m_document(document), m_learner(learner), m_title(wrappingLabel("title", Qt::PlainText)),
      m_summary(wrappingLabel("summary", Qt::PlainText)), m_fields(new QFormLayout), m_origin(new QComboBox),
      m_path(new QLineEdit), m_originHelp(wrappingLabel("labelsHelp", Qt::PlainText)),
      m_error(new Notice(Tone::Negative, "labelsError"))
{
    setObjectName("experimentForm");
    emphasise(*m_title, 1.35);
    for (QLabel* muted : {m_summary, m_originHelp})
        muted->setForegroundRole(QPalette::PlaceholderText);
    addLabelFields();
    addField(minVotesParameter());
    for (const Parameter& parameter : evaluationParameters(learner))
        addField(parameter);
    connect(qobject_cast<QComboBox*>(m_editors["protocol"].widget), &QComboBox::currentIndexChanged, this,
            &ExperimentForm::showRelevantFields);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("startExperiment");
    connect(buttons, &QDialogButtonBox::accepted, this, &ExperimentForm::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_summary, m_error})
        column->addWidget(part);
    column->addLayout(m_fields);
    column->addStretch();
    column->addWidget(buttons);
    m_start->setDefault(true);
}

void ExperimentForm::addField(const Parameter& parameter)
{
    QWidget* editor = m_editors.insert(parameter.id, makeEditor(parameter, m_document))->widget;
    editor->setToolTip(plainToolTip(parameter.help));
    m_fields->addRow(parameter.label, editor);
}

void ExperimentForm::addLabelFields()
{
    m_origin->setObjectName("labelOrigin");
    m_origin->addItems({tr("50% majority set of this ontology"), tr("100% majority set of this ontology"),
                        tr("A table of pairs in this ontology"), tr("A folder of other ontologies")});
    m_path->setObjectName("labelPath");
    m_path->setAccessibleName(tr("Path of the labels"));
    auto* browseButton = new QPushButton(tr("Browse…"));
    browseButton->setAutoDefault(false);
    auto* pathRow = new QWidget;
    auto* row = new QHBoxLayout(pathRow);
    row->setContentsMargins({});
    row->addWidget(m_path);
    row->addWidget(browseButton);
    m_fields->addRow(tr("Labels"), m_origin);
    m_fields->addRow(QString(), pathRow);
    m_fields->addRow(QString(), m_originHelp);
    connect(browseButton, &QPushButton::clicked, this, &ExperimentForm::browse);
    connect(m_origin, &QComboBox::currentIndexChanged, this, [this] {
        m_error->setMessage({});
        showRelevantFields();
    });
}

void ExperimentForm::ask(Purpose purpose)
{
    m_purpose = purpose;
    const bool trains = purpose == Purpose::Training;
    setWindowTitle((trains ? tr("Train a Model for %1") : tr("Evaluate %1")).arg(m_learner.describe().title));
    m_title->setText(windowTitle());
    m_summary->setText(trains ? tr("Learns from all the labelled pairs, and saves the model to a file.")
                              : tr("Each pair is rated by a model that was trained without it."));
    m_start->setText(trains ? tr("Train and Save…") : tr("Evaluate"));
    showRelevantFields();
    open();
}

void ExperimentForm::chooseSet(Majority majority, int minVotes)
{
    m_origin->setCurrentIndex(majority == Majority::All ? FullMajority : HalfMajority);
    qobject_cast<QSpinBox*>(m_editors["min-votes"].widget)->setValue(minVotes);
}

void ExperimentForm::browse()
{
    const bool isFolder = m_origin->currentIndex() == Folder;
    auto* dialog = new QFileDialog(this, m_origin->currentText(),
                                   m_path->text().isEmpty() ? QFileInfo(m_document.file().path).path() : m_path->text(),
                                   isFolder ? QString() : tr("Tables (*.tsv *.csv *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_path, &QLineEdit::setText);
    dialog->open();
}

void ExperimentForm::showRelevantFields()
{
    const QStringList help{
        tr("The annotated pairs on which at least half of the votes agree, without a tie."),
        tr("The annotated pairs on which all votes agree."),
        tr("With the columns %1 and label (+ or -).").arg(m_learner.scorer()->pairColumns().join(", ")),
        tr("One folder an ontology, each with ontology.ttl and pairs-closed.tsv.")};
    m_originHelp->setText(help[m_origin->currentIndex()]);
    m_fields->setRowVisible(m_path->parentWidget(), m_origin->currentIndex() >= Table);
    m_fields->setRowVisible(m_editors["min-votes"].widget, m_origin->currentIndex() < Table);
    const bool evaluates = m_purpose == Purpose::Evaluating;
    const bool inFolds = m_editors["protocol"].value() == "folds";
    for (const Parameter& parameter : protocolParameters())
        m_fields->setRowVisible(m_editors[parameter.id].widget, evaluates && (inFolds || parameter.id == "protocol"));
    layout()->activate();
    const int wide = std::max(minimumSizeHint().width(), fontMetrics().averageCharWidth() * 90);
    resize(wide, layout()->totalHeightForWidth(wide));
}

Arguments ExperimentForm::valuesOf(const std::vector<Parameter>& parameters) const
{
    Arguments arguments;
    for (const Parameter& parameter : parameters)
        arguments[parameter.id] = m_editors[parameter.id].value();
    return arguments;
}

void ExperimentForm::accept()
{
    const int origin = m_origin->currentIndex();
    const QFileInfo path(m_path->text());
    if ((origin == Table && !path.isFile()) || (origin == Folder && !path.isDir())) {
        m_error->setMessage(origin == Table ? tr("Choose a table that exists.") : tr("Choose a folder that exists."));
        showRelevantFields();
        m_path->setFocus();
        return;
    }
    m_error->setMessage({});
    QDialog::accept();
    const LabelSource source{origin == Folder ? path.filePath() : QString(),
                             origin == Table ? path.filePath() : QString(),
                             origin == FullMajority ? Majority::All : Majority::Half,
                             m_editors["min-votes"].value().toInt(),
                             m_document.snapshot(),
                             m_document.file().path};
    if (m_purpose == Purpose::Training)
        emit trainingRequested(source, valuesOf(m_learner.scorer()->experimentParameters()));
    else
        emit evaluationRequested(source, valuesOf(evaluationParameters(m_learner)));
}

} // namespace axiomat
