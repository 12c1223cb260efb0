#include "widgets/concepts/conceptstudy.h"

#include "model/review/concept.h"

#include <QGuiApplication>

namespace axiomat {
namespace {

constexpr int typingPauseMs = 200;

} // namespace

ConceptStudy::ConceptStudy(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ConceptStudy::start);
    // By then a verdict has brought the next proposal.
    connect(&document, &Document::changed, this, [this] { m_pause.start(0); });
    connect(&document, &Document::languagesChanged, this, &ConceptStudy::start);
}

void ConceptStudy::followRun(const RunResult& run)
{
    for (const Proposal& proposal : run.proposals) {
        if (proposal.kind == ProposalKind::Concept)
            m_origins[proposal.id] = {proposal, run.arguments.value("abox").toStringList()};
    }
    // The files may have changed since they were read.
    m_document.jobs().cancel(std::exchange(m_reading, 0));
    m_beingRead = {};
    if (m_population)
        release(m_document.jobs(), std::exchange(m_population, nullptr));
    start();
}

Population::Source ConceptStudy::source() const
{
    return {m_document.snapshot(), m_origins[m_proposal->id].aboxes, m_document.languages()};
}

void ConceptStudy::setProposal(ProposalPtr proposal)
{
    const bool isSame = proposal && m_proposal && proposal->id == m_proposal->id;
    const bool isUnchanged = isSame && *proposal == *m_proposal;
    if (!isSame)
        finishEdits();
    m_proposal = std::move(proposal);
    if (m_proposal && !m_origins.contains(m_proposal->id))
        m_origins[m_proposal->id] = {*m_proposal};
    if (!isUnchanged)
        start();
}

void ConceptStudy::finishEdits()
{
    if (m_edits.isEmpty())
        return;
    m_document.jobs().start(
        {}, this,
        [known = m_population, source = source(), found = m_origins[m_proposal->id].found, proposal = m_proposal,
         edits = std::exchange(m_edits, {})](const Progress& progress) {
            const PopulationPtr population =
                known && known->source == source ? known : std::make_shared<Population>(source, progress);
            return reviseConcept(*population, found, *proposal, edits).proposal;
        },
        [this](const Proposal& proposal) { emit revised(proposal); });
}

void ConceptStudy::setEdits(ConceptEdits edits)
{
    m_edits = std::move(edits);
    std::optional<QStringList>& dropped = m_origins[m_proposal->id].dropped;
    if (m_edits.dropped)
        dropped = m_edits.dropped;
    else if (m_edits.definition)
        m_edits.dropped = dropped;
    m_document.jobs().cancel(m_studying);
    m_pause.start(typingPauseMs);
}

void ConceptStudy::start()
{
    m_pause.stop();
    m_document.jobs().cancel(m_studying);
    if (!m_proposal)
        return;
    const bool isFresh = m_population && m_population->source == source();
    if (!isFresh)
        read();
    // An earlier snapshot will do for a first look, but not for an edit.
    if (isFresh || (m_population && m_population->source.aboxes == source().aboxes && m_edits.isEmpty()))
        study();
}

void ConceptStudy::giveUp(const Error& error)
{
    m_edits = {};
    emit failed(error.text());
}

void ConceptStudy::read()
{
    Jobs& jobs = m_document.jobs();
    if (jobs.isRunning(m_reading) && m_beingRead == source())
        return;
    jobs.cancel(m_reading);
    m_beingRead = source();
    m_reading = jobs.start(
        {}, this,
        [source = m_beingRead](const Progress& progress) {
            return std::make_shared<const Population>(source, progress);
        },
        [this](PopulationPtr population) {
            release(m_document.jobs(), std::exchange(m_population, std::move(population)));
            m_beingRead = {};
            emit namesRead(m_population->completions);
            start();
        },
        [this](const Error& error) { giveUp(error); });
}

void ConceptStudy::study()
{
    struct Result {
        ConceptRevision revision;
        ConceptPortrait portrait;
    };
    m_studying = m_document.jobs().start(
        {}, this,
        [population = m_population, found = m_origins[m_proposal->id].found, proposal = m_proposal, edits = m_edits,
         reasoner = m_document.reasoner().latest(), palette = QGuiApplication::palette()](const Progress& progress) {
            Result result{reviseConcept(*population, found, *proposal, edits)};
            result.portrait = portraitOf(*population, result.revision.proposal, reasoner, palette, progress);
            if (conceptIn(result.revision.proposal).definition != conceptIn(found).definition)
                result.portrait.summary += ' ' + tr("The confidence and evidence are those of the first definition.");
            return result;
        },
        [this](const Result& result) {
            m_edits = result.revision.refused;
            if (!result.revision.memberProblem.isEmpty())
                m_origins[m_proposal->id].dropped.reset();
            const bool isRevised = result.revision.proposal != *m_proposal;
            if (isRevised)
                m_proposal = std::make_shared<Proposal>(result.revision.proposal);
            emit portrayed(result.portrait, result.revision);
            if (isRevised)
                emit revised(result.revision.proposal);
        },
        [this](const Error& error) { giveUp(error); });
}

} // namespace axiomat
