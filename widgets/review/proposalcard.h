#pragma once

#include "widgets/document/document.h"
#include "widgets/review/queuemodel.h"

#include <QScrollArea>

class QLabel;

namespace axiomat {

class ClassBox;
class EvidenceView;

/// All that a reviewer needs to judge one proposal, or a summary of several.
class ProposalCard : public QScrollArea {
    Q_OBJECT

public:
    explicit ProposalCard(Document& document, QWidget* parent = nullptr);

    const std::vector<ProposalPtr>& proposals() const { return m_proposals; }
    void setProposals(std::vector<ProposalPtr> proposals);

signals:
    void entityActivated(axiomat::TermId entity);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showOne(const Proposal& proposal);
    void showSummary();

    Document& m_document;
    std::vector<ProposalPtr> m_proposals;
    QLabel* m_sentence;
    QLabel* m_axioms;
    QLabel* m_figures;
    ClassBox* m_subject;
    ClassBox* m_object;
    EvidenceView* m_evidence;
    QLabel* m_list; ///< the members of a selection, or the evidence that a record kept
};

} // namespace axiomat
