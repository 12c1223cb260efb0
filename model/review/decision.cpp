#include "model/review/decision.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mapping/structure.h"
#include "model/review/applicability.h"
#include "model/review/concept.h"
#include "model/review/finaliris.h"
#include "model/review/lowstart.h"
#include "model/review/mapping.h"
#include "model/review/record.h"
#include "model/review/relation.h"
#include "model/review/siblinggroups.h"
#include "model/review/subclass.h"

#include <map>

namespace axiomat {
namespace {

constexpr qsizetype reasonsKept = 3;

QString summaryOf(QList<Evidence> evidence)
{
    std::ranges::stable_sort(evidence, std::greater(),
                             [](const Evidence& each) { return std::abs(each.contribution); });
    QStringList lines;
    for (const Evidence& each : evidence) {
        if (lines.size() < reasonsKept && !isLowStart(each))
            lines << each.statement.simplified();
    }
    return lines.join('\n');
}

/// The evidence of a revised edge is about another one.
QString reasonsFor(Terms& terms, const Proposal& proposal)
{
    if (!isRevised(terms, proposal))
        return summaryOf(proposal.evidence);
    const std::optional<NamedEdge> edge = proposedEdge(terms, proposal);
    return edge ? Tr::tr("Revised from “%1” as a kind of “%2”.").arg(edge->child.label, edge->parent.label)
                : summaryOf(proposal.evidence);
}

/// The reviewer's own earlier records on the proposal.
std::vector<Record> recordsToReplace(const Ontology& ontology, const Proposal& proposal, const Review& review)
{
    std::vector<Record> replaced;
    for (const Record& record : recordsOf(ontology.graph(), proposal.id)) {
        const Decision earlier = readRecord(ontology, record);
        if (earlier.review.reviewer == review.reviewer && !earlier.imported) {
            replaced.push_back(record);
        } else if (record.verdict != review.verdict && record.verdict != Verdict::Unsure &&
                   review.verdict != Verdict::Unsure) {
            throw Error((record.verdict == Verdict::Accepted
                             ? Tr::tr("%1 accepted proposal %2. Reopen that decision first.")
                             : Tr::tr("%1 rejected proposal %2. Reopen that decision first."))
                            .arg(earlier.review.reviewer, proposal.id));
        }
    }
    return replaced;
}

/// The first axiom and the name. One that is not accepted need not have every member on record.
QStringList gistOfConcept(Terms& terms, const Proposal& proposal)
{
    QStringList gist = proposal.axioms.mid(0, 1);
    for (const QString& text : proposal.axioms) {
        const Axiom axiom = parseAxioms(terms, {text}).front();
        if (!isLogicalAxiom(axiom.construct) && subjectOf(axiom)->term == terms.iri(proposal.subject))
            gist << text;
    }
    return gist;
}

void append(std::vector<Triple>& triples, const std::vector<Triple>& more)
{
    triples.insert(triples.end(), more.begin(), more.end());
}

/// Takes records away, and leaves every other decision in force.
ChangeSet retractionOf(const Ontology& ontology, std::vector<Record> records)
{
    Dissolution dissolution = dissolveGroupsOf(ontology.own(), records);
    std::vector<Triple> restated;
    for (const Record& other : dissolution.others) {
        append(restated, triplesOfDecision(ontology, readRecord(ontology, other)));
        records.push_back(other);
    }
    append(dissolution.groupTriples, triplesOfRecords(ontology.own(), records));
    return ontology.own().effectOf(std::move(restated), std::move(dissolution.groupTriples));
}

/// The triples of the sibling groups among accepted proposals. Their decisions are taken out of `decisions`.
std::vector<Triple> takeGroups(const Ontology& ontology, std::span<const Proposal> proposals,
                               std::map<QString, Decision>& decisions)
{
    std::vector<Triple> triples;
    for (const std::vector<TermId>& members : siblingGroupsIn(ontology, proposals)) {
        std::vector<Decision> pairs;
        for (std::size_t second = 1; second < members.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                const Axiom pair =
                    make(Construct::DisjointClasses, namedClass(members[first]), namedClass(members[second]));
                // A proposal that was rebuilt after a renaming has another id, and keeps its own axiom.
                if (auto decision = decisions.extract(proposalId(ontology.terms(), {pair})))
                    pairs.push_back(std::move(decision.mapped()));
            }
        }
        if (2 * pairs.size() == members.size() * (members.size() - 1))
            append(triples, triplesOfGroup(ontology, members, pairs));
        else
            std::ranges::for_each(pairs, [&](const Decision& pair) { decisions.emplace(pair.id, pair); });
    }
    return triples;
}

} // namespace

