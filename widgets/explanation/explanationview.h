#pragma once

#include "model/reasoning/explanation.h"
#include "widgets/document/document.h"

#include <QSplitter>

class QLabel;
class QListView;
class QPushButton;

namespace axiomat {

class ConclusionsModel;
class Notice;
class ReasonList;

/// Lists conclusions and explains the selected one, in a job and only while in view. It must go before the document.
class ExplanationView : public QSplitter {
    Q_OBJECT

public:
    explicit ExplanationView(Document& document, QWidget* parent = nullptr);
    ~ExplanationView() override;

    /// The last `derivedCount` follow from the others. The selection stays if it can.
    void setConclusions(ReasonerPtr reasoner, std::vector<Axiom> conclusions, std::size_t derivedCount = 0);
    void select(const Axiom& conclusion);

signals:
    void entityActivated(axiomat::TermId entity);
    void retracted();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Source;

    QWidget* makeDetails();
    void explainSelected();
    void showExplanation();
    void retract(const QStringList& proposals);

    Document& m_document;
    std::shared_ptr<Source> m_source;
    std::optional<Explanation> m_explanation;
    JobId m_job = 0;
    ConclusionsModel* m_model;
    QListView* m_list;
    QLabel* m_sentence;
    QPushButton* m_copy;
    Notice* m_error;
    ReasonList* m_reasons;
};

} // namespace axiomat
