#include "widgets/sources/sourcesdialog.h"

#include "learners/sources/bulkload.h"
#include "learners/sources/source.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/sources/consentdialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace axiomat {
namespace {

/// The rows of name, kind and summary.
constexpr int fixedRows = 3;

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = wrappingLabel("help", Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

ParameterEditor addField(QFormLayout& form, const Parameter& parameter)
{
    ParameterEditor editor = makeEditor(parameter);
    auto* label = new QLabel(parameter.label);
    label->setBuddy(editor.widget);
    label->setFixedHeight(editor.widget->sizeHint().height());
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(editor.widget);
    column->addWidget(mutedLabel(parameter.help));
    form.addRow(label, column);
    return editor;
}

QPushButton* addButton(QBoxLayout& row, const QString& name, const QString& caption, std::function<void()> perform)
{
    auto* button = new QPushButton(caption);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(perform));
    row.addWidget(button);
    return button;
}

} // namespace

SourcesDialog::SourcesDialog(QWidget* parent)
    : QDialog(parent), m_list(new QListWidget), m_name(new QLineEdit), m_kind(new QComboBox), m_summary(mutedLabel({})),
      m_form(new QFormLayout), m_progress(new QProgressBar), m_success(new Notice(Tone::Positive, "success")),
      m_failure(new Notice(Tone::Negative, "failure"))
{
    setObjectName("sourcesDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Remote Sources"));
    QLabel* title = wrappingLabel("title", Qt::PlainText);
    title->setText(windowTitle());
    emphasise(*title, 1.35);
    m_list->setObjectName("sources");
    m_list->setAccessibleName(windowTitle());
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    connect(m_list, &QListWidget::currentRowChanged, this, &SourcesDialog::select, Qt::QueuedConnection);
    auto* left = new QVBoxLayout;
    left->addWidget(m_list);
    m_remove = addButton(*left, "remove", tr("&Remove"), [this] { remove(); });
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(left);
    columns->addWidget(makeEditorPage(), 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &SourcesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SourcesDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->addWidget(title);
    layout->addWidget(mutedLabel(tr("Learners that read documents can also draw on these. A run shows what it would "
                                    "send, and waits until you agree. Passwords are never stored.")));
    layout->addSpacing(6);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);

    connect(&m_jobs, &Jobs::progressed, this, [this](JobId, const QString& stage, double fraction) {
        m_progress->setFormat(stage);
        m_progress->setValue(qRound(100 * std::max(0.0, fraction)));
    });
    connect(&m_jobs, &Jobs::finished, this, [this] { m_progress->setVisible(m_jobs.isRunning(m_job)); });
    resize(fontMetrics().averageCharWidth() * 156, fontMetrics().height() * 37);
    fillList({});
    m_name->setFocus();
}

QWidget* SourcesDialog::makeEditorPage()
{
    m_name->setObjectName("name");
    m_name->setPlaceholderText("wikipedia");
    m_kind->setObjectName("kind");
    for (const SourceKind& kind : sourceKinds())
        m_kind->addItem(kind.title, kind.id);
    connect(m_kind, &QComboBox::activated, this, [this] { showFields(m_kind->currentData().toString(), {}); });
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("&Kind"), m_kind);
    m_form->addRow(QString(), m_summary);
    m_form->setContentsMargins(0, 0, 6, 0);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    scroll->widget()->setLayout(m_form);

    auto* actions = new QHBoxLayout;
    addButton(*actions, "test", tr("&Test"), [this] {
        if (const auto source = save())
            start([source, ask = consentByDialog(this)](const Progress& progress) {
                return testSource(*source, ask, progress);
            });
    })->setToolTip(tr("Saves the source, and looks up the word “water”"));
    m_load = addButton(*actions, "load", tr("&Load Documents…"), [this] {
        if (const auto source = save())
            askToLoad(*source);
    });
    addButton(*actions, "forget", tr("&Forget Saved Replies"), [this] {
        if (const auto source = save())
            start([source](const Progress&) {
                ReplyCache::forget(*source);
                return tr("The saved replies are deleted.");
            });
    });
    actions->addStretch();
    m_progress->hide();
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(scroll, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_success);
    layout->addWidget(m_failure);
    layout->addLayout(actions);
    return page;
}

