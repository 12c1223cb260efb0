#pragma once

#include "learners/core/reviewfigures.h"

#include <QAbstractButton>

namespace axiomat {

/// Names the slice that a list is narrowed to, and is hidden while that is the whole. A click clears it.
class SliceChip : public QAbstractButton {
    Q_OBJECT

public:
    explicit SliceChip(const QString& objectName, QWidget* parent = nullptr);

    const Slice& slice() const { return m_slice; }
    void setSlice(const Slice& slice);
    /// Whether there was anything to clear.
    bool clear();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Slice m_slice;
};

} // namespace axiomat
