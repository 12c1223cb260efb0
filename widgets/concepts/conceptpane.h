#pragma once

#include "widgets/concepts/conceptstudy.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace axiomat {

class ManchesterEdit;
class MemberPane;

/// A discovered concept in the five stages of its review: learn, enhance, define, validate and assimilate.
class ConceptPane : public QWidget {
    Q_OBJECT

public:
    explicit ConceptPane(Document& document, QWidget* parent = nullptr);

    void followRun(const RunResult& run) { m_study->followRun(run); }
    /// Null hides it.
    void setProposal(const ProposalPtr& proposal);
    /// N, D, L, I, C and the digits of the suggested names; false for any other key.
    bool pressKey(int key);
    /// Why the proposal is not what the reviewer is asking for; empty if it is.
    QString objection() const;

signals:
    void revised(const axiomat::Proposal& proposal);
    void linkActivated(const QString& href);
    /// By a key, and it may be out of sight.
    void fieldEntered(QWidget* field);
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    void tintFields();
    void connectEdits();
    template <typename Value>
    void ask(std::optional<Value> ConceptEdits::*edit, const Value& value);
    void present(const ConceptPortrait& portrait, const ConceptRevision& revision);
    void presentOnly(const QString& summary);
    void showProblem(QLabel& label, const QString& problem);
    void suggest(qsizetype index);
    void leave();

    ConceptStudy* m_study;
    QLabel* m_summary;
    MemberPane* m_members;
    QLabel* m_memberProblem;
    QLineEdit* m_name;
    QLabel* m_suggestions;
    QLabel* m_nameProblem;
    ManchesterEdit* m_definition;
    QLabel* m_definitionProblem;
    QLabel* m_details;
    QLabel* m_place;
    QLabel* m_axioms;
    QCheckBox* m_classify;
    QStringList m_suggested;
};

} // namespace axiomat
