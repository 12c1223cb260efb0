#include "widgets/review/proposalcard.h"

#include "model/review/concept.h"
#include "model/review/subclass.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/concepts/conceptpane.h"
#include "widgets/concepts/traitshares.h"
#include "widgets/mapping/mappingeditor.h"
#include "widgets/mapping/mappingpair.h"
#include "widgets/mapping/remembered.h"
#include "widgets/review/classbox.h"
#include "widgets/review/edgeeditor.h"
#include "widgets/review/evidenceview.h"
#include "widgets/review/labels.h"
#include "widgets/review/passagelist.h"
#include "widgets/review/ratingbar.h"
#include "widgets/review/records.h"
#include "widgets/review/relationeditor.h"
#include "widgets/text/richtext.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>
#include <limits>
#include <span>

namespace axiomat {
namespace {

constexpr std::size_t maxListed = 12;

QString figureHtml(const QString& figure, const QString& meaning, const QPalette& palette)
{
    return QString("<nobr><span style='font-size:large; font-weight:600'>%1</span> %2</nobr>")
        .arg(tonedHtml(figure, Tone::Accent, palette), tonedHtml(meaning, Tone::Muted, palette));
}

bool isFromRecord(const Proposal& proposal)
{
    return proposal.settles == 0;
}

QString figuresHtml(const Proposal& proposal, const QPalette& palette)
{
    const QString confidence = percentText(proposal.confidence);
    if (isFromRecord(proposal))
        return figureHtml(confidence, ProposalCard::tr("confidence when it was decided"), palette);
    QStringList figures{figureHtml(confidence,
                                   proposal.calibrated ? ProposalCard::tr("confidence, a calibrated probability")
                                                       : ProposalCard::tr("confidence, a score and not a probability"),
                                   palette)};
    QList<Measure> measures = proposal.measures;
    measures.removeIf(isTraitShare);
    for (const Measure& measure : std::as_const(measures))
        figures << "<nobr>" + tonedHtml(measure.title, Tone::Muted, palette) + " <b>" + measureText(measure.value) +
                       "</b></nobr>";
    if (proposal.kind == ProposalKind::Disjointness) {
        const int pairs = int(std::min<qint64>(proposal.settles, std::numeric_limits<int>::max()));
        // Since the run counted them, other decisions may have settled some.
        const QString count = QLocale().toString(proposal.settles);
        figures << figureHtml(pairs > 1 ? ProposalCard::tr("Up to %1").arg(count) : count,
                              ProposalCard::tr("pair(s) settled if accepted", nullptr, pairs), palette);
    }
    return figures.join("&nbsp;&nbsp;&nbsp; ");
}

QString sentenceOf(const Document& document, const Proposal& proposal)
{
    if (proposal.kind == ProposalKind::Mapping)
        return mappingSentence(mappingIn(proposal));
    if (proposal.kind == ProposalKind::Concept)
        return ProposalCard::tr("“%1” is a new class.").arg(proposal.subjectLabel);
    const OntologyPtr named = withNewClasses(document.ontology(), proposal.axioms);
    return axiomLines(Names(*named, document.languages()), proposal.axioms, plainSentence);
}

} // namespace

ProposalCard::ProposalCard(Document& document, Counterparts& counterparts, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_counterparts(counterparts),
      m_sentence(wrappingLabel("sentence", Qt::PlainText)), m_axioms(wrappingLabel("manchester", Qt::RichText)),
      m_figures(wrappingLabel("figures", Qt::RichText)), m_subject(new ClassBox("subjectBox")),
      m_object(new ClassBox("objectBox")), m_relation(new RelationEditor(document)), m_edge(new EdgeEditor(document)),
      m_mapping(new MappingEditor(true)), m_pair(new MappingPair(document)), m_concept(new ConceptPane(document)),
      m_rating(new RatingBar(document)), m_passages(new PassageList(document.jobs())), m_evidence(new EvidenceView),
      m_list(wrappingLabel("cardList", Qt::RichText))
{
    setObjectName("card");
    setAccessibleName(tr("Proposal"));
    emphasise(*m_sentence, 1.5);
    auto* classes = new QHBoxLayout;
    classes->setContentsMargins(0, 5, 0, 7);
    classes->setSpacing(10);
    classes->addWidget(m_subject, 1);
    classes->addWidget(m_object, 1);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(18, 14, 18, 8);
    layout->setSpacing(5);
    layout->addWidget(m_sentence);
    layout->addWidget(m_axioms);
    layout->addWidget(m_relation);
    layout->addWidget(m_edge);
    layout->addWidget(m_mapping);
    layout->addWidget(m_figures);
    layout->addWidget(m_concept);
    // The hierarchies take nearly all the room that is left.
    layout->addWidget(m_pair, 100);
    layout->addWidget(m_passages);
    layout->addWidget(m_rating);
    layout->addLayout(classes);
    layout->addWidget(m_evidence);
    layout->addWidget(m_list);
    layout->addStretch(1);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto follow = [this](const QString& href) {
        if (const TermId entity = linkedEntity(href);
            entity != noTerm && m_document.ontology().kindOf(entity) != Construct::Iri)
            emit entityActivated(entity);
    };
    for (const QLabel* label : std::initializer_list<QLabel*>{m_axioms, m_subject, m_object})
        connect(label, &QLabel::linkActivated, this, follow);
    connect(m_concept, &ConceptPane::linkActivated, this, follow);
    connect(m_concept, &ConceptPane::revised, this, [this](const Proposal& proposal) {
        emit revised(proposal);
        // The pane shows it already, but it may not have been taken.
        refresh();
    });
    connect(m_concept, &ConceptPane::left, this, &ProposalCard::left);
    connect(m_concept, &ConceptPane::fieldEntered, this, [this](QWidget* field) { ensureWidgetVisible(field); });
    connect(m_relation, &RelationEditor::revised, this, &ProposalCard::revised);
    connect(m_edge, &EdgeEditor::revised, this, &ProposalCard::revised);
    connect(m_edge, &EdgeEditor::parentRequested, this, &ProposalCard::parentRequested);
    connect(m_edge, &EdgeEditor::labelRequested, this, &ProposalCard::labelRequested);
    connect(m_relation, &RelationEditor::left, this, &ProposalCard::left);
    connect(&document, &Document::languagesChanged, this, &ProposalCard::refresh);
    connectMapping();
}

void ProposalCard::connectMapping()
{
    connect(m_mapping, &MappingEditor::relationChosen, this, [this](MatchRelation relation) {
        emit revised(revisedMapping(m_document.ontology(), *m_proposals.front(), relation, rememberedForm()));
    });
    connect(m_mapping, &MappingEditor::formChanged, this, &ProposalCard::mappingFormChanged);
    connect(m_mapping, &MappingEditor::nearestRequested, this, [this] { emit nearestRequested(*m_proposals.front()); });
    connect(m_pair, &MappingPair::entityActivated, this, &ProposalCard::entityActivated);
    connect(m_pair, &MappingPair::locateRequested, this,
            [this] { m_counterparts.choose(m_proposals.front()->id, this); });
    connect(&m_counterparts, &Counterparts::changed, this, &ProposalCard::refresh);
}

void ProposalCard::setProposals(std::vector<ProposalPtr> proposals)
{
    if (proposals == m_proposals)
        return;
    const bool isRevision =
        proposals.size() == 1 && m_proposals.size() == 1 && proposals.front()->id == m_proposals.front()->id;
    m_proposals = std::move(proposals);
    refresh();
    if (!isRevision)
        verticalScrollBar()->setValue(0);
}

void ProposalCard::followRun(const RunResult& run)
{
    m_concept->followRun(run);
}

void ProposalCard::addBelowEvidence(QWidget* part)
{
    auto* layout = widget()->findChild<QVBoxLayout*>({}, Qt::FindDirectChildrenOnly);
    layout->insertWidget(layout->indexOf(m_evidence) + 1, part);
}

bool ProposalCard::pressKey(int key)
{
    if (m_passages->isVisible() && m_passages->pressKey(key))
        return true;
    if (!m_concept->isHidden())
        return m_concept->pressKey(key);
    if (!m_mapping->isHidden())
        return m_mapping->pressKey(key);
    if (!m_edge->isHidden())
        return m_edge->pressKey(key);
    return !m_relation->isHidden() && (m_relation->pressKey(key) || m_rating->pressKey(key));
}

QString ProposalCard::objection() const
{
    return !m_relation->isHidden() && m_relation->isInvalid() ? tr("Choose a property first.") : m_concept->objection();
}

void ProposalCard::changeEvent(QEvent* event)
{
    QScrollArea::changeEvent(event);
    // Queued, since the parts of the card get the new palette after the card does.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ProposalCard::refresh, Qt::QueuedConnection);
}

void ProposalCard::refresh()
{
    const bool single = m_proposals.size() == 1;
    // What the learner found is about the edge as it was proposed.
    const bool isRated = single && !isRevised(m_document.ontology().terms(), *m_proposals.front());
    const bool charted = isRated && !isFromRecord(*m_proposals.front()) && !m_proposals.front()->evidence.empty();
    const ProposalPtr relation =
        single && m_proposals.front()->kind == ProposalKind::Relation ? m_proposals.front() : nullptr;
    m_relation->setProposal(relation);
    m_rating->setProposal(relation);
    m_edge->setProposal(single && m_proposals.front()->kind == ProposalKind::Subclass ? m_proposals.front() : nullptr);
    m_figures->setVisible(isRated || !single);
    m_passages->setPassages(isRated ? m_proposals.front()->passages : QList<Passage>());
    const bool hasMapping = std::ranges::count(m_proposals, ProposalKind::Mapping, &Proposal::kind) > 0;
    m_mapping->setVisible(hasMapping);
    m_mapping->setRelation(single ? relationWithSign(m_proposals.front()->relation) : std::nullopt);
    m_pair->setVisible(single && hasMapping);
    const bool isConcept = single && m_proposals.front()->kind == ProposalKind::Concept;
    m_concept->setProposal(isConcept && hasConcept(*m_proposals.front()) ? m_proposals.front() : nullptr);
    m_axioms->setVisible(m_concept->isHidden());
    m_subject->setVisible(single && !hasMapping && !isConcept);
    m_object->setVisible(single && !hasMapping && !isConcept);
    m_evidence->setVisible(charted);
    m_list->setVisible(!charted && (isRated || !single));
    if (single)
        showOne(*m_proposals.front());
    else if (!m_proposals.empty())
        showSummary();
}

void ProposalCard::showMapping(const Proposal& proposal)
{
    const Mapping mapping = mappingIn(proposal);
    m_sentence->setText(mappingSentence(mapping));
    m_axioms->setText(mappingAxiomHtml(m_document.ontology(), proposal.axioms, palette()));
    m_pair->present(mapping, m_counterparts.of(proposal.id));
}

void ProposalCard::showAxioms(const Proposal& proposal)
{
    const OntologyPtr named = withNewClasses(m_document.ontology(), proposal.axioms);
    const Names names(*named, m_document.languages());
    m_sentence->setText(axiomLines(names, proposal.axioms, plainSentence));
    // The boxes tell of an edge's new classes.
    const bool isEdge = proposal.kind == ProposalKind::Subclass;
    m_axioms->setText(
        isEdge ? manchesterHtml(names, subclassAxiom(named->terms(), proposal.subject, proposal.object), palette())
               : axiomsHtml(names, proposal.axioms, palette()));
    for (const auto& [box, end] : {std::pair(m_subject, childOf(proposal)), {m_object, parentOf(proposal)}}) {
        if (const TermId cls = named->terms().findIri(end.iri);
            named->isClass(cls) && !m_document.ontology().isClass(cls))
            box->setNewClass(end.iri, names.label(cls));
        else
            box->setClass(names, end.iri, end.label);
    }
}

void ProposalCard::showOne(const Proposal& proposal)
{
    if (proposal.kind == ProposalKind::Mapping)
        showMapping(proposal);
    else if (hasConcept(proposal))
        m_sentence->setText(sentenceOf(m_document, proposal));
    else
        showAxioms(proposal);
    m_figures->setText(figuresHtml(proposal, palette()));
    if (!m_evidence->isHidden()) {
        m_evidence->setEvidence(proposal.evidence);
        return;
    }
    QString html = tonedHtml(proposal.evidence.empty() ? tr("No evidence was given.")
                                                       : tr("Evidence as recorded. Learn again to see all of it."),
                             Tone::Muted, palette());
    for (const Evidence& reason : proposal.evidence)
        html += "<div style='margin-top:6px'>" + textHtml(reason.statement) + "</div>";
    m_list->setText(html);
}

void ProposalCard::showSummary()
{
    const auto [least, most] =
        std::ranges::minmax(m_proposals, {}, [](const ProposalPtr& proposal) { return proposal->confidence; });
    m_sentence->setText(tr("%Ln proposal(s) selected", nullptr, int(m_proposals.size())));
    m_axioms->setText(
        tonedHtml(tr("One verdict decides them all, and one Undo takes it back."), Tone::Muted, palette()));
    const QStringList bounds{percentText(least->confidence), percentText(most->confidence)};
    m_figures->setText(figureHtml(bounds[0] == bounds[1] ? bounds[0] : bounds.join("–"), tr("confidence"), palette()));

    QString html = "<table cellpadding='3'>";
    for (const ProposalPtr& proposal : std::span(m_proposals).first(std::min(m_proposals.size(), maxListed))) {
        const QString sentence = sentenceOf(m_document, *proposal);
        html += QString("<tr><td align='right'>%1&nbsp;</td><td>%2</td></tr>")
                    .arg(tonedHtml(percentText(proposal->confidence), Tone::Muted, palette()), textHtml(sentence));
    }
    if (m_proposals.size() > maxListed) {
        const QString more = tr("and %1 more").arg(QLocale().toString(qint64(m_proposals.size() - maxListed)));
        html += "<tr><td></td><td>" + tonedHtml(more, Tone::Muted, palette()) + "</td></tr>";
    }
    m_list->setText(html + "</table>");
}

} // namespace axiomat
