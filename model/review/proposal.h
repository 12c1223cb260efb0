#pragma once

#include "model/owl/names.h"
#include "model/review/passage.h"

#include <QList>
#include <optional>

namespace axiomat {

/// One reason for or against a proposal. Data, never markup.
struct Evidence {
    QString feature;             ///< a stable id, such as "path-length"
    QString title;               ///< two to four words for a chart's axis
    QString statement;           ///< one sentence that a domain expert understands
    std::optional<double> value; ///< the raw measure; none when it is missing, which is not zero
    double contribution = 0;     ///< in log-odds; positive speaks for the proposal

    bool operator==(const Evidence&) const = default;
};

/// A raw figure that reviewers sort and chart by, such as support or lift.
struct Measure {
    QString id;
    QString title;
    double value = 0;

    bool operator==(const Measure&) const = default;
};

/// A class, or a term that is not one yet under the IRI that it would get.
struct ClassOrTerm {
    QString iri;
    QString label;

    bool operator==(const ClassOrTerm&) const = default;
};

/// What a class or term might be placed under.
struct ParentOption {
    ClassOrTerm parent;
    double confidence = 0;

    bool operator==(const ParentOption&) const = default;
};

/// A term for which no parent is convincing.
struct UnplacedTerm {
    ClassOrTerm term;
    QList<ParentOption> candidates; ///< best first; may be empty

    bool operator==(const UnplacedTerm&) const = default;
};

enum class ProposalKind { Disjointness, Subclass, Relation, Mapping, Concept };

/// Axioms that a learner suggests. It holds text and no term ids, so it outlives snapshots and reloads.
struct Proposal {
    QString id; ///< from proposalId()
    ProposalKind kind = ProposalKind::Disjointness;
    QString learner;
    QString subject; ///< a full IRI, like `object`
    QString object;
    QString subjectLabel;
    QString objectLabel;
    double confidence = 0;    ///< 0 to 1
    bool calibrated = false;  ///< whether the confidence is a probability
    qint64 settles = 1;       ///< how many open pairs of classes accepting it answers, its own included
    QStringList axioms;       ///< canonical, in functional syntax with full IRIs
    QList<Evidence> evidence; ///< implicitly shared, so that copying a large run is quick
    QList<Measure> measures;
    QList<Passage> passages;
    QStringList properties; ///< of a relation: those to offer, best first, as RelationChoice::property takes them
    QList<ParentOption> alternatives; ///< of a subclass: other parents, best first
    QString relation;                 ///< of a mapping: "=", "<" (the subject is narrower), ">" or "~" (close)

    bool operator==(const Proposal&) const = default;
};

/// A hash of the canonical axioms without their annotations: the same across runs, machines and re-saves.
QString proposalId(const Terms& terms, const std::vector<Axiom>& axioms);

/// Fills in id, kind, subject, object, their labels and the axioms.
Proposal makeProposal(const Names& names, ProposalKind kind, TermId subject, TermId object,
                      const std::vector<Axiom>& axioms);

/// Parses axioms kept as text. Throws Error.
std::vector<Axiom> parseAxioms(Terms& terms, const QStringList& axioms);

/// An axiom as a plain sentence, such as "Nothing can be both “cat” and “dog”."; Manchester syntax where there is none.
QString plainSentence(const Names& names, const Axiom& axiom);

/// The names in run files: "disjointness", "subclass", …
QString idOf(ProposalKind kind);
std::optional<ProposalKind> proposalKindWithId(const QString& id);

} // namespace axiomat
