#include "widgets/taxonomy/taxonomybar.h"

#include "learners/taxonomy/owlexport.h"
#include "learners/taxonomy/placement.h"
#include "model/base/overwriting.h"
#include "model/owl/hierarchy.h"
#include "widgets/review/labels.h"
#include "widgets/review/notice.h"
#include "widgets/run/jobform.h"
#include "widgets/taxonomy/parentlist.h"
#include "widgets/taxonomy/renamedterm.h"
#include "widgets/taxonomy/unplaceddialog.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace axiomat {
namespace {

void tell(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& html)
{
    auto* box = new QMessageBox(icon, title, html, QMessageBox::Close, parent);
    box->setTextFormat(Qt::RichText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool holdsOtherKinds(const QueueModel& queue)
{
    const auto isOther = [&](int entry) { return queue.proposal(entry)->kind != ProposalKind::Subclass; };
    return !queue.openEntries(0, 1, isOther).empty();
}

} // namespace

TaxonomyBar::TaxonomyBar(Document& document, ReviewQueue& queue, QWidget* parent)
    : QWidget(parent), m_document(document), m_queue(queue), m_note(new Notice(Tone::Positive, "taxonomyNote"))
{
    setObjectName("taxonomyBar");
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QString& help, const auto& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_place = add("showUnplaced", {}, tr("Place the terms for which no parent was convincing"),
                  [this] { (new UnplacedDialog(m_document, m_queue, stillUnplaced(), newTerms(), this))->open(); });
    row->addStretch();
    auto* compare = add("compareTaxonomy", tr("Compare…"), tr("Measure the last run against a gold taxonomy"),
                        [this] { compareWithGold(); });
    auto* save =
        add("saveTaxonomy", tr("Save as OWL…"), tr("Write the open and the accepted edges as a new ontology"), [this] {
            QFileDialog* dialog = makeFileDialog(tr("Save the Taxonomy as a New Ontology"),
                                                 tr("Ontologies (*.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn)"));
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setDefaultSuffix("owl");
            dialog->selectFile("taxonomy.owl");
            connect(dialog, &QFileDialog::fileSelected, this, &TaxonomyBar::saveAs);
            dialog->open();
        });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 10);
    layout->addWidget(m_note);
    layout->addLayout(row);
    hide();
    connect(&document, &Document::changed, this, &TaxonomyBar::showCount);
    connect(&queue, &QueueModel::updated, this, [this, compare, save] {
        const std::optional<QString>& learner = m_queue.slice().learner;
        const bool isAside = m_queue.openCount() > 0 && learner.value_or("taxonomy") != "taxonomy";
        // Under other learners' proposals, these two would seem to be about them.
        const bool isMixed = m_lastRun && !learner && holdsOtherKinds(m_queue);
        compare->setHidden(isMixed);
        save->setHidden(isMixed);
        setVisible(m_lastRun && !isAside && (!isMixed || m_place->isEnabled()));
    });
}

void TaxonomyBar::forgetRuns()
{
    m_lastRun.reset();
    m_unplaced.clear();
    hide();
}

void TaxonomyBar::followRun(const RunResult& run)
{
    if (run.learner != "taxonomy")
        return;
    m_lastRun = edgesOf(run.proposals);
    QSet<QString> seenAgain;
    for (const NamedEdge& edge : *m_lastRun)
        seenAgain << edge.child.iri;
    for (const UnplacedTerm& each : run.unplaced)
        seenAgain << each.term.iri;
    m_unplaced.removeIf([&](const UnplacedTerm& each) { return seenAgain.contains(each.term.iri); });
    m_unplaced = run.unplaced + m_unplaced;
    showCount();
    show();
}

QList<UnplacedTerm> TaxonomyBar::stillUnplaced() const
{
    const Ontology& ontology = m_document.ontology();
    QList<UnplacedTerm> unplaced = m_unplaced;
    unplaced.removeIf([&](const UnplacedTerm& each) {
        const TermId cls = ontology.terms().findIri(each.term.iri);
        return ontology.isClass(cls) && !assertedParents(ontology, cls).empty();
    });
    return unplaced;
}

void TaxonomyBar::showCount()
{
    const qsizetype count = stillUnplaced().size();
    m_place->setText(tr("%L1 Unplaced…").arg(count));
    m_place->setEnabled(count > 0);
    m_note->setMessage({});
}

std::vector<Proposal> TaxonomyBar::keptEdges() const
{
    QSet<QString> dropped;
    for (const Decision& decision : readDecisions(m_document.ontology())) {
        if (decision.review.verdict != Verdict::Accepted)
            dropped << decision.id;
    }
    std::vector<Proposal> edges;
    for (int entry = 0; entry < m_queue.entryCount(); ++entry) {
        if (const Proposal& each = *m_queue.proposal(entry);
            each.kind == ProposalKind::Subclass && !dropped.contains(each.id))
            edges.push_back(each);
    }
    return edges;
}

QList<ClassOrTerm> TaxonomyBar::newTerms() const
{
    std::vector<Proposal> proposals;
    for (int entry = 0; entry < m_queue.entryCount(); ++entry) {
        if (m_queue.proposal(entry)->kind == ProposalKind::Subclass)
            proposals.push_back(*m_queue.proposal(entry));
    }
    return newTermsOf(m_document.ontology(), proposals, m_unplaced);
}

void TaxonomyBar::chooseParent(const Proposal& proposal)
{
    Terms& terms = m_document.ontology().terms();
    const std::optional<NamedEdge> proposed = proposedEdge(terms, proposal);
    // The alternatives are for the child that was proposed.
    const Proposal upright =
        proposed && proposed->child.iri != proposal.subject ? reversedSubclass(terms, proposal) : proposal;
    QList<ParentOption> options = upright.alternatives;
    options.removeIf([&](const ParentOption& option) { return option.parent.iri == upright.object; });

    auto* dialog = new QDialog(this);
    dialog->setObjectName("parentDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose Another Parent"));
    QLabel* question = wrappingLabel("parentQuestion", Qt::PlainText);
    question->setText(tr("What is “%1” a kind of?").arg(upright.subjectLabel));
    emphasise(*question, 1.2);
    auto* list = new ParentList(m_document);
    list->setTerms(newTerms());
    list->offer(childOf(upright), options);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{question, list, buttons})
        layout->addWidget(part, part == list ? 1 : 0);
    connect(buttons, &QDialogButtonBox::accepted, list, &ParentList::choose);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(list, &ParentList::chosen, this, [this, dialog, upright](const ClassOrTerm& parent) {
        dialog->accept();
        m_queue.revise(SubclassProposer(m_document.ontology()).withParent(upright, parent));
    });
    dialog->resize(fontMetrics().averageCharWidth() * 70, fontMetrics().height() * 22);
    list->setFocus();
    dialog->open();
}

