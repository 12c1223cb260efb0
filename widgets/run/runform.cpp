#include "widgets/run/runform.h"

#include "learners/core/runcommand.h"
#include "learners/core/sourceinput.h"
#include "model/base/tr.h"
#include "widgets/corpus/pathlist.h"
#include "widgets/corpus/rememberedcorpus.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/run/classfield.h"
#include "widgets/run/commandcopy.h"
#include "widgets/theme/icons.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace axiomat {
namespace {

void requireExisting(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path))
            throw Error(Tr::tr("There is no such file."), path);
    }
}

/// What is wrong with the arguments, by parameter id.
QMap<QString, QString> errorsIn(const Arguments& arguments, const std::vector<Parameter>& parameters,
                                const Names& names)
{
    QMap<QString, QString> errors;
    for (const Parameter& parameter : parameters) {
        const QString text = arguments[parameter.id].toString();
        try {
            resolveArguments({parameter}, {{parameter.id, arguments[parameter.id]}});
            if (parameter.kind == Parameter::Kind::ClassName && !text.isEmpty())
                names.findClass(text);
            if (parameter.kind == Parameter::Kind::File && !text.isEmpty())
                requireExisting({text});
            if (parameter.kind == Parameter::Kind::Corpus)
                requireExisting(arguments[parameter.id].toStringList());
        } catch (const Error& error) {
            errors[parameter.id] = error.text();
        }
    }
    return errors;
}

