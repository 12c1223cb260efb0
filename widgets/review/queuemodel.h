#pragma once

#include "learners/core/reviewfigures.h"
#include "model/base/collation.h"
#include "model/review/proposal.h"

#include <QAbstractTableModel>
#include <QHash>
#include <functional>
#include <unordered_map>

namespace axiomat {

using ProposalPtr = std::shared_ptr<const Proposal>;

/// The open proposals that pass the filter, as a table. It sorts and filters by itself, because a proxy model is too
/// slow for 100,000 rows. Rows come and go by insertion and removal, never by a reset.
/// An entry is a proposal's place among all that were ever added; it never changes.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { ProposalColumn, ConfidenceColumn, FigureColumn, ColumnCount };
    struct Filter {
        QString text; ///< every word must occur in the names of the two classes
        int minimumPercent = 0;
        bool onlyHarmful = false;
        Slice slice;
    };
    /// Entries, each with whether it is open.
    using Openness = std::vector<std::pair<int, bool>>;
    struct Ranked {
        int entry;
        ProposalPtr proposal;
    };
    /// Proposals of one run, best first.
    using Ranking = std::vector<Ranked>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Replaces the proposals with known ids in place, and appends the others as open.
    void merge(const std::vector<Proposal>& proposals);
    /// Replaces one known proposal, and moves no row.
    void revise(const Proposal& proposal);
    /// Gives the entries of each ranking their new proposals, and its order among the places that they had. The rows
    /// of `held` stay where and as they are, and no row passes them. Gives back the replaced proposals.
    std::vector<Ranking> rerank(std::vector<Ranking> rankings, const std::vector<ProposalPtr>& held);
    /// Gives those that rerank() held their new proposals, unless they are among `stillHeld`. Moves no row.
    void releaseHeld(const std::vector<ProposalPtr>& stillHeld);
    void setOpen(const Openness& openness);
    /// How names are sorted from the next merge() or sort() on.
    void setCollation(const Collation& collation);
    void setFilter(const Filter& filter);
    const Slice& slice() const { return m_slice; }
    /// The kinds of measure that a learner's proposals have, in the order of their arrival.
    QList<Measure> measuresOf(const QString& learner) const { return m_measures.value(learner); }
    /// What the last column shows: a measure or, if its id is empty, the pairs settled.
    void setFigure(const Measure& measure);
    std::optional<double> figureOf(const Proposal& proposal) const;
    /// Says in a sentence for each entry what accepting it would break; empty if nothing is known to.
    void setHarms(const std::vector<int>& entries, const QStringList& harms);

    int entryCount() const { return int(m_entries.size()); }
    int openCount() const { return m_openCount; }
    bool isOpen(int entry) const { return m_entries[entry].open; }
    /// -1 if there is none.
    int entryWithId(const QString& id) const { return m_entryById.value(id, -1); }
    int entryAt(int row) const { return m_rows[row]; }
    /// The row of each entry; -1 if it is closed or filtered out.
    std::vector<int> rowsByEntry() const;
    const ProposalPtr& proposal(int entry) const { return m_entries[entry].proposal; }
    std::vector<ProposalPtr> proposals(const std::vector<int>& entries) const;
    /// Up to `limit` that are wanted: the rows from `firstRow` down, those above, and then what the filter hides.
    std::vector<int> openEntries(int firstRow, std::size_t limit, const std::function<bool(int)>& isWanted) const;
    /// The open ones, filtered out or not.
    std::vector<int> harmfulEntries() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A negative column gives the order of the runs.
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// Around every change of the rows, which may take several removals and insertions.
    void aboutToUpdate();
    void updated();
    void revised(int entry);
    void harmsChanged();

private:
    struct Entry {
        ProposalPtr proposal;
        QString foldedNames;
        std::string sortKey; ///< of the names; empty until it is needed
        QString harm;
        bool open = true;
        bool matches = true;
    };

    void replace(int entry, const Proposal& proposal);
    void announceData();
    std::vector<bool> marksOf(const std::vector<ProposalPtr>& proposals) const;
    bool matchesFilter(const Entry& entry) const;
    void sortEntries();
    void updateRows();
    void removeRowsNotIn(const std::vector<int>& wanted);
    void insertRowsOf(const std::vector<int>& wanted);
    void reorderRows(std::vector<int> rows);

    std::vector<Entry> m_entries;
    QHash<QString, int> m_entryById;
    std::vector<int> m_ranked; ///< all entries, in the order of their learners
    std::vector<int> m_sorted; ///< all entries, as they are shown
    std::unordered_map<int, ProposalPtr> m_heldBack;
    std::vector<int> m_rows;
    Collation m_collation;
    QHash<QString, QList<Measure>> m_measures; ///< by learner
    Measure m_figure{};
    QStringList m_words;
    int m_minimumPercent = 0;
    bool m_onlyHarmful = false;
    Slice m_slice;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    int m_openCount = 0;
};

/// A whole number in full, any other to three digits.
QString measureText(double value);

/// A proposal in a few signs, for lists: "cat ≠ dog".
QString shortText(const Proposal& proposal);

} // namespace axiomat
