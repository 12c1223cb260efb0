#pragma once

#include <QWidget>

class QCheckBox;

namespace axiomat {

/// The ten kinds of confusion: boxes that tag a rationale, each with a hint.
class ConfusionPanel : public QWidget {
    Q_OBJECT

public:
    ConfusionPanel();

    /// Sorted ids.
    QStringList tags() const;
    void setTags(const QStringList& tags);
    /// A digit ticks a box, and H shows or hides the hints. False for other keys.
    bool pressKey(int key);

signals:
    /// By the user.
    void edited();

private:
    QCheckBox* m_showHints;
    QList<QCheckBox*> m_boxes; ///< named by their ids
};

} // namespace axiomat
