#include "widgets/matrix/cellselection.h"

#include "widgets/charts/bardelegate.h"

#include <QRect>
#include <QSet>

namespace axiomat {

SiblingMatrix CellSelection::setMatrix(SiblingMatrix matrix)
{
    std::swap(m_matrix, matrix);
    if (m_matrix.siblings != matrix.siblings) {
        m_marked.assign(m_matrix.cells.size(), false);
        m_current = m_anchor = 0;
        m_isMarkEmpty = false;
        moveToOpen();
    }
    for (std::size_t cell = 0; cell < m_marked.size(); ++cell)
        m_marked[cell] = m_marked[cell] && m_matrix.cells[cell].isDecidable();
    emit changed();
    return matrix;
}

void CellSelection::setDecided(const std::vector<ProposalPtr>& proposals, PairState state)
{
    QSet<QString> ids;
    for (const ProposalPtr& proposal : proposals)
        ids << proposal->id;
    for (Cell& cell : m_matrix.cells) {
        if (ids.contains(cell.proposal->id))
            cell.state = state;
    }
    moveToOpen();
    clearMarks();
}

void CellSelection::moveToOpen()
{
    const int count = int(m_matrix.cells.size());
    for (int step = 0; step < count; ++step) {
        if (const int cell = (m_current + step) % count; m_matrix.cells[cell].state == PairState::Open) {
            m_current = m_anchor = cell;
            return;
        }
    }
}

std::vector<ProposalPtr> CellSelection::chosen() const
{
    std::vector<ProposalPtr> proposals;
    for (std::size_t cell = 0; cell < m_marked.size(); ++cell) {
        if (m_marked[cell])
            proposals.push_back(m_matrix.cells[cell].proposal);
    }
    if (const Cell* cell = current(); !usesMarks() && cell && cell->isDecidable())
        proposals.push_back(cell->proposal);
    return proposals;
}

void CellSelection::moveTo(int cell)
{
    m_current = m_anchor = cell;
    m_isMarkEmpty = false;
    emit changed();
}

bool CellSelection::moveToProposal(const QString& id)
{
    const auto found = std::ranges::find(m_matrix.cells, id, [](const Cell& cell) { return cell.proposal->id; });
    if (found != m_matrix.cells.end())
        moveTo(int(found - m_matrix.cells.begin()));
    return found != m_matrix.cells.end();
}

void CellSelection::extendTo(int cell)
{
    m_current = cell;
    const auto placeOf = [](const Cell& each) { return QPoint(each.column, each.row); };
    const QRect span = QRect::span(placeOf(m_matrix.cells[m_anchor]), placeOf(m_matrix.cells[cell]));
    markOpen([&](const Cell& each) { return span.contains(placeOf(each)); });
}

void CellSelection::toggleCurrent()
{
    if (const Cell* cell = current(); cell && cell->isDecidable()) {
        m_marked[m_current].flip();
        m_isMarkEmpty = false;
        emit changed();
    }
}

void CellSelection::markSibling(int sibling, bool adds)
{
    markOpen([&](const Cell& cell) { return cell.row == sibling || m_matrix.siblingOfColumn(cell.column) == sibling; },
             adds);
}

void CellSelection::markFrom(int percent)
{
    markOpen([&](const Cell& cell) { return shownPercent(cell.proposal->confidence) >= percent; });
}

void CellSelection::clearMarks()
{
    m_marked.assign(m_marked.size(), false);
    m_isMarkEmpty = false;
    emit changed();
}

void CellSelection::markOpen(const std::function<bool(const Cell&)>& isWanted, bool adds)
{
    for (std::size_t place = 0; place < m_marked.size(); ++place) {
        const Cell& cell = m_matrix.cells[place];
        m_marked[place] = (adds && m_marked[place]) || (cell.state == PairState::Open && isWanted(cell));
    }
    m_isMarkEmpty = std::ranges::count(m_marked, true) == 0;
    emit changed();
}

} // namespace axiomat
