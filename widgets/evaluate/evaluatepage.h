#pragma once

#include "widgets/evaluate/experimentform.h"

#include <QFileDialog>

class QStackedWidget;

namespace axiomat {

class Banner;
class ResultsView;

/// Evaluates learners on labelled pairs, compares the results, and trains and loads models.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    explicit EvaluatePage(Document& document, QWidget* parent = nullptr);
    ~EvaluatePage() override;

    /// Opens the form for the learner that answers the question, which must have one.
    void askForGoldSet(Question question, Majority majority, int minVotes);

signals:
    void goldTaxonomyRequested();

private:
    QLayout* makeToolRow();
    const Learner& learner() const;
    void ask(ExperimentForm::Purpose purpose);
    void startEvaluation(const Learner& learner, const LabelSource& source, const Arguments& arguments);
    void startTraining(const Learner& learner, const LabelSource& source, const Arguments& arguments,
                       const QString& path);
    void showReport(const QString& report);
    void loadModel(const Learner& learner, const QString& path);
    void exportTables(const QString& folder);
    void showState();

    /// Opens a file dialog; AnyFile is for saving a model.
    void askPath(const QString& title, QFileDialog::FileMode mode, const std::function<void(const QString&)>& chosen);
    /// A job that says `failure` with the cause if it fails.
    template <typename Work, typename Done>
    void start(const QString& title, const QString& failure, Work work, Done done);

    Document& m_document;
    QPointer<Jobs> m_jobs;
    std::vector<JobId> m_started;
    std::vector<const Learner*> m_learners;
    QMap<const Learner*, ExperimentForm*> m_forms;
    QComboBox* m_learnerChoice;
    QLabel* m_model;
    QPushButton* m_compare = nullptr;
    QPushButton* m_unload = nullptr;
    QList<QPushButton*> m_resultButtons;
    Banner* m_banner;
    QStackedWidget* m_stack;
    ResultsView* m_results;
};

} // namespace axiomat
