#include "widgets/review/queuemodel.h"

#include "model/base/tr.h"
#include "widgets/charts/bardelegate.h"
#include "widgets/concepts/traitshares.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QLocale>
#include <cmath>

namespace axiomat {
namespace {

/// Millions would not fit their column.
QString narrowText(double figure)
{
    constexpr double million = 1e6;
    return figure < million ? measureText(figure) : Tr::tr("%1 M").arg(measureText(figure / million));
}

/// The row of each entry, or -1.
std::vector<int> positionsIn(const std::vector<int>& rows, int entryCount)
{
    std::vector<int> positions(entryCount, -1);
    for (int row = 0; row < int(rows.size()); ++row)
        positions[rows[row]] = row;
    return positions;
}

} // namespace

QString measureText(double value)
{
    return std::abs(value) >= 100 || value == std::round(value) ? QLocale().toString(value, 'f', 0)
                                                                : QLocale().toString(value, 'g', 3);
}

QString shortText(const Proposal& proposal)
{
    if (proposal.kind == ProposalKind::Mapping)
        return QStringList{proposal.subjectLabel, proposal.relation, proposal.objectLabel}.join("  ");
    if (proposal.kind == ProposalKind::Concept)
        return proposal.subjectLabel;
    if (proposal.kind == ProposalKind::Relation)
        return proposal.subjectLabel + "  ↔  " + proposal.objectLabel;
    const QString pattern = proposal.kind == ProposalKind::Disjointness ? Tr::tr("%1  ≠  %2") : Tr::tr("%1  →  %2");
    return pattern.arg(proposal.subjectLabel, proposal.objectLabel);
}

void QueueModel::merge(const std::vector<Proposal>& proposals)
{
    m_entryById.reserve(entryCount() + std::ssize(proposals));
    for (const Proposal& proposal : proposals) {
        int number = entryWithId(proposal.id);
        if (number < 0) {
            number = entryCount();
            m_entryById.insert(proposal.id, number);
            m_entries.emplace_back();
            m_ranked.push_back(number);
            ++m_openCount;
        }
        replace(number, proposal);
        m_entries[number].matches = matchesFilter(m_entries[number]);
        for (const Measure& measure : proposal.measures) {
            QList<Measure>& known = m_measures[proposal.learner];
            if (!isTraitShare(measure) && std::ranges::count(known, measure.id, &Measure::id) == 0)
                known << measure;
        }
    }
    announceData();
    sortEntries();
    updateRows();
}

void QueueModel::replace(int entry, const Proposal& proposal)
{
    m_entries[entry].proposal = std::make_shared<const Proposal>(proposal);
    m_entries[entry].foldedNames = (proposal.subjectLabel + '\n' + proposal.objectLabel).toCaseFolded();
    m_entries[entry].sortKey.clear();
    m_heldBack.erase(entry);
}

void QueueModel::setCollation(const Collation& collation)
{
    m_collation = collation;
    for (Entry& entry : m_entries)
        entry.sortKey.clear();
}

void QueueModel::announceData()
{
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void QueueModel::revise(const Proposal& proposal)
{
    const int entry = entryWithId(proposal.id);
    replace(entry, proposal);
    announceData();
    emit revised(entry);
}

std::vector<bool> QueueModel::marksOf(const std::vector<ProposalPtr>& proposals) const
{
    std::vector<bool> marks(m_entries.size());
    for (const ProposalPtr& proposal : proposals)
        marks[entryWithId(proposal->id)] = true;
    return marks;
}

std::vector<QueueModel::Ranking> QueueModel::rerank(std::vector<Ranking> rankings, const std::vector<ProposalPtr>& held)
{
    const std::vector<bool> isHeld = marksOf(held);
    const std::vector<int> rankOf = positionsIn(m_ranked, entryCount());
    for (Ranking& ranking : rankings) {
        std::vector<int> places(ranking.size());
        std::ranges::transform(ranking, places.begin(), [&](const Ranked& each) { return rankOf[each.entry]; });
        std::ranges::sort(places);
        auto place = places.begin();
        for (auto& [entry, proposal] : ranking) {
            m_ranked[*place++] = entry;
            std::swap(isHeld[entry] ? m_heldBack[entry] : m_entries[entry].proposal, proposal);
        }
    }
    // Nothing passes the card: what was skipped would come again, and what was not seen would hide above it.
    const std::vector<int> before = m_sorted;
    const std::vector<int> placeOf = positionsIn(before, entryCount());
    int first = held.empty() ? 0 : entryCount();
    int end = 0;
    for (const ProposalPtr& proposal : held) {
        first = std::min(first, placeOf[entryWithId(proposal->id)]);
        end = std::max(end, placeOf[entryWithId(proposal->id)] + 1);
    }
    sortEntries();
    const auto rest =
        std::stable_partition(m_sorted.begin(), m_sorted.end(), [&](int entry) { return placeOf[entry] < first; });
    const auto below = std::stable_partition(rest, m_sorted.end(), [&](int entry) { return placeOf[entry] < end; });
    std::copy(before.begin() + first, before.begin() + end, rest);
    // A row that came or went above the card would move it.
    std::for_each(below, m_sorted.end(),
                  [this](int entry) { m_entries[entry].matches = matchesFilter(m_entries[entry]); });
    updateRows();
    announceData();
    return rankings;
}

void QueueModel::releaseHeld(const std::vector<ProposalPtr>& stillHeld)
{
    if (m_heldBack.empty())
        return;
    const std::vector<bool> isHeld = marksOf(stillHeld);
    for (const auto& [entry, proposal] : m_heldBack) {
        if (!isHeld[entry])
            m_entries[entry].proposal = proposal;
    }
    if (std::erase_if(m_heldBack, [&](const auto& each) { return !isHeld[each.first]; }) > 0)
        announceData();
}

void QueueModel::setFigure(const Measure& measure)
{
    m_figure = measure;
    emit headerDataChanged(Qt::Horizontal, FigureColumn, FigureColumn);
    merge({});
}

std::optional<double> QueueModel::figureOf(const Proposal& proposal) const
{
    if (!m_figure.id.isEmpty()) {
        const auto found = std::ranges::find(proposal.measures, m_figure.id, &Measure::id);
        return found == proposal.measures.end() ? std::nullopt : std::optional(found->value);
    }
    return proposal.kind == ProposalKind::Disjointness && proposal.settles > 0 ? std::optional<double>(proposal.settles)
                                                                               : std::nullopt;
}

void QueueModel::setOpen(const Openness& openness)
{
    bool changed = false;
    for (const auto& [entry, open] : openness) {
        if (std::exchange(m_entries[entry].open, open) != open) {
            m_openCount += open ? 1 : -1;
            changed = true;
        }
    }
    if (changed)
        updateRows();
}

void QueueModel::setFilter(const Filter& filter)
{
    m_words = filter.text.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    m_minimumPercent = filter.minimumPercent;
    m_onlyHarmful = filter.onlyHarmful;
    m_slice = filter.slice;
    for (Entry& entry : m_entries)
        entry.matches = matchesFilter(entry);
    updateRows();
}

void QueueModel::setHarms(const std::vector<int>& entries, const QStringList& harms)
{
    bool changed = false;
    for (qsizetype i = 0; i < harms.size(); ++i) {
        Entry& entry = m_entries[entries[i]];
        changed = std::exchange(entry.harm, harms[i]) != harms[i] || changed;
        entry.matches = matchesFilter(entry);
    }
    if (!changed)
        return;
    if (m_onlyHarmful)
        updateRows();
    announceData();
    emit harmsChanged();
}

std::vector<ProposalPtr> QueueModel::proposals(const std::vector<int>& entries) const
{
    std::vector<ProposalPtr> found;
    found.reserve(entries.size());
    for (const int entry : entries)
        found.push_back(proposal(entry));
    return found;
}

std::vector<int> QueueModel::openEntries(int firstRow, std::size_t limit,
                                         const std::function<bool(int)>& isWanted) const
{
    std::vector<int> found;
    for (int step = 0; step < rowCount() && found.size() < limit; ++step) {
        if (const int entry = m_rows[(firstRow + step) % rowCount()]; isWanted(entry))
            found.push_back(entry);
    }
    for (int entry = 0; entry < entryCount() && found.size() < limit; ++entry) {
        if (m_entries[entry].open && !m_entries[entry].matches && isWanted(entry))
            found.push_back(entry);
    }
    return found;
}

std::vector<int> QueueModel::harmfulEntries() const
{
    return openEntries(0, m_entries.size(), [this](int entry) { return !m_entries[entry].harm.isEmpty(); });
}

void QueueModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    sortEntries();
    updateRows();
}

bool QueueModel::matchesFilter(const Entry& entry) const
{
    return (!m_onlyHarmful || !entry.harm.isEmpty()) && shownPercent(entry.proposal->confidence) >= m_minimumPercent &&
           m_slice.contains(entry.proposal->learner, entry.proposal->confidence, Standing::Open) &&
           std::ranges::all_of(m_words, [&](const QString& word) { return entry.foldedNames.contains(word); });
}

void QueueModel::sortEntries()
{
    m_sorted = m_ranked;
    const auto sortBy = [this](const auto& keyOf) {
        std::ranges::stable_sort(m_sorted, [&](int left, int right) {
            return m_sortOrder == Qt::AscendingOrder ? keyOf(left) < keyOf(right) : keyOf(right) < keyOf(left);
        });
    };
    if (m_sortColumn == ProposalColumn) {
        for (Entry& entry : m_entries) {
            if (entry.sortKey.empty())
                entry.sortKey = m_collation.keyOf(entry.foldedNames);
        }
        sortBy([this](int entry) -> const std::string& { return m_entries[entry].sortKey; });
    } else if (m_sortColumn > ProposalColumn) {
        // Read once: the proposals lie all over memory.
        std::vector<std::optional<double>> figures(m_entries.size());
        std::ranges::transform(m_entries, figures.begin(), [this](const Entry& entry) {
            return m_sortColumn == ConfidenceColumn ? entry.proposal->confidence : figureOf(*entry.proposal);
        });
        sortBy([&](int entry) { return figures[entry]; });
    }
}

void QueueModel::updateRows()
{
    std::vector<int> wanted;
    std::ranges::copy_if(m_sorted, std::back_inserter(wanted),
                         [this](int entry) { return m_entries[entry].open && m_entries[entry].matches; });
    emit aboutToUpdate();
    removeRowsNotIn(wanted);
    insertRowsOf(wanted);
    reorderRows(std::move(wanted));
    emit updated();
}

// Each removal or insertion costs a view time in proportion to all rows, so there is at most one of each:
// scattered rows are first gathered at the end, or are appended there and then put in their places.
void QueueModel::removeRowsNotIn(const std::vector<int>& wanted)
{
    const std::vector<int> wantedRow = positionsIn(wanted, entryCount());
    const auto leaves = [&](int entry) { return wantedRow[entry] < 0; };
    const auto count = std::ranges::count_if(m_rows, leaves);
    if (count == 0)
        return;
    auto first = std::ranges::find_if(m_rows, leaves) - m_rows.begin();
    if (!std::all_of(m_rows.begin() + first, m_rows.begin() + first + count, leaves)) {
        std::vector<int> gathered = m_rows;
        std::stable_partition(gathered.begin(), gathered.end(), std::not_fn(leaves));
        reorderRows(std::move(gathered));
        first = rowCount() - count;
    }
    beginRemoveRows({}, int(first), int(first + count - 1));
    m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + count);
    endRemoveRows();
}

