#include "widgets/review/reviewqueue.h"

#include "model/reasoning/told.h"
#include "widgets/review/records.h"

namespace axiomat {
namespace {

/// The one test of whether a proposal still needs a decision.
bool needsDecision(const Ontology& ontology, const Rejections& rejections, const Proposal& proposal)
{
    if (isDecided(ontology, proposal.id))
        return false;
    const std::vector<Axiom> axioms = parseAxioms(ontology.terms(), proposal.axioms);
    return std::ranges::none_of(axioms, [&](const Axiom& axiom) { return rejections.oppose(axiom); }) &&
           !std::ranges::all_of(axioms, [&](const Axiom& axiom) { return isToldEntailed(ontology, axiom); });
}

} // namespace

ReviewQueue::ReviewQueue(Document& document, QObject* parent) : QueueModel(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &ReviewQueue::follow);
    connect(&document, &Document::languagesChanged, this, &ReviewQueue::relabel);
}

void ReviewQueue::add(const std::vector<Proposal>& proposals)
{
    merge(proposals);
    // The run saw an earlier snapshot.
    sweep();
}

bool ReviewQueue::isStillOpen(int row) const
{
    return needsDecision(m_document.ontology(), m_justRejected, *proposal(entryAt(row)));
}

void ReviewQueue::follow(const ChangeSet& change)
{
    const Ontology& ontology = m_document.ontology();
    m_unswept = m_unswept.followedBy(change);
    m_justRejected = Rejections(ontology, m_unswept.added);
    Openness openness;
    for (const Decision& decision : decisionsIn(ontology, change.added)) {
        if (const int entry = entryWithId(decision.id); entry >= 0)
            openness.emplace_back(entry, false);
    }
    std::vector<Decision> takenBack = decisionsIn(ontology, change.removed);
    rebuildUnknown(takenBack);
    std::vector<Decision> back;
    for (Decision& decision : takenBack) {
        if (const int entry = entryWithId(decision.id); entry >= 0) {
            openness.emplace_back(entry, needsDecision(ontology, m_justRejected, *proposal(entry)));
            if (openness.back().second)
                back.push_back(std::move(decision));
        }
    }
    setOpen(openness);
    if (!back.empty())
        emit returned(back);
    sweep();
}

void ReviewQueue::rebuildUnknown(const std::vector<Decision>& decisions)
{
    std::vector<Proposal> rebuilt;
    for (const Decision& decision : decisions) {
        try {
            if (entryWithId(decision.id) < 0)
                rebuilt.push_back(proposalOf(decision, m_document.names()));
        } catch (const Error&) {
            // A damaged record can be taken back, but leaves nothing to decide on.
        }
    }
    if (!rebuilt.empty())
        merge(rebuilt);
}

void ReviewQueue::relabel()
{
    const Names names = m_document.names();
    const auto rename = [&](const QString& iri, QString& label) {
        if (const TermId entity = names.ontology().terms().findIri(iri))
            label = names.label(entity);
    };
    std::vector<Proposal> renamed;
    renamed.reserve(entryCount());
    for (int entry = 0; entry < entryCount(); ++entry) {
        Proposal& copy = renamed.emplace_back(*proposal(entry));
        rename(copy.subject, copy.subjectLabel);
        rename(copy.object, copy.objectLabel);
    }
    merge(renamed);
}

void ReviewQueue::sweep()
{
    m_document.jobs().cancel(m_sweep);
    auto proposals = std::make_shared<std::vector<ProposalPtr>>();
    proposals->reserve(entryCount());
    for (int entry = 0; entry < entryCount(); ++entry)
        proposals->push_back(proposal(entry));
    m_sweep = m_document.jobs().start(
        {}, this,
        [proposals, snapshot = m_document.snapshot()](const Progress& progress) {
            const Rejections rejections = Rejections::of(*snapshot, progress);
            Openness openness;
            for (const ProposalPtr& proposal : *proposals) {
                progress.checkStop();
                openness.emplace_back(int(openness.size()), needsDecision(*snapshot, rejections, *proposal));
            }
            return openness;
        },
        [this](const Openness& openness) {
            m_unswept = {};
            setOpen(openness);
        });
}

} // namespace axiomat
