#include "widgets/review/reviewqueue.h"

#include "learners/core/reconsideration.h"
#include "model/review/currentlabels.h"
#include "model/review/siblinggroups.h"
#include "widgets/mapping/counterparts.h"
#include "widgets/mapping/remembered.h"
#include "widgets/review/impact.h"
#include "widgets/review/records.h"

namespace axiomat {
namespace {

std::vector<TermId> parentsOf(const Ontology& ontology, const QString& iri)
{
    const TermId cls = ontology.terms().findIri(iri);
    return cls == noTerm ? std::vector<TermId>() : familiesOf(ontology, cls);
}

/// The IRIs of the classes that were there before a change, and have other labels after it.
QSet<QString> classesRenamedBy(const Ontology& ontology, const ChangeSet& change)
{
    QSet<QString> iris;
    for (const std::vector<Triple>* triples : {&change.added, &change.removed}) {
        for (const auto& [subject, predicate, object] : *triples) {
            if ((predicate == "rdfs:label"_term || predicate == "skos:prefLabel"_term) && ontology.isClass(subject) &&
                !std::ranges::binary_search(change.added, Triple{subject, "rdf:type"_term, "owl:Class"_term}))
                iris << ontology.terms().string(subject);
        }
    }
    return iris;
}

void showNewLabels(QueueModel& queue, const Document& document, const ChangeSet& change)
{
    const QSet<QString> iris = classesRenamedBy(document.ontology(), change);
    std::vector<Proposal> renamed;
    for (int entry = 0; !iris.isEmpty() && entry < queue.entryCount(); ++entry) {
        if (const Proposal& each = *queue.proposal(entry); iris.contains(each.subject) || iris.contains(each.object))
            takeCurrentLabels(renamed.emplace_back(each), document.names());
    }
    if (!renamed.empty())
        queue.merge(renamed);
}

} // namespace

ReviewQueue::ReviewQueue(Document& document, QObject* parent)
    : QueueModel(parent), m_document(document), m_counterparts(new Counterparts(document, this))
{
    setCollation(Collation(document.languages()));
    connect(this, &QueueModel::revised, this, [this](int entry) {
        if (proposal(entry)->kind == ProposalKind::Mapping)
            m_chosenRelations[proposal(entry)->id] = mappingIn(*proposal(entry)).relation;
    });
    connect(&document, &Document::changed, this, &ReviewQueue::follow);
    connect(&document, &Document::languagesChanged, this, &ReviewQueue::relabel);
    connect(&document.reasoner(), &LiveReasoner::updated, this, [this](bool isNewLogic) {
        if (isNewLogic)
            m_entailed.clear();
        sweep();
    });
}

void ReviewQueue::add(const std::vector<Proposal>& proposals)
{
    if (std::ranges::count(proposals, ProposalKind::Mapping, &Proposal::kind) > 0)
        merge(inRememberedForm(proposals));
    else
        merge(proposals);
    for (auto each = proposals.begin(); !m_dismissed.isEmpty() && each != proposals.end(); ++each)
        m_dismissed.remove(entryWithId(each->id));
    // The run saw an earlier snapshot.
    sweep();
}

void ReviewQueue::close(const std::vector<Proposal>& proposals, const QSet<QString>& ids)
{
    Openness openness;
    for (const Proposal& each : proposals) {
        if (ids.contains(each.id))
            openness.emplace_back(entryWithId(each.id), false);
    }
    if (!openness.empty())
        setOpen(openness);
}

void ReviewQueue::dismissAll()
{
    Openness openness;
    for (int entry = 0; entry < entryCount(); ++entry) {
        m_dismissed << entry;
        openness.emplace_back(entry, false);
    }
    setOpen(openness);
    sweep();
}

std::vector<Proposal> ReviewQueue::inRememberedForm(std::vector<Proposal> proposals) const
{
    const MappingForm form = rememberedForm();
    for (Proposal& each : proposals) {
        if (each.kind == ProposalKind::Mapping &&
            (formIn(each.axioms) != form || m_chosenRelations.contains(each.id))) {
            each = revisedMapping(m_document.ontology(), each,
                                  m_chosenRelations.value(each.id, mappingIn(each).relation), form);
        }
    }
    return proposals;
}

void ReviewQueue::restateMappings()
{
    std::vector<Proposal> mappings;
    for (int entry = 0; entry < entryCount(); ++entry) {
        if (proposal(entry)->kind == ProposalKind::Mapping)
            mappings.push_back(*proposal(entry));
    }
    m_entailed.clear();
    merge(inRememberedForm(std::move(mappings)));
    sweep();
    emit restated();
}

void ReviewQueue::edit(const ChangeSet& change, const QString& description, const std::vector<ProposalPtr>& settled)
{
    for (const ProposalPtr& each : settled)
        m_settling.emplace_back(entryWithId(each->id), false);
    m_document.edit(change, description);
    m_settling.clear();
}

std::vector<int> ReviewQueue::siblingGroupOf(const Proposal& proposal) const
{
    const Ontology& ontology = m_document.ontology();
    std::vector<int> largest;
    for (const TermId parent : parentsOf(ontology, proposal.subject)) {
        QHash<QString, bool> known;
        const auto isChild = [&](const QString& iri) {
            if (!known.contains(iri))
                known.insert(iri, std::ranges::count(parentsOf(ontology, iri), parent) > 0);
            return known.value(iri);
        };
        const auto isMember = [&](const Proposal& each) {
            return each.kind == ProposalKind::Disjointness && isChild(each.subject) && isChild(each.object);
        };
        if (!isMember(proposal))
            continue;
        std::vector<int> group =
            openEntries(0, openCount(), [&](int entry) { return isMember(*this->proposal(entry)); });
        if (group.size() > largest.size())
            largest = std::move(group);
    }
    return largest;
}

TermId ReviewQueue::sharedParentOf(const Proposal& proposal) const
{
    const std::vector<TermId> parents = parentsOf(m_document.ontology(), proposal.subject);
    const auto shared = std::ranges::find_first_of(parents, parentsOf(m_document.ontology(), proposal.object));
    return shared == parents.end() ? noTerm : *shared;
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
    m_document.jobs().cancel(m_sweep);
    Openness openness = m_settling;
    for (const QString& id : rationalesIn(ontology.terms(), change.added).keys()) {
        if (const int entry = entryWithId(id); entry >= 0)
            openness.emplace_back(entry, false);
    }
    QHash<QString, QString> back = rationalesIn(ontology.terms(), change.removed);
    const QStringList takenBack = back.keys();
    if (std::ranges::any_of(takenBack, [this](const QString& id) { return entryWithId(id) < 0; }))
        rebuildUnknown(decisionsIn(ontology, change.removed));
    for (const QString& id : takenBack) {
        const int entry = entryWithId(id);
        const bool isOpen = entry >= 0 && needsDecision(ontology, m_justRejected, *proposal(entry));
        if (entry >= 0) {
            m_dismissed.remove(entry);
            openness.emplace_back(entry, isOpen);
        }
        if (!isOpen)
            back.remove(id);
    }
    setOpen(openness);
    showNewLabels(*this, m_document, change);
    if (!back.empty())
        emit returned(back);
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
        merge(inRememberedForm(std::move(rebuilt)));
}

void ReviewQueue::relabel()
{
    const Names names = m_document.names();
    std::vector<Proposal> renamed;
    renamed.reserve(entryCount());
    for (int entry = 0; entry < entryCount(); ++entry)
        takeCurrentLabels(renamed.emplace_back(*proposal(entry)), names);
    setCollation(Collation(m_document.languages()));
    merge(renamed);
}

void ReviewQueue::sweep()
{
    m_document.jobs().cancel(m_sweep);
    const LiveReasoner& live = m_document.reasoner();
    if (!live.isUpToDate() && live.failure().isEmpty())
        return;
    auto proposals = std::make_shared<std::vector<ProposalPtr>>();
    proposals->reserve(entryCount());
    for (int entry = 0; entry < entryCount(); ++entry)
        proposals->push_back(proposal(entry));
    m_sweep = m_document.jobs().start(
        {}, this,
        [proposals, known = m_entailed, dismissed = m_dismissed, reasoner = live.latest(),
         snapshot = m_document.snapshot()](const Progress& progress) {
            std::vector<bool> entailed = known;
            if (reasoner && entailed.size() < proposals->size())
                entailed = entailedAmong(*reasoner, *proposals, progress);
            entailed.resize(proposals->size());
            const Rejections rejections = Rejections::of(*snapshot, progress);
            Openness openness;
            for (const ProposalPtr& proposal : *proposals) {
                progress.checkStop();
                const int entry = int(openness.size());
                openness.emplace_back(entry, !entailed[entry] && !dismissed.contains(entry) &&
                                                 needsDecision(*snapshot, rejections, *proposal));
            }
            return std::pair(std::move(openness), std::move(entailed));
        },
        [this](const std::pair<Openness, std::vector<bool>>& found) {
            m_unswept = {};
            m_entailed = found.second;
            setOpen(found.first);
        });
}

} // namespace axiomat