void QueueModel::insertRowsOf(const std::vector<int>& wanted)
{
    const std::vector<int> shownRow = positionsIn(m_rows, entryCount());
    const auto arrives = [&](int entry) { return shownRow[entry] < 0; };
    std::vector<int> arriving;
    std::ranges::copy_if(wanted, std::back_inserter(arriving), arrives);
    if (arriving.empty())
        return;
    auto first = std::ranges::find_if(wanted, arrives) - wanted.begin();
    if (!std::equal(arriving.begin(), arriving.end(), wanted.begin() + first))
        first = rowCount();
    beginInsertRows({}, int(first), int(first + std::ssize(arriving) - 1));
    m_rows.insert(m_rows.begin() + first, arriving.begin(), arriving.end());
    endInsertRows();
}

void QueueModel::reorderRows(std::vector<int> rows)
{
    if (rows == m_rows)
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<int> newRow = positionsIn(rows, entryCount());
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before)
        after << index(newRow[m_rows[old.row()]], old.column());
    m_rows = std::move(rows);
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

std::vector<int> QueueModel::rowsByEntry() const
{
    return positionsIn(m_rows, entryCount());
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Proposal& shown = *proposal(entryAt(index.row()));
    const QString& harm = m_entries[entryAt(index.row())].harm;
    switch (index.column()) {
    case ProposalColumn:
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            const QString text = harm.isEmpty() ? shortText(shown) : shortText(shown) + '\n' + harm;
            return role == Qt::ToolTipRole ? plainToolTip(text) : text;
        }
        if (role == Qt::DecorationRole && !harm.isEmpty())
            return icon("warning", Tone::Negative);
        return role == Qt::DisplayRole ? shortText(shown) : QVariant();
    case ConfidenceColumn:
        if (role == BarDelegate::fractionRole)
            return shown.confidence;
        return role == Qt::DisplayRole ? percentText(shown.confidence) : QVariant();
    default:
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole && figureOf(shown) ? narrowText(*figureOf(shown)) : QVariant();
    }
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Proposal"), tr("Confidence"), m_figure.id.isEmpty() ? tr("Pairs") : m_figure.title}
            .value(section);
    if (role == Qt::ToolTipRole && section == FigureColumn && m_figure.id.isEmpty())
        return tr("How many pairs of classes accepting the proposal settles, as counted by the run");
    if (role == Qt::InitialSortOrderRole && section != ProposalColumn)
        return Qt::DescendingOrder;
    return {};
}

} // namespace axiomat
