#pragma once

#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QScrollArea>

class QLabel;

namespace axiomat {

class ClassBox;
class ConceptPane;
class Counterparts;
class EdgeEditor;
class EvidenceView;
class MappingEditor;
class MappingPair;
class PassageList;
class RatingBar;
class RelationEditor;
struct RunResult;

/// All that a reviewer needs to judge one proposal, or a summary of several.
class ProposalCard : public QScrollArea {
    Q_OBJECT

public:
    ProposalCard(Document& document, Counterparts& counterparts, QWidget* parent = nullptr);

    const std::vector<ProposalPtr>& proposals() const { return m_proposals; }
    void setProposals(std::vector<ProposalPtr> proposals);

    void followRun(const RunResult& run);
    void addBelowEvidence(QWidget* part);

    /// Takes the keys that revise an edge, a mapping, a concept or a relation, or rate that; false for any other.
    bool pressKey(int key);
    /// Why the axioms on show are not those that the reviewer is asking for; empty if they are.
    QString objection() const;

signals:
    void entityActivated(axiomat::TermId entity);
    void revised(const axiomat::Proposal& proposal);
    void parentRequested(const axiomat::Proposal& proposal);
    void labelRequested(const axiomat::Proposal& proposal);
    void nearestRequested(const axiomat::Proposal& proposal);
    void mappingFormChanged();
    /// The reviewer has finished typing, and the keys should act again.
    void left();

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectMapping();
    void refresh();
    void showOne(const Proposal& proposal);
    void showAxioms(const Proposal& proposal);
    void showMapping(const Proposal& proposal);
    void showSummary();

    Document& m_document;
    Counterparts& m_counterparts;
    std::vector<ProposalPtr> m_proposals;
    QLabel* m_sentence;
    QLabel* m_axioms;
    QLabel* m_figures;
    ClassBox* m_subject;
    ClassBox* m_object;
    RelationEditor* m_relation;
    EdgeEditor* m_edge;
    MappingEditor* m_mapping;
    MappingPair* m_pair;
    ConceptPane* m_concept;
    RatingBar* m_rating;
    PassageList* m_passages;
    EvidenceView* m_evidence;
    QLabel* m_list; ///< the members of a selection, or the evidence that a record kept
};

} // namespace axiomat
