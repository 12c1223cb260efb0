#include "widgets/review/learnerchooser.h"

#include "learners/core/learners.h"
#include "learners/core/severalruns.h"

#include <algorithm>
#include <map>

namespace axiomat {
namespace {

auto placeOf(const QString& learnerId)
{
    return std::ranges::find(allLearners(), learnerWithId(learnerId));
}

} // namespace

LearnerChooser::LearnerChooser(const QueueModel& queue, QWidget* parent) : QComboBox(parent), m_queue(queue)
{
    setObjectName("queueLearner");
    setAccessibleName(tr("Show the proposals of"));
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItem(QString());
    connect(&queue, &QueueModel::updated, this, &LearnerChooser::recount);
    recount();
}

std::optional<QString> LearnerChooser::learner() const
{
    return currentIndex() > 0 ? std::optional(currentData().toString()) : std::nullopt;
}

std::optional<QString> LearnerChooser::soleLearner() const
{
    return count() == 2 ? itemData(1).toString() : learner();
}

void LearnerChooser::recount()
{
    std::map<QString, int> open;
    for (int entry = 0; entry < m_queue.entryCount(); ++entry) {
        if (m_queue.isOpen(entry))
            ++open[m_queue.proposal(entry)->learner];
    }
    const QSignalBlocker sameChoice(this);
    // The chosen learner stays when it runs out, so that the next key does not decide a proposal of another kind.
    for (int index = count() - 1; index > 0; --index) {
        if (index != currentIndex() && !open.contains(itemData(index).toString()))
            removeItem(index);
    }
    for (const auto& each : open) {
        if (findData(each.first) >= 0)
            continue;
        int index = 1;
        while (index < count() && placeOf(itemData(index).toString()) < placeOf(each.first))
            ++index;
        insertItem(index, QString(), each.first);
    }
    setItemText(0, tr("All learners (%L1)").arg(m_queue.openCount()));
    for (int index = 1; index < count(); ++index) {
        const QString id = itemData(index).toString();
        setItemText(index, tr("%1 (%2)").arg(learnerTitle(id), locale().toString(open[id])));
    }
    setVisible(count() > 2 || currentIndex() > 0);
}

} // namespace axiomat