void TaxonomyBar::renameTerm(const Proposal& proposal)
{
    const std::optional<ClassOrTerm> term = newTermOf(m_document.ontology(), proposal);
    if (!term)
        return;
    auto* form = new JobForm(this, m_document, tr("Rename the New Class"),
                             tr("It gets this label in every proposal that has it."), tr("Rename"));
    auto* name = new QLineEdit(term->label);
    name->setObjectName("termLabel");
    form->fields().addRow(tr("&Name"), name);
    form->ask(
        [proposal, name, iri = term->iri] {
            return
                [proposal, renamed = ClassOrTerm{iri, name->text().simplified()}](const Names& names, const Progress&) {
                    withTermLabelled(names.ontology(), proposal, renamed);
                    return renamed;
                };
        },
        [this](const ClassOrTerm& renamed) { relabel(renamed); });
}

void TaxonomyBar::relabel(const ClassOrTerm& term)
{
    for (int entry = 0; entry < m_queue.entryCount(); ++entry) {
        if (const Proposal& each = *m_queue.proposal(entry); hasTerm(each, term.iri))
            m_queue.revise(withTermLabelled(m_document.ontology(), each, term));
    }
    relabelTerm(m_unplaced, term);
    emit termRenamed(term);
}

QFileDialog* TaxonomyBar::makeFileDialog(const QString& title, const QString& filter)
{
    auto* dialog = new QFileDialog(window(), title, QFileInfo(m_document.file().path).path(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void TaxonomyBar::saveAs(const QString& path)
{
    QStringList inUse{m_document.file().path, m_document.file().written().path};
    for (const Import& imported : m_document.ontology().context().imports)
        inUse << imported.path;
    m_document.jobs().start(
        tr("Saving the taxonomy"), this,
        [path, inUse, snapshot = m_document.snapshot(), edges = keptEdges(),
         unplaced = m_unplaced](const Progress& progress) {
            refuseOverwriting(path, inUse);
            createOntologyFile(*taxonomyOntology(*snapshot, edges, unplaced), path, progress);
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) { m_note->setMessage(tr("The taxonomy was saved as %1.").arg(name)); },
        [this](const Error& error) { tell(window(), QMessageBox::Warning, tr("Not Saved"), textHtml(error.text())); });
}

void TaxonomyBar::compareWithGold()
{
    QFileDialog* dialog = makeFileDialog(
        tr("Choose the Gold Taxonomy"),
        tr("Tables and ontologies (*.tsv *.csv *.txt *.owl *.ttl *.rdf *.nt *.owx *.ofn *.omn *.obo);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        const QString title =
            (m_lastRun ? tr("The last run, as proposed, against %1") : tr("The asserted hierarchy against %1"))
                .arg(QFileInfo(path).fileName());
        m_document.jobs().start(
            tr("Comparing the taxonomies"), this,
            [path, run = m_lastRun, snapshot = m_document.snapshot()](const Progress& progress) {
                return compareTaxonomies(run ? *run : edgesOf(*snapshot), readTaxonomy(path, progress), progress);
            },
            [this, title](const TaxonomyComparison& comparison) { showComparison(comparison, title); },
            [this](const Error& error) {
                tell(window(), QMessageBox::Warning, tr("Not Compared"), textHtml(error.text()));
            });
    });
    dialog->open();
}

void TaxonomyBar::showComparison(const TaxonomyComparison& comparison, const QString& title)
{
    QString html = "<b>" + textHtml(title) + "</b><table cellpadding='6' style='margin-top:8px'>";
    for (const QStringList& row : comparison.table()) {
        html += "<tr><td>" + textHtml(row.front()) + "</td>";
        for (const QString& cell : row.mid(1))
            html += "<td align='right'>" + (row.front().isEmpty() ? tonedHtml(cell, Tone::Muted, palette()) : cell) +
                    "</td>";
        html += "</tr>";
    }
    const QString help = tr("Ancestors are the pairs of a term and anything above it.");
    tell(window(), QMessageBox::NoIcon, tr("Comparison with a Gold Taxonomy"),
         html + "</table><p>" + tonedHtml(help, Tone::Muted, palette()));
}

} // namespace axiomat