void SourcesDialog::fillList(const QString& selected)
{
    QString failure;
    try {
        m_sources = savedSources();
    } catch (const Error& error) {
        failure = error.text();
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const SourceSettings& source : m_sources)
        m_list->addItem(source.name);
    m_list->addItem(tr("Add a source…"));
    const auto found =
        selected.isEmpty() ? m_sources.begin() : std::ranges::find(m_sources, selected, &SourceSettings::name);
    m_list->setCurrentRow(static_cast<int>(found - m_sources.begin()));
    edit(found == m_sources.end() ? SourceSettings{.kind = sourceKinds().front().id} : *found);
    report({}, failure);
}

void SourcesDialog::select(int row)
{
    const QString wanted = row < std::ssize(m_sources) ? m_sources[row].name : tr("Add a source…");
    if (!isEdited() || save())
        return fillList(wanted);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(m_sources, m_savedName, &SourceSettings::name) - m_sources.begin()));
}

void SourcesDialog::edit(const SourceSettings& source)
{
    m_savedName = source.name;
    m_name->setText(source.name);
    m_kind->setCurrentIndex(m_kind->findData(source.kind));
    m_kind->setEnabled(source.name.isEmpty());
    m_remove->setEnabled(!source.name.isEmpty());
    showFields(source.kind, source.values);
}

void SourcesDialog::showFields(const QString& kind, const Arguments& values)
{
    while (m_form->rowCount() > fixedRows)
        m_form->removeRow(fixedRows);
    m_editors.clear();
    m_summary->setText(sourceKind(kind).summary);
    QWidget* previous = m_kind;
    for (Parameter parameter : sourceKind(kind).parameters) {
        parameter.defaultValue = values.value(parameter.id, parameter.defaultValue);
        QWidget* field = (m_editors[parameter.id] = addField(*m_form, parameter)).widget;
        setTabOrder(std::exchange(previous, field), field);
    }
    m_shownValues = typedValues();
    m_load->setVisible(kind == "opensearch");
}

Arguments SourcesDialog::typedValues() const
{
    Arguments values;
    for (const auto& [id, editor] : m_editors)
        values[id] = editor.value();
    return values;
}

bool SourcesDialog::isEdited() const
{
    return m_name->text() != m_savedName || typedValues() != m_shownValues;
}

std::optional<SourceSettings> SourcesDialog::save()
{
    try {
        const SourceSettings source =
            sourceSettings(m_name->text().trimmed(), m_kind->currentData().toString(), typedValues());
        const auto isSame = [&](const QString& name) { return name.compare(source.name, Qt::CaseInsensitive) == 0; };
        if (!isSame(m_savedName) && std::ranges::any_of(m_sources, isSame, &SourceSettings::name))
            throw Error(tr("There is a source “%1” already.").arg(source.name));
        saveSource(source);
        if (!isSame(m_savedName))
            removeSource(m_savedName);
        fillList(source.name);
        return source;
    } catch (const Error& error) {
        report({}, error.text());
        return std::nullopt;
    }
}

void SourcesDialog::accept()
{
    if (!isEdited() || save())
        QDialog::accept();
}

void SourcesDialog::remove()
{
    auto* question =
        new QMessageBox(QMessageBox::Question, windowTitle(), tr("Remove “%1” and its saved replies?").arg(m_savedName),
                        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QPushButton::clicked, this, [this] {
        try {
            ReplyCache::forget(savedSource(m_savedName));
            removeSource(m_savedName);
            fillList({});
        } catch (const Error& error) {
            report({}, error.text());
        }
    });
    question->open();
}

void SourcesDialog::askToLoad(const SourceSettings& source)
{
    auto* dialog = new QDialog(this);
    dialog->setObjectName("loadForm");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Load Documents into %1").arg(source.name));
    dialog->setMinimumWidth(fontMetrics().averageCharWidth() * 100);
    auto* form = new QFormLayout(dialog);
    std::map<QString, ParameterEditor> editors;
    for (const Parameter& parameter : loadParameters())
        editors[parameter.id] = addField(*form, parameter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, source, editors] {
        Arguments given;
        for (const auto& [id, editor] : editors)
            given[id] = editor.value();
        start([source, given, ask = consentByDialog(this)](const Progress& progress) {
            return loadCorpus(source, resolveArguments(loadParameters(), given), ask, progress);
        });
    });
    dialog->open();
}

void SourcesDialog::start(std::function<QString(const Progress&)> work)
{
    m_jobs.cancel(m_job);
    report({}, {});
    m_job = m_jobs.start(
        windowTitle(), this, std::move(work), [this](const QString& success) { report(success, {}); },
        [this](const Error& error) { report({}, error.text()); });
    m_progress->show();
}

void SourcesDialog::report(const QString& success, const QString& failure)
{
    m_success->setMessage(success);
    m_failure->setMessage(failure);
}

} // namespace axiomat
