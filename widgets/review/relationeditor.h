#pragma once

#include "model/review/relation.h"
#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace axiomat {

/// Where the property, direction and form of a relation are chosen. Every change revises the proposal at once, so the
/// axioms on the card are always those that Accept adds.
class RelationEditor : public QWidget {
    Q_OBJECT

public:
    explicit RelationEditor(Document& document, QWidget* parent = nullptr);

    /// Null hides it.
    void setProposal(ProposalPtr proposal);
    /// P, D and F; false for any other key.
    bool pressKey(int key);
    bool isInvalid() const;

signals:
    void revised(const axiomat::Proposal& proposal);
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const RelationProposer& proposer();
    void revise(const RelationChoice& choice);
    void turnRound();
    void switchForm();

    Document& m_document;
    OntologyPtr m_proposerSnapshot;
    std::optional<RelationProposer> m_proposer;
    ProposalPtr m_proposal;
    RelationChoice m_choice;
    QComboBox* m_property;
    QToolButton* m_direction;
    QToolButton* m_form;
    QLabel* m_problem;
};

} // namespace axiomat
