#include "widgets/review/reviewqueue.h"

#include "model/reasoning/told.h"
#include "widgets/review/records.h"

namespace axiomat {
namespace {

/// The one test of whether a proposal still needs a decision.
bool needsDecision(const Ontology& ontology, const Proposal& proposal)
{
    return !isDecided(ontology, proposal.id) &&
           !std::ranges::all_of(parseAxioms(ontology.terms(), proposal.axioms),
                                [&](const Axiom& axiom) { return isToldEntailed(ontology, axiom); });
}

} // namespace

ReviewQueue::ReviewQueue(Document& document, QObject* parent) : QueueModel(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &ReviewQueue::follow);
}

void ReviewQueue::add(const std::vector<Proposal>& proposals)
{
    merge(proposals);
    // The run saw an earlier snapshot.
    sweep();
}

bool ReviewQueue::isStillOpen(int row) const
{
    return needsDecision(m_document.ontology(), *proposal(entryAt(row)));
}

void ReviewQueue::follow(const ChangeSet& change)
{
    const Ontology& ontology = m_document.ontology();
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
            openness.emplace_back(entry, needsDecision(ontology, *proposal(entry)));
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
            Openness openness;
            for (const ProposalPtr& proposal : *proposals) {
                progress.checkStop();
                openness.emplace_back(int(openness.size()), needsDecision(*snapshot, *proposal));
            }
            return openness;
        },
        [this](const Openness& openness) { setOpen(openness); });
}

} // namespace axiomat
