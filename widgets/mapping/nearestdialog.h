#pragma once

#include "learners/mapping/mapper.h"
#include "widgets/mapping/counterparts.h"
#include "widgets/review/reviewqueue.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStandardItemModel;

namespace axiomat {

class MappingEditor;
class MappingPair;
class Notice;
class RowTable;
class VerdictPanel;

/// Answers "What is nearest in the other ontology?" for a class of either side, and takes verdicts on the answers.
class NearestDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the open ontology's end of `start`, and maps as the run did that made that proposal, if any did.
    NearestDialog(Document& document, ReviewQueue& queue, Counterparts& counterparts, Proposal start, QWidget* parent);
    ~NearestDialog() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeQuestion();
    void layOut();
    void connectParts();
    void readOntologies();
    void chooseSide();
    void ask();
    void showAnswers();
    void showCurrent();
    int currentRow() const;

    Document& m_document;
    QPointer<Jobs> m_jobs;
    Counterparts& m_counterparts;
    Proposal m_start;
    QString m_target;
    std::shared_ptr<const Mapper> m_mapper;
    JobId m_job = 0;
    ClassOrTerm m_preset; ///< the class that the field stands for while it shows this label
    std::vector<Proposal> m_answers;
    QComboBox* m_side;
    QLineEdit* m_class;
    QCheckBox* m_leaves;
    QPushButton* m_choose;
    Notice* m_status;
    QStandardItemModel* m_model;
    RowTable* m_table;
    QLabel* m_sentence;
    MappingEditor* m_editor;
    MappingPair* m_pair;
    VerdictPanel* m_verdict;
};

} // namespace axiomat
