#pragma once

#include "model/review/matchrelation.h"
#include "model/review/proposal.h"

#include <QDateTime>
#include <QSet>
#include <span>

namespace axiomat {

enum class Verdict { Accepted, Rejected, Unsure };

/// "accepted", "rejected" or "unsure", as stored and as scripts see it.
QString idOf(Verdict verdict);

/// What a reviewer says about a proposal.
struct Review {
    Verdict verdict = Verdict::Unsure;
    QString reviewer; ///< a name, or an IRI such as an ORCID
    QString rationale;
    QDateTime date = QDateTime::currentDateTimeUtc();
};

/// A class or property of the open ontology, and what it is to one of another.
struct Mapping {
    ClassOrTerm subject;
    ClassOrTerm object; ///< its label may be empty
    MatchRelation relation = MatchRelation::Equivalent;

    bool operator==(const Mapping&) const = default;
};

/// A review as the ontology records it.
struct Decision {
    QString id; ///< the proposal's
    Review review;
    double confidence = 0;
    QString learner;
    QString evidence;   ///< a short summary, one reason a line
    QStringList axioms; ///< canonical, in functional syntax with full IRIs
    QString subject;    ///< with `object`, the two classes of a relation; else empty
    QString object;
    bool imported = false; ///< recorded in an import, so it cannot be reopened here
    std::optional<Mapping> mapping;
};

/// Every decision in the ontology and its imports, oldest first. Its cost follows their number.
std::vector<Decision> readDecisions(const Ontology& ontology);

/// The ids of the proposals that must not be made again.
QSet<QString> decidedProposals(const Ontology& ontology);
/// Whether this proposal has a record. Its cost follows neither the ontology's size nor the number of decisions.
bool isDecided(const Ontology& ontology, const QString& proposalId);

/// The change that records one review for each proposal, and asserts their axioms only if it accepts them.
/// A complete group of siblings becomes one axiom; see siblingGroupsIn().
/// It replaces the same reviewer's earlier decision. Throws Error if a proposal names a class that the ontology
/// lacks, or if another reviewer decided the opposite.
ChangeSet decide(const Ontology& ontology, std::span<const Proposal> proposals, const Review& review);

/// The change that takes back all decisions on these proposals, with the axioms that they brought.
/// Throws Error if one has no decision in the opened file.
ChangeSet reopen(const Ontology& ontology, const QStringList& proposalIds);

} // namespace axiomat
