#pragma once

#include "learners/evaluation/evaluation.h"

#include <QSplitter>

class QComboBox;
class QStandardItemModel;

namespace axiomat {

class CurveChart;
class RowTable;

using EvaluationPtr = std::shared_ptr<const Evaluation>;

/// Evaluations side by side: a list, their figures and charts, and the current one's ranking of features.
class ResultsView : public QSplitter {
    Q_OBJECT

public:
    explicit ResultsView(QWidget* parent = nullptr);

    /// It becomes the current one.
    void add(EvaluationPtr evaluation);
    void removeCurrent();
    /// Null if there is none.
    EvaluationPtr current() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Result {
        int number; ///< names it in the tables and chooses its colour
        EvaluationPtr evaluation;
    };

    QWidget* makeTables();
    QWidget* makeCharts();
    void showAll(int currentRow);
    void listResults();
    void listParts();
    void showFigures();
    void showRanking();
    void showCharts();

    std::vector<Result> m_results;
    int m_lastNumber = 0;
    QStandardItemModel* m_listed;
    QStandardItemModel* m_figures;
    QStandardItemModel* m_ranking;
    RowTable* m_list;
    QComboBox* m_part;
    CurveChart* m_precisionRecall;
    CurveChart* m_calibration;
};

} // namespace axiomat
