#include "widgets/review/decisionsmodel.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

namespace axiomat {
namespace {

QIcon verdictIcon(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted: return icon("accept", Tone::Positive);
    case Verdict::Rejected: return icon("reject", Tone::Negative);
    case Verdict::Unsure: return icon("unsure", Tone::Caution);
    }
    Q_UNREACHABLE();
}

} // namespace

QString DecisionsModel::dateText(const QDateTime& date)
{
    return date.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

void DecisionsModel::setRows(std::vector<Row> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int DecisionsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int DecisionsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString DecisionsModel::textAt(const QModelIndex& index) const
{
    const Decision& decision = decisionAt(index.row());
    switch (index.column()) {
    case VerdictColumn: return nameOf(standingOf(decision.review.verdict));
    case AxiomColumn: return m_rows[index.row()].axioms;
    case ReviewerColumn: return decision.review.reviewer;
    case DateColumn: return dateText(decision.review.date);
    case ConfidenceColumn: return percentText(decision.confidence);
    default: return decision.review.rationale;
    }
}

QVariant DecisionsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Decision& decision = decisionAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return textAt(index).simplified();
    case Qt::ToolTipRole: return textAt(index).isEmpty() ? QVariant() : plainToolTip(textAt(index));
    case Qt::DecorationRole: return index.column() == VerdictColumn ? verdictIcon(decision.review.verdict) : QVariant();
    case BarDelegate::fractionRole: return decision.confidence;
    case sortRole:
        if (index.column() == DateColumn)
            return decision.review.date.toMSecsSinceEpoch();
        return index.column() == ConfidenceColumn ? QVariant(decision.confidence) : textAt(index);
    default: return {};
    }
}

QVariant DecisionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Verdict"), tr("Axiom"), tr("Reviewer"), tr("Date"), tr("Confidence"), tr("Rationale")}.value(
        section);
}

DecisionFilter::DecisionFilter(const Document& document, DecisionsModel& decisions, QObject* parent)
    : CollatedRows(document, parent), m_decisions(decisions)
{
    setSourceModel(&decisions);
    setSortRole(DecisionsModel::sortRole);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
    setFilterKeyColumn(-1);
}

void DecisionFilter::setFilter(const QString& text, const Slice& slice)
{
    m_slice = slice;
    setFilterFixedString(text);
}

bool DecisionFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const Decision& decision = m_decisions.decisionAt(row);
    return m_slice.contains(decision.learner, decision.confidence, standingOf(decision.review.verdict)) &&
           QSortFilterProxyModel::filterAcceptsRow(row, parent);
}

} // namespace axiomat
