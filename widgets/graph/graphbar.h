#pragma once

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSlider;

namespace axiomat {

/// The controls above the canvas. It knows nothing of what they do.
class GraphBar : public QWidget {
    Q_OBJECT

public:
    enum Hierarchy { Asserted, Inferred, Learned };

    explicit GraphBar(QWidget* parent = nullptr);

    QComboBox* const hierarchy;
    QLineEdit* const search;
    QSlider* const threshold;
    QMenu* const viewMenu;
    QAction* const proposals;
    QAction* const disjointness;
    QAction* const relations;
    QAction* const fitting;
    QAction* const exporting;

    void setHasThreshold(bool hasThreshold);

private:
    QLabel* m_thresholdText;
};

} // namespace axiomat
