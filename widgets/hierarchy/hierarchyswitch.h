#pragma once

#include "widgets/coherence/inference.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace axiomat {

/// Chooses between the asserted and the inferred hierarchy, and says where the inferred one comes from.
class HierarchySwitch : public QWidget {
    Q_OBJECT

public:
    /// `leading` takes the rest of the line.
    explicit HierarchySwitch(QWidget* leading);

    /// Only classes have an inferred hierarchy.
    void setOffered(bool isOffered);
    void setInferred(bool isInferred);
    /// Null while there is none.
    void describe(const Inference* inference);

signals:
    void toggled(bool isInferred);

private:
    void showRemark();

    QAbstractButton* m_asserted;
    QAbstractButton* m_inferred;
    QLabel* m_remark;
};

} // namespace axiomat
