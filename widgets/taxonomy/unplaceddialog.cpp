#include "widgets/taxonomy/unplaceddialog.h"

#include "learners/taxonomy/placement.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/review/impact.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/rowtable.h"
#include "widgets/review/verdicts.h"
#include "widgets/taxonomy/parentlist.h"
#include "widgets/text/collatedrows.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>

namespace axiomat {
namespace {

enum Column { TermColumn, CandidateColumn, ConfidenceColumn };
constexpr int sortRole = Qt::UserRole;
constexpr int positionRole = Qt::UserRole + 1;

QList<QStandardItem*> rowOf(const UnplacedTerm& each, qsizetype position)
{
    const ParentOption best = each.candidates.value(0);
    QList<QStandardItem*> row{new QStandardItem(each.term.label), new QStandardItem(best.parent.label),
                              new QStandardItem};
    row[TermColumn]->setData(position, positionRole);
    row[TermColumn]->setData(each.term.label, sortRole);
    row[CandidateColumn]->setData(best.parent.label, sortRole);
    row[ConfidenceColumn]->setData(best.confidence, sortRole);
    if (!each.candidates.isEmpty()) {
        row[ConfidenceColumn]->setText(percentText(best.confidence));
        row[ConfidenceColumn]->setData(best.confidence, BarDelegate::fractionRole);
    }
    return row;
}

} // namespace

UnplacedDialog::UnplacedDialog(Document& document, ReviewQueue& queue, QList<UnplacedTerm> unplaced,
                               QList<ClassOrTerm> terms, QWidget* parent)
    : QDialog(parent), m_document(document), m_queue(queue), m_unplaced(std::move(unplaced)),
      m_model(new QStandardItemModel(this)), m_shown(new CollatedRows(document, this)),
      m_table(new RowTable(m_shown, "unplacedList", tr("Unplaced terms"))),
      m_question(wrappingLabel("unplacedQuestion", Qt::PlainText)), m_parents(new ParentList(document)),
      m_error(new Notice(Tone::Negative, "unplacedError"))
{
    setObjectName("unplacedDialog");
    setWindowTitle(tr("Unplaced Terms"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_parents->setTerms(std::move(terms));
    emphasise(*m_question, 1.2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* accept = buttons->addButton(tr("Accept This Parent"), QDialogButtonBox::ActionRole);
    accept->setObjectName("placeTerm");

    auto* choice = new QVBoxLayout;
    choice->addWidget(m_question);
    choice->addWidget(m_parents, 1);
    choice->addWidget(m_error);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(makeTermList(), 4);
    columns->addLayout(choice, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    accept->setDefault(true);
    resize(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 30);

    connect(accept, &QPushButton::clicked, m_parents, &ParentList::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_parents, &ParentList::chosen, this, &UnplacedDialog::place);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &UnplacedDialog::showCurrent);
    m_table->goToRow(0);
    m_table->setFocus();
}

QWidget* UnplacedDialog::makeTermList()
{
    m_model->setHorizontalHeaderLabels({tr("Term"), tr("Best candidate"), tr("Confidence")});
    for (qsizetype position = 0; position < m_unplaced.size(); ++position)
        m_model->appendRow(rowOf(m_unplaced[position], position));
    m_shown->setSourceModel(m_model);
    m_shown->setSortRole(sortRole);
    m_shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setItemDelegateForColumn(ConfidenceColumn, new BarDelegate(this));
    m_table->fitColumn(ConfidenceColumn, QString(12, '0'));
    for (const int column : {TermColumn, CandidateColumn})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    QLineEdit* filter = m_table->makeFilterField("unplacedFilter", tr("Filter the terms"));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_shown->setFilterFixedString(text.trimmed());
        if (currentTerm() < 0)
            m_table->goToRow(0);
        showCurrent();
    });
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->addWidget(filter);
    layout->addWidget(m_table, 1);
    return list;
}

int UnplacedDialog::currentTerm() const
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    return rows.empty() ? -1 : m_shown->index(rows.front(), TermColumn).data(positionRole).toInt();
}

void UnplacedDialog::showCurrent()
{
    const UnplacedTerm current = m_unplaced.value(currentTerm());
    m_error->setMessage({});
    m_question->setText(currentTerm() < 0 ? tr("No term is selected")
                                          : tr("What is “%1” a kind of?").arg(current.term.label));
    m_parents->offer(current.term, current.candidates);
}

void UnplacedDialog::place(const ClassOrTerm& parent)
{
    const int term = currentTerm();
    if (term < 0 || m_document.jobs().isRunning(m_check) || (currentReviewer().isEmpty() && !editReviewer(this)))
        return;
    m_check = m_document.jobs().start(
        {}, this,
        [unplaced = m_unplaced[term], parent, snapshot = m_document.snapshot(),
         earlier = m_document.reasoner().latest()](const Progress& progress) {
            Proposal proposal = placing(SubclassProposer(*snapshot), unplaced, parent);
            const ReasonerPtr reasoner =
                earlier ? earlier->updated(snapshot, progress) : Reasoner::of(snapshot, progress);
            const QString harm =
                harmText(reasoner->consequencesOf(parseAxioms(snapshot->terms(), proposal.axioms), progress));
            if (!harm.isEmpty())
                throw Error(harm + '.');
            return proposal;
        },
        [this, term](const Proposal& proposal) { record(proposal, term); },
        [this](const Error& error) { m_error->setMessage(error.text()); });
}

void UnplacedDialog::record(const Proposal& proposal, int term)
{
    try {
        const ChangeSet change =
            decideAll(m_document.snapshot(), {std::make_shared<Proposal>(proposal)},
                      {Verdict::Accepted, currentReviewer()}, {}, {m_document.file().path, currentIdOwner()});
        // Known to the queue, so that an undo brings it back with its new classes.
        m_queue.add({proposal});
        m_queue.edit(change, tr("Place %1").arg(proposal.subjectLabel), {});
    } catch (const Error& error) {
        return m_error->setMessage(error.text());
    }
    const int row = m_table->currentIndex().row();
    m_model->removeRow(
        m_model->match(m_model->index(0, TermColumn), positionRole, term, 1, Qt::MatchExactly).front().row());
    if (m_model->rowCount() == 0)
        return QDialog::accept();
    m_table->goToRow(std::min(row, m_shown->rowCount() - 1));
    showCurrent();
}

} // namespace axiomat
