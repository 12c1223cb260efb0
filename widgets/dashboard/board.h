#pragma once

#include "learners/core/reviewfigures.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace axiomat {

class ChartCard;
class CountTile;

/// The figures of a review as four counts and four charts.
class Board : public QWidget {
    Q_OBJECT

public:
    explicit Board(QWidget* parent = nullptr);

    void setFigures(ReviewFigures figures);

signals:
    void chosen(const axiomat::Slice& slice);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw();

    ReviewFigures m_figures;
    QLabel* m_headline;
    QComboBox* m_learner;
    std::vector<CountTile*> m_tiles;
    ChartCard* m_progress;
    ChartCard* m_learnerAcceptance;
    ChartCard* m_confidence;
    ChartCard* m_bandAcceptance;
};

} // namespace axiomat
