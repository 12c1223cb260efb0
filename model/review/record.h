#pragma once

// The stored form of decisions; docs/decisions.md describes it for users.

#include "model/review/decision.h"

#include <map>
#include <set>

namespace axiomat {

/// reificationsOf() for many triples: the annotated axioms of each subject are read once.
class Reifications {
public:
    explicit Reifications(const Graph& graph) : m_graph(graph) {}

    const std::vector<TermId>& of(const Triple& triple);

private:
    const Graph& m_graph;
    std::set<TermId> m_subjectsRead;
    std::map<Triple, std::vector<TermId>> m_nodes;
};

/// One annotated axiom that belongs to a decision. A decision has one for each of its axioms.
struct Record {
    TermId node = noTerm; ///< the blank node that carries the annotations
    Verdict verdict = Verdict::Unsure;
};

std::vector<Record> allRecords(const Graph& graph);
std::vector<Record> recordsOf(const Graph& graph, const QString& proposalId);

/// The decision, with the one axiom that this record is about.
Decision readRecord(const Ontology& ontology, const Record& record);

/// The triples that record the decision. They assert its axioms only if it accepts them.
std::vector<Triple> triplesOfDecision(const Ontology& ontology, const Decision& decision);

/// A text as it is stored: trimmed, and without what XML cannot hold or an XML parser would change.
QString storedText(QString text);
/// The same on one line.
QString storedName(const QString& name);
/// Adds an annotation with the stored form of a text, unless that is empty.
void annotate(Terms& terms, std::vector<Expression>& annotations, TermId property, const QString& text,
              TermId datatype = noTerm);

/// Who and when, as annotations; and the same read back from the node that carries them.
std::vector<Expression> signedBy(const Ontology& ontology, const Review& review);
QString signerOf(const Graph& graph, TermId node);

/// One axiom that makes all members disjoint, and a record for each of the accepted pairs that it stands for.
std::vector<Triple> triplesOfGroup(const Ontology& ontology, const std::vector<TermId>& members,
                                   const std::vector<Decision>& pairs);

/// What else must change when records go that are part of such groups.
struct Dissolution {
    std::vector<Triple> groupTriples;
    std::vector<Record> others; ///< the groups' other pairs, which then need axioms of their own
};
Dissolution dissolveGroupsOf(const Graph& graph, const std::vector<Record>& leaving);

/// The triples that go when these records do, with the axioms that nothing else supports.
std::vector<Triple> triplesOfRecords(const Graph& graph, const std::vector<Record>& records);

/// The declarations of the annotation properties that `triples` use and the opened file lacks.
std::vector<Triple> declarationsFor(const Ontology& ontology, const std::vector<Triple>& triples);

/// The declarations of our own annotation properties that nothing uses. Scans the whole graph.
std::vector<Triple> unusedDeclarations(const Graph& graph);

} // namespace axiomat
