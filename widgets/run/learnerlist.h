#pragma once

#include "learners/core/jointrun.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace axiomat {

/// A line for each learner: whether it is to run, and what it will read or what it lacks.
class LearnerList : public QWidget {
    Q_OBJECT

public:
    explicit LearnerList(QStringList skipped, QWidget* parent = nullptr);

    /// The ids of the learners that the user switched off.
    const QStringList& skipped() const { return m_skipped; }
    void setPlan(const std::vector<PlannedRun>& plan);

signals:
    void edited();

private:
    struct Line {
        QCheckBox* box;
        QLabel* status;
    };

    QStringList m_skipped;
    std::map<const Learner*, Line> m_lines;
};

} // namespace axiomat
