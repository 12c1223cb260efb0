#include "widgets/annotate/pairlist.h"

#include "widgets/annotate/answerlook.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

namespace axiomat {

int PairList::answeredCount() const
{
    int count = 0;
    for (int row = 0; row < rowCount(); ++row)
        count += replyAt(row).answer ? 1 : 0;
    return count;
}

int PairList::nextUnanswered(int from) const
{
    for (int step = 0; step < rowCount(); ++step) {
        if (const int row = (from + step) % rowCount(); !replyAt(row).answer)
            return row;
    }
    return -1;
}

int PairList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PairList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.column() == PairColumn) {
        if (role == Qt::DisplayRole)
            return pairText(index.row());
        return role == Qt::ToolTipRole ? plainToolTip(pairText(index.row())) : QVariant();
    }
    const std::optional<GradedAnswer> given = replyAt(index.row()).answer;
    if (given && role == Qt::DisplayRole)
        return titleOf(m_question, given->answer, given->isStrong);
    if (given && role == Qt::DecorationRole)
        return icon(lookOf(*given).icon, lookOf(*given).tone);
    return {};
}

QVariant PairList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == PairColumn ? tr("Pair") : takesRulings() ? tr("Ruling") : tr("Your answer");
}

QString PairList::pairText(int row) const
{
    const auto [first, second] = classesAt(row);
    return (first.label + (m_question == Question::IsA ? " → " : " · ") + second.label).simplified();
}

void PairList::announceChange()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

} // namespace axiomat
