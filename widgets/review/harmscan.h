#pragma once

#include "widgets/document/document.h"
#include "widgets/review/reviewqueue.h"

namespace axiomat {

/// Flags the open proposals that would do harm alone. After each change of the logic it checks them all again, a
/// batch at a time, starting from the rows in sight.
class HarmScan : public QObject {
    Q_OBJECT

public:
    HarmScan(Document& document, ReviewQueue& queue, std::function<int()> firstRowInSight, QObject* parent);

private:
    void follow(bool isNewLogic);
    void checkNextBatch();
    void record(const std::vector<int>& entries, const QStringList& harms);

    Document& m_document;
    QueueModel& m_queue;
    std::function<int()> m_firstRowInSight;
    std::vector<bool> m_isChecked; ///< by entry, for the present logic
    JobId m_job = 0;
};

} // namespace axiomat
