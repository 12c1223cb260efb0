#pragma once

#include "widgets/review/queuemodel.h"

#include <QComboBox>

namespace axiomat {

/// Lists the learners that have proposals in a queue, with how many are open. It shows only while there is a choice.
class LearnerChooser : public QComboBox {
    Q_OBJECT

public:
    explicit LearnerChooser(const QueueModel& queue, QWidget* parent = nullptr);

    /// Nothing for all of them.
    std::optional<QString> learner() const;
    /// The chosen one, or the only one.
    std::optional<QString> soleLearner() const;

private:
    void recount();

    const QueueModel& m_queue;
};

} // namespace axiomat
