#include "widgets/usage/usagemodel.h"

#include "widgets/text/richtext.h"

#include <QFont>
#include <QLocale>

namespace axiomat {
namespace {

/// Some literals hold whole documents.
constexpr qsizetype longestText = 1000;

} // namespace

Usages UsageModel::replace(Usages usages)
{
    beginResetModel();
    std::swap(m_usages, usages);
    m_tokens.clear();
    endResetModel();
    return usages;
}

int UsageModel::axiomCount() const
{
    std::size_t count = 0;
    for (const UsageGroup& each : m_usages.groups)
        count += each.axioms.size();
    return int(count);
}

std::span<const Token> UsageModel::tokensAt(const QModelIndex& index) const
{
    const Axiom* axiom = axiomAt(index);
    if (!axiom)
        return {};
    if (!m_tokens.contains(axiom)) {
        const Ontology& ontology = *m_usages.ontology;
        std::vector<Token> tokens = usageTokens(Names(ontology, m_usages.languages), *axiom, m_usages.entity);
        for (Token& token : tokens) {
            token.text = token.text.left(longestText).replace('\n', ' ');
            if (!ontology.terms().isIri(token.entity))
                token.entity = noTerm;
        }
        m_tokens.insert(axiom, new std::vector(std::move(tokens)));
    }
    return *m_tokens[axiom];
}

// The id of an index is 0 for a group, and for an axiom one more than its group's row.
QModelIndex UsageModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row() + 1)) : QModelIndex();
}

QModelIndex UsageModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()) - 1, 0, quintptr{0});
}

int UsageModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_usages.groups.size());
    return axiomAt(parent) ? 0 : int(group(parent.row()).axioms.size());
}

int UsageModel::columnCount(const QModelIndex&) const
{
    return 1;
}

QVariant UsageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (const Axiom* axiom = axiomAt(index)) {
        if (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
            return {};
        const QString text = usageText(Names(*m_usages.ontology, m_usages.languages), *axiom, m_usages.entity);
        return role == Qt::ToolTipRole ? plainToolTip(text.left(longestText)) : text;
    }
    if (role == Qt::FontRole) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return role == Qt::DisplayRole ? tr("%1 (%2)").arg(group(index.row()).title(), QLocale().toString(rowCount(index)))
                                   : QVariant();
}

const Axiom* UsageModel::axiomAt(const QModelIndex& index) const
{
    return index.internalId() == 0 ? nullptr : &m_usages.groups[index.internalId() - 1].axioms[index.row()];
}

} // namespace axiomat
