#include "widgets/mapping/nearestdialog.h"

#include "learners/core/learners.h"
#include "learners/core/reviewfigures.h"
#include "learners/mapping/mappinglearner.h"
#include "model/review/record.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/mapping/mappingeditor.h"
#include "widgets/mapping/mappingpair.h"
#include "widgets/mapping/remembered.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/verdictpanel.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>

namespace axiomat {
namespace {

enum Column { ClassColumn, ConfidenceColumn, VerdictColumn };
constexpr std::size_t answerCount = 20;

std::shared_ptr<const Mapper> mapperFor(const OntologyPtr& open, const Arguments& ofRun, const RunContext& context)
{
    const std::vector<Parameter> parameters = nearestParameters();
    Arguments given;
    for (const Parameter& parameter : parameters)
        given[parameter.id] = ofRun.value(parameter.id, parameter.defaultValue);
    const Arguments arguments = resolveArguments(parameters, given);
    return std::make_shared<Mapper>(open, arguments, withInputs(parameters, arguments, context));
}

} // namespace

NearestDialog::NearestDialog(Document& document, ReviewQueue& queue, Counterparts& counterparts, Proposal start,
                             QWidget* parent)
    : QDialog(parent), m_document(document), m_jobs(&document.jobs()), m_counterparts(counterparts),
      m_start(std::move(start)), m_side(new QComboBox), m_class(new QLineEdit),
      m_leaves(new QCheckBox(tr("Only &leaves"))), m_choose(new QPushButton(tr("&Other Ontology…"))),
      m_status(new Notice(Tone::Accent, "nearestStatus")), m_model(new QStandardItemModel(this)),
      m_table(new RowTable(m_model, "nearestList", tr("Nearest classes"))),
      m_sentence(wrappingLabel("nearestSentence", Qt::PlainText)), m_editor(new MappingEditor(false)),
      m_pair(new MappingPair(document)), m_verdict(new VerdictPanel(document, queue, "nearest"))
{
    setObjectName("nearestDialog");
    setWindowTitle(tr("Nearest in the Other Ontology"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    connectParts();
    connect(m_editor, &MappingEditor::formChanged, &queue, &ReviewQueue::restateMappings);
    resize(fontMetrics().averageCharWidth() * 185, fontMetrics().height() * 46);
    chooseSide();
    readOntologies();
    m_table->setFocus();
}

NearestDialog::~NearestDialog()
{
    if (m_jobs) {
        m_jobs->cancel(m_job);
        release(*m_jobs, std::move(m_mapper));
    }
}

QLayout* NearestDialog::makeQuestion()
{
    m_side->setObjectName("nearestSide");
    m_side->setAccessibleName(tr("Ontology of the class"));
    m_side->addItems({tr("of this ontology"), tr("of the other ontology")});
    m_class->setObjectName("nearestClass");
    m_class->setPlaceholderText(tr("Name or IRI of a class, then Enter"));
    m_leaves->setObjectName("onlyLeaves");
    m_leaves->setToolTip(tr("Answer only with classes that have no subclasses"));
    m_choose->setAutoDefault(false);
    auto* lead = new QLabel(tr("&Nearest to"));
    lead->setBuddy(m_class);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 14, 18, 6);
    row->setSpacing(8);
    row->addWidget(lead);
    row->addWidget(m_class, 1);
    row->addWidget(m_side);
    row->addWidget(m_leaves);
    row->addWidget(m_choose);
    return row;
}

void NearestDialog::layOut()
{
    m_model->setHorizontalHeaderLabels({tr("Class"), tr("Confidence"), tr("Verdict")});
    m_table->setSortingEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setItemDelegateForColumn(ConfidenceColumn, new BarDelegate(this));
    m_table->fitColumn(ConfidenceColumn, QString(10, '0'));
    m_table->fitColumn(VerdictColumn, nameOf(Standing::Accepted));
    m_table->horizontalHeader()->setSectionResizeMode(ClassColumn, QHeaderView::Stretch);
    emphasise(*m_sentence, 1.25);

    auto* list = new QVBoxLayout;
    list->setContentsMargins(16, 4, 0, 12);
    list->setSpacing(6);
    list->addWidget(m_status);
    list->addWidget(m_table, 1);
    auto* card = new QVBoxLayout;
    card->setContentsMargins(18, 4, 18, 0);
    card->addWidget(m_sentence);
    card->addWidget(m_editor);
    card->addWidget(m_pair, 1);
    auto* desk = new QVBoxLayout;
    desk->addLayout(card, 1);
    desk->addWidget(m_verdict, 0, Qt::AlignBottom);
    auto* columns = new QHBoxLayout;
    columns->addLayout(list, 2);
    columns->addLayout(desk, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeQuestion());
    layout->addLayout(columns, 1);
}

void NearestDialog::connectParts()
{
    connect(m_side, &QComboBox::currentIndexChanged, this, &NearestDialog::chooseSide);
    connect(m_leaves, &QCheckBox::toggled, this, &NearestDialog::ask);
    connect(m_class, &QLineEdit::returnPressed, this, [this] {
        if (!m_mapper && !m_jobs->isRunning(m_job))
            readOntologies();
        ask();
    });
    connect(m_choose, &QPushButton::clicked, this, [this] { m_counterparts.choose(m_start.id, this); });
    connect(&m_counterparts, &Counterparts::changed, this, [this] {
        if (m_counterparts.argumentsFor(m_start.id).value("target").toString() != m_target)
            readOntologies();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &NearestDialog::showCurrent);
    connect(m_editor, &MappingEditor::formChanged, this, &NearestDialog::showCurrent);
    connect(m_editor, &MappingEditor::relationChosen, this, [this](MatchRelation relation) {
        m_answers[currentRow()].relation = signOf(relation);
        showCurrent();
    });
    connect(m_verdict, &VerdictPanel::left, m_table, qOverload<>(&QWidget::setFocus));
    connect(&m_document, &Document::changed, this, &NearestDialog::showAnswers);
}

void NearestDialog::readOntologies()
{
    const Arguments arguments = m_counterparts.argumentsFor(m_start.id);
    m_target = arguments["target"].toString();
    m_jobs->cancel(m_job);
    release(*m_jobs, std::move(m_mapper));
    m_answers.clear();
    showAnswers();
    if (m_target.isEmpty())
        return m_status->setMessage(tr("Choose the other ontology first."));
    const QString title = tr("Reading %1").arg(QFileInfo(m_target).fileName());
    m_status->setMessage(title + "…");
    m_job = m_jobs->start(
        title, this,
        [arguments, snapshot = m_document.snapshot(), languages = m_document.languages()](const Progress& progress) {
            return mapperFor(snapshot, arguments, {progress, languages});
        },
        [this](std::shared_ptr<const Mapper> mapper) {
            m_mapper = std::move(mapper);
            ask();
        },
        [this](const Error& error) { m_status->setMessage(error.text()); });
}

void NearestDialog::chooseSide()
{
    const Mapping shown = mappingIn(currentRow() < 0 ? m_start : m_answers[currentRow()]);
    m_preset = m_side->currentIndex() == 0 ? shown.subject : shown.object;
    m_class->setText(m_preset.label);
    ask();
}

void NearestDialog::ask()
{
    if (!m_mapper)
        return;
    const auto show = [this](std::vector<Proposal> answers, const QString& status) {
        m_table->clearSelection();
        m_answers = std::move(answers);
        for (const Proposal& answer : m_answers)
            m_counterparts.adopt(answer.id, m_start.id);
        m_status->setMessage(status);
        showAnswers();
        (m_answers.empty() ? static_cast<QWidget*>(m_class) : m_table)->setFocus();
    };
    m_jobs->cancel(m_job);
    const NearestQuery query{m_class->text() == m_preset.label ? m_preset.iri : m_class->text(),
                             m_side->currentIndex() == 0 ? Side::Source : Side::Target, answerCount,
                             m_leaves->isChecked()};
    if (query.cls.trimmed().isEmpty())
        return show({}, tr("Type the name of a class."));
    m_job = m_jobs->start(
        {}, this, [mapper = m_mapper, query](const Progress&) { return mapper->nearest(query); },
        [show](const std::vector<Proposal>& answers) {
            show(answers, answers.empty() ? tr("Nothing is near it.") : "");
        },
        [show](const Error& error) { show({}, error.text()); });
}

int NearestDialog::currentRow() const
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    return rows.empty() || rows.front() >= std::ssize(m_answers) ? -1 : rows.front();
}

void NearestDialog::showAnswers()
{
    const int current = std::max(0, currentRow());
    m_model->setRowCount(0);
    for (const Proposal& answer : m_answers) {
        const bool isOwn = m_side->currentIndex() == 1;
        const std::vector<Record> records = recordsOf(m_document.ontology().graph(), answer.id);
        const QList<QStandardItem*> row{
            new QStandardItem(isOwn ? answer.subjectLabel : answer.objectLabel),
            new QStandardItem(percentText(answer.confidence)),
            new QStandardItem(records.empty() ? QString() : nameOf(standingOf(records.back().verdict)))};
        QStringList tip{isOwn ? answer.subject : answer.object};
        for (const Evidence& reason : answer.evidence)
            tip << reason.statement;
        row[ClassColumn]->setToolTip(plainToolTip(tip.join('\n')));
        row[ConfidenceColumn]->setData(answer.confidence, BarDelegate::fractionRole);
        m_model->appendRow(row);
    }
    if (!m_answers.empty())
        m_table->goToRow(current);
    showCurrent();
}

void NearestDialog::showCurrent()
{
    const int row = currentRow();
    for (QWidget* part : std::initializer_list<QWidget*>{m_sentence, m_editor, m_pair})
        part->setVisible(row >= 0);
    if (row < 0)
        return m_verdict->offer({}, {});
    const Mapping mapping = mappingIn(m_answers[row]);
    m_sentence->setText(mappingSentence(mapping));
    m_editor->setRelation(mapping.relation);
    m_pair->present(mapping, {m_target, m_mapper->task().target});
    const auto stated = std::make_shared<const Proposal>(
        revisedMapping(m_document.ontology(), m_answers[row], mapping.relation, rememberedForm()));
    m_verdict->offer({stated}, shortText(*stated));
}

void NearestDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_verdict->isBusy())
        return m_verdict->cancel();
    const bool isOurs = isUnmodified(*event) && !event->isAutoRepeat() && !m_class->hasFocus() && currentRow() >= 0;
    if (isOurs && (m_verdict->pressKey(event->key()) || (!m_verdict->isBusy() && m_editor->pressKey(event->key()))))
        return;
    if (!isEnter(*event))
        QDialog::keyPressEvent(event);
}

} // namespace axiomat