QString idOf(Verdict verdict)
{
    return verdict == Verdict::Accepted ? "accepted" : verdict == Verdict::Rejected ? "rejected" : "unsure";
}

std::vector<Decision> readDecisions(const Ontology& ontology)
{
    std::map<std::tuple<QDateTime, QString, QString, Verdict>, Decision> merged;
    std::set<Decision*> extended;
    for (const Record& record : allRecords(ontology.graph())) {
        const Decision read = readRecord(ontology, record);
        const auto [entry, isNew] =
            merged.try_emplace({read.review.date, read.id, read.review.reviewer, record.verdict}, read);
        if (!isNew) {
            entry->second.axioms << read.axioms;
            extended.insert(&entry->second);
            if (entry->second.evidence.isEmpty())
                entry->second.evidence = read.evidence;
            if (!read.subject.isEmpty())
                std::tie(entry->second.subject, entry->second.object) = std::tie(read.subject, read.object);
        }
    }
    for (Decision* decision : extended) {
        decision->axioms.sort();
        decision->axioms.removeDuplicates();
    }
    std::vector<Decision> decisions;
    decisions.reserve(merged.size());
    for (auto& [key, decision] : merged)
        decisions.push_back(std::move(decision));
    return decisions;
}

QSet<QString> decidedProposals(const Ontology& ontology)
{
    QSet<QString> ids;
    // After a class was renamed, the axioms have another id than the one on record.
    Terms& terms = ontology.terms();
    for (const Decision& decision : readDecisions(ontology)) {
        std::vector<Axiom> axioms = withClassesMadeSince(ontology, parseAxioms(terms, decision.axioms));
        std::erase_if(axioms, [](const Axiom& axiom) { return !isLogicalAxiom(axiom.construct); });
        if (decision.mapping) {
            ids << decision.id << mappingId(terms, decision.mapping->subject.iri, decision.mapping->object.iri);
            continue;
        }
        ids << decision.id
            << (decision.subject.isEmpty()
                    ? proposalId(terms, axioms)
                    : relationId(terms, terms.iri(decision.subject), terms.iri(decision.object)));
    }
    return ids;
}

bool isDecided(const Ontology& ontology, const QString& proposalId)
{
    return !recordsOf(ontology.graph(), proposalId).empty();
}

ChangeSet decide(const Ontology& ontology, std::span<const Proposal> proposals, const Review& given)
{
    Review review = given;
    review.reviewer = review.reviewer.simplified();
    if (review.reviewer.isEmpty())
        throw Error(Tr::tr("A decision needs the name of its reviewer."));
    std::vector<Record> replaced;
    for (const Proposal& proposal : proposals) {
        checkApplicable(ontology, proposal);
        std::ranges::copy(recordsToReplace(ontology, proposal, review), std::back_inserter(replaced));
    }
    const ChangeSet retraction = retractionOf(ontology, std::move(replaced));
    const OntologyPtr retracted = retraction.empty() ? nullptr : ontology.applied(retraction);
    const Ontology& current = retracted ? *retracted : ontology;

    std::map<QString, Decision> decisions;
    for (const Proposal& proposal : proposals) {
        Decision& decision = decisions[proposal.id] = {
            proposal.id,    review, proposal.confidence, proposal.learner, reasonsFor(ontology.terms(), proposal),
            proposal.axioms};
        if (proposal.kind == ProposalKind::Relation)
            std::tie(decision.subject, decision.object) = std::tie(proposal.subject, proposal.object);
        if (hasConcept(proposal) && review.verdict != Verdict::Accepted)
            decision.axioms = gistOfConcept(ontology.terms(), proposal);
        if (proposal.kind == ProposalKind::Mapping)
            decision.mapping = mappingIn(proposal);
    }
    std::vector<Triple> triples;
    if (review.verdict == Verdict::Accepted)
        triples = takeGroups(current, proposals, decisions);
    for (const auto& [id, decision] : decisions)
        append(triples, triplesOfDecision(current, decision));
    append(triples, declarationsFor(current, triples));
    return retraction.followedBy(current.own().effectOf(std::move(triples)));
}

ChangeSet reopen(const Ontology& ontology, const QStringList& proposalIds)
{
    std::vector<Record> records;
    for (const QString& id : proposalIds) {
        const std::vector<Record> found = recordsOf(ontology.own(), id);
        if (found.empty())
            throw Error(Tr::tr("The opened file has no decision on proposal %1.").arg(id));
        records.insert(records.end(), found.begin(), found.end());
    }
    const ChangeSet retraction = retractionOf(ontology, std::move(records));
    const Graph rest = ontology.own().applied(retraction);
    return retraction.followedBy(rest.effectOf({}, unusedDeclarations(rest)));
}

} // namespace axiomat
