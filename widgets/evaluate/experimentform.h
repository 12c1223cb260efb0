#pragma once

#include "learners/evaluation/labels.h"
#include "widgets/run/parametereditor.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace axiomat {

class Notice;

/// Asks for the labels and the options of an evaluation or a training. It keeps them from one time to the next.
class ExperimentForm : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Evaluating, Training };

    ExperimentForm(Document& document, const Learner& learner, QWidget* parent);

    void ask(Purpose purpose);
    void chooseSet(Majority majority, int minVotes);
    void accept() override;

signals:
    void evaluationRequested(const axiomat::LabelSource& source, const axiomat::Arguments& arguments);
    void trainingRequested(const axiomat::LabelSource& source, const axiomat::Arguments& arguments);

private:
    enum Origin { HalfMajority, FullMajority, Table, Folder };

    void addField(const Parameter& parameter);
    void addLabelFields();
    void browse();
    void showRelevantFields();
    Arguments valuesOf(const std::vector<Parameter>& parameters) const;

    Document& m_document;
    const Learner& m_learner;
    Purpose m_purpose = Purpose::Evaluating;
    QLabel* m_title;
    QLabel* m_summary;
    QFormLayout* m_fields;
    QComboBox* m_origin;
    QLineEdit* m_path;
    QLabel* m_originHelp;
    Notice* m_error;
    QPushButton* m_start = nullptr;
    QMap<QString, ParameterEditor> m_editors;
};

} // namespace axiomat