QLabel* helpLabel(const QString& text)
{
    QLabel* label = wrappingLabel("help", Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

/// Lines the fields up across separate forms.
void alignLabels(const QList<QLabel*>& labels)
{
    int width = 0;
    for (const QLabel* label : labels)
        width = std::max(width, label->sizeHint().width());
    for (QLabel* label : labels)
        label->setMinimumWidth(width);
}

} // namespace

RunForm::RunForm(Document& document, const LearnerInfo& learner, TermId branch, QWidget* parent,
                 const Arguments& presets)
    : RunForm(document, learner, withSourceParameters(learner.parameters), parent, presets)
{
    if (auto* field = findChild<ClassField*>(); field && branch != noTerm)
        field->setClass(branch);
    // The terms are picked already, and Enter would only add a line to them.
    if (!presets.value("term").toStringList().isEmpty())
        findChild<QPushButton*>("startRun")->setFocus();
}

RunForm::RunForm(Document& document, const LearnerInfo& learner, const std::vector<Parameter>& offered, QWidget* parent,
                 const Arguments& presets)
    : QDialog(parent), m_document(document), m_learner(learner), m_basic(new QFormLayout),
      m_copied(new Notice(Tone::Accent, "copied")), m_showAdvanced(new QToolButton), m_scroll(new QScrollArea)
{
    setObjectName("runForm");
    setWindowTitle(learner.title);
    QLabel* title = wrappingLabel("title", Qt::PlainText);
    title->setText(learner.title);
    emphasise(*title, 1.35);

    auto* advancedBox = new QWidget;
    auto* advanced = new QFormLayout(advancedBox);
    advanced->setContentsMargins({});
    m_showAdvanced->setObjectName("showAdvanced");
    m_showAdvanced->setText(tr("Advanced options"));
    m_showAdvanced->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_showAdvanced->setArrowType(Qt::RightArrow);
    m_showAdvanced->setAutoRaise(true);
    m_showAdvanced->setCheckable(true);
    connect(m_showAdvanced, &QToolButton::toggled, this, [this, advancedBox](bool shown) {
        m_showAdvanced->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
        advancedBox->setVisible(shown);
        fitHeight();
    });

    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->setSpacing(0);
    outer->addWidget(m_scroll);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(new QWidget);
    auto* layout = new QVBoxLayout(m_scroll->widget());
    layout->setContentsMargins(20, 16, 20, 0);
    layout->setSpacing(8);
    layout->addWidget(title);
    layout->addWidget(helpLabel(learner.summary));
    layout->addSpacing(6);
    layout->addLayout(m_basic);
    bool hasAdvancedPreset = false;
    for (Parameter parameter : offered) {
        parameter.defaultValue = presets.value(parameter.id, parameter.defaultValue);
        hasAdvancedPreset |= parameter.advanced && presets.contains(parameter.id);
        addField(parameter, makeEditor(parameter, m_document), parameter.advanced ? *advanced : *m_basic);
    }
    layout->addWidget(m_showAdvanced);
    layout->addWidget(advancedBox);
    layout->addStretch();
    m_showAdvanced->setVisible(advanced->rowCount() > 0);
    advancedBox->hide();
    alignLabels(findChildren<QLabel*>("fieldLabel"));

    outer->addWidget(makeButtons());
    connect(this, &QDialog::rejected, this, [this] { m_document.jobs().cancel(m_check); });

    setMinimumWidth(fontMetrics().averageCharWidth() * 116);
    resize(minimumWidth(), 0);
    m_showAdvanced->setChecked(hasAdvancedPreset);
    fitHeight();
}

QWidget* RunForm::makeButtons()
{
    m_copy = new QPushButton(icon("copy"), tr("&Copy as Command"));
    m_copy->setObjectName("copyCommand");
    m_copy->setToolTip(tr("Copies the axiomat-cli command that makes the same proposals."));
    m_copy->setAutoDefault(false);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        whenValid([this](const Arguments& valid) {
            m_copied->setMessage(copyCommand(commandOf(valid), m_document));
            fitHeight();
        });
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_start = buttons->addButton(tr("Learn"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("startRun");
    m_start->setIcon(icon("learn"));
    connect(buttons, &QDialogButtonBox::accepted, this, &RunForm::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RunForm::reject);

    auto* foot = new QWidget(this);
    auto* grid = new QGridLayout(foot);
    grid->setContentsMargins(20, 8, 20, 16);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_copied, 0, 0, 1, 2);
    grid->addWidget(m_copy, 1, 0);
    grid->addWidget(buttons, 1, 1);
    m_start->setDefault(true);
    return foot;
}

void RunForm::appendField(Parameter parameter, const ParameterEditor& editor)
{
    parameter.help.clear();
    addField(parameter, editor, *m_basic);
    QWidget* before = m_copy->previousInFocusChain();
    for (QWidget* each : editor.widget->findChildren<QWidget*>()) {
        if (each->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(before, each), each);
    }
    fitHeight();
}

void RunForm::setReady(bool isReady)
{
    m_start->setEnabled(isReady);
    m_copy->setEnabled(isReady);
}

void RunForm::addField(const Parameter& parameter, const ParameterEditor& editor, QFormLayout& form)
{
    const Field field{parameter, editor, new Notice(Tone::Negative, parameter.id + "Error")};
    auto* label = new QLabel(parameter.label);
    label->setObjectName("fieldLabel");
    label->setBuddy(field.editor.widget);
    label->setFixedHeight(field.editor.widget->sizeHint().height());
    if (parameter.kind == Parameter::Kind::Lines || parameter.help.isEmpty())
        label->setFixedHeight(fontMetrics().height() * 3 / 2);
    if (auto* paths = qobject_cast<PathList*>(field.editor.widget)) {
        label->setFixedHeight(paths->focusProxy()->sizeHint().height());
        connect(paths, &PathList::edited, this, &RunForm::fitHeight, Qt::QueuedConnection);
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(field.editor.widget);
    column->addWidget(field.error);
    if (!parameter.help.isEmpty())
        column->addWidget(helpLabel(parameter.help));
    form.addRow(label, column);
    m_fields.push_back(field);
}

Arguments RunForm::arguments() const
{
    Arguments values;
    for (const Field& field : m_fields)
        values[field.parameter.id] = field.editor.value();
    return values;
}

QString RunForm::commandOf(const Arguments& arguments) const
{
    return commandFor(m_learner.id, withSourceParameters(m_learner.parameters), m_document.file().path, arguments);
}

void RunForm::accept()
{
    whenValid([this](const Arguments& valid) {
        if (const auto* corpus = findChild<PathList*>("corpus"))
            rememberCorpus(m_document.file().path, corpus->paths());
        QDialog::accept();
        emit submitted(valid);
    });
}

void RunForm::whenValid(const std::function<void(const Arguments&)>& proceed)
{
    const Arguments arguments = this->arguments();
    m_copied->setMessage({});
    // A remote source can stand in for documents that are needed.
    const std::vector<Parameter> parameters = arguments.value("source").toString().isEmpty()
                                                  ? m_learner.parameters
                                                  : withSourceParameters(m_learner.parameters);
    // Finding a class by name reads every class.
    m_document.jobs().cancel(m_check);
    m_check = m_document.jobs().start(
        {}, this,
        [arguments, parameters, snapshot = m_document.snapshot(), languages = m_document.languages()](const Progress&) {
            return errorsIn(arguments, parameters, Names(*snapshot, languages));
        },
        [this, arguments, proceed](const QMap<QString, QString>& errors) {
            showErrors(errors);
            if (errors.isEmpty())
                proceed(arguments);
        });
}

void RunForm::showErrors(const QMap<QString, QString>& errors)
{
    Notice* first = nullptr;
    for (auto field = m_fields.rbegin(); field != m_fields.rend(); ++field) {
        field->error->setMessage(errors.value(field->parameter.id));
        if (!errors.contains(field->parameter.id))
            continue;
        if (field->parameter.advanced)
            m_showAdvanced->setChecked(true);
        field->editor.widget->setFocus();
        first = field->error;
    }
    fitHeight();
    if (first)
        m_scroll->ensureWidgetVisible(first);
}

void RunForm::fitHeight()
{
    QLayout* fields = m_scroll->widget()->layout();
    fields->activate();
    QLayout* foot = m_copy->parentWidget()->layout();
    foot->activate();
    const int wanted =
        fields->totalHeightForWidth(width()) +
        (foot->hasHeightForWidth() ? foot->totalHeightForWidth(width()) : foot->totalSizeHint().height());
    const int titleBar = 3 * fontMetrics().height();
    resize(width(), std::min(wanted, screen()->availableGeometry().height() - titleBar));
}

} // namespace axiomat
