#include "widgets/taxonomy/parentlist.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/review/rowtable.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

namespace axiomat {
namespace {

constexpr qsizetype maxMatches = 100;

/// Earlier matches come first, then shorter names.
QList<ClassOrTerm> matching(const Names& names, QList<ClassOrTerm> terms, const QString& typed,
                            const Progress& progress)
{
    const Ontology& ontology = names.ontology();
    const auto place = [&](const QString& label) { return label.indexOf(typed, 0, Qt::CaseInsensitive); };
    terms.removeIf([&](const ClassOrTerm& term) {
        return place(term.label) < 0 || ontology.isClass(ontology.terms().findIri(term.iri));
    });
    for (const TermId cls : ontology.classes()) {
        progress.checkStop();
        if (const QString label = names.label(cls); place(label) >= 0 && !ontology.isDeprecated(cls))
            terms.append({ontology.terms().string(cls), label});
    }
    std::ranges::stable_sort(terms, {},
                             [&](const ClassOrTerm& term) { return std::pair(place(term.label), term.label.size()); });
    return terms.mid(0, maxMatches);
}

} // namespace

ParentList::ParentList(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new QStandardItemModel(this)),
      m_table(new RowTable(m_model, "parentList", tr("Parents"))), m_field(new QLineEdit)
{
    m_model->setHorizontalHeaderLabels({tr("Parent"), tr("Confidence")});
    m_table->setSortingEnabled(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setItemDelegateForColumn(1, new BarDelegate(this));
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->fitColumn(1, QString(12, '0'));
    m_table->setFocusProxy(m_field);
    m_field->setObjectName("parentSearch");
    m_field->setPlaceholderText(tr("Or find any class or term"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_field->installEventFilter(this);
    setFocusProxy(m_field);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_field);
    connect(m_field, &QLineEdit::textChanged, this, &ParentList::search);
    connect(m_table, &RowTable::doubleClicked, this, &ParentList::choose);
}

void ParentList::offer(const ClassOrTerm& child, const QList<ParentOption>& candidates)
{
    m_child = child;
    m_candidates = candidates;
    m_field->clear();
    search();
}

void ParentList::search()
{
    m_document.jobs().cancel(std::exchange(m_search, 0));
    m_choosesFirst = false;
    const QString typed = m_field->text().simplified();
    if (typed.isEmpty()) {
        QList<ClassOrTerm> parents;
        for (const ParentOption& option : std::as_const(m_candidates))
            parents << option.parent;
        return list(parents);
    }
    m_search = m_document.jobs().start(
        {}, this,
        [snapshot = m_document.snapshot(), languages = m_document.languages(), terms = m_terms,
         typed](const Progress& progress) { return matching(Names(*snapshot, languages), terms, typed, progress); },
        [this](const QList<ClassOrTerm>& parents) {
            m_search = 0;
            list(parents);
            if (std::exchange(m_choosesFirst, false))
                choose();
        });
}

void ParentList::list(const QList<ClassOrTerm>& parents)
{
    const Ontology& ontology = m_document.ontology();
    m_listed = parents;
    m_listed.removeIf([this](const ClassOrTerm& each) { return each.iri == m_child.iri; });
    m_model->setRowCount(0);
    for (const ClassOrTerm& parent : std::as_const(m_listed)) {
        const bool isClass = ontology.isClass(ontology.terms().findIri(parent.iri));
        auto* name = new QStandardItem(isClass ? entityIcon(Construct::Class) : icon("new", Tone::Muted), parent.label);
        name->setToolTip(plainToolTip(isClass ? parent.iri : tr("A term that is not a class yet")));
        auto* confidence = new QStandardItem;
        for (const ParentOption& option : std::as_const(m_candidates)) {
            if (option.parent.iri == parent.iri) {
                confidence->setText(percentText(option.confidence));
                confidence->setData(option.confidence, BarDelegate::fractionRole);
            }
        }
        m_model->appendRow({name, confidence});
    }
    if (!m_listed.isEmpty())
        m_table->goToRow(0);
}

void ParentList::choose()
{
    m_choosesFirst = m_search != 0;
    if (const int row = m_table->currentIndex().row(); row >= 0 && !m_choosesFirst)
        emit chosen(ClassOrTerm(m_listed[row]));
}

bool ParentList::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || m_listed.isEmpty())
        return QWidget::eventFilter(watched, event);
    m_table->goToRow(
        std::clamp(m_table->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1), 0, m_model->rowCount() - 1));
    return true;
}

} // namespace axiomat
