#pragma once

#include "learners/disjointness/siblingmatrix.h"

#include <QWidget>

namespace axiomat {

/// What each kind of cell looks like and means, and how many there are.
class MatrixLegend : public QWidget {
    Q_OBJECT

public:
    explicit MatrixLegend(QWidget* parent = nullptr);

    void setMatrix(const SiblingMatrix& matrix);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_captions; ///< by state
};

} // namespace axiomat
