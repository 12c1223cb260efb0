#include "widgets/explanation/conclusionsmodel.h"

#include "model/owl/rendering.h"
#include "model/reasoning/explanation.h"
#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <algorithm>

namespace axiomat {
namespace {

/// A fault goes by the name of the class or individual that has it.
QString captionOf(const Names& names, const Axiom& conclusion)
{
    if (conclusion.is(Construct::ClassAssertion))
        return names.label(conclusion[1].term);
    if (conclusion[1].term == "owl:Nothing"_term)
        return names.label(conclusion[0].term);
    return manchesterText(names, conclusion);
}

} // namespace

ConclusionsModel::ConclusionsModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document)
{
}

void ConclusionsModel::setConclusions(std::vector<Axiom> conclusions, std::size_t derivedCount)
{
    beginResetModel();
    m_conclusions = std::move(conclusions);
    m_derivedCount = derivedCount;
    endResetModel();
}

QModelIndex ConclusionsModel::indexOf(const Axiom& conclusion) const
{
    return index(static_cast<int>(std::ranges::find(m_conclusions, conclusion) - m_conclusions.begin()));
}

int ConclusionsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_conclusions.size());
}

QVariant ConclusionsModel::data(const QModelIndex& index, int role) const
{
    const Axiom& conclusion = at(index.row());
    const bool isDerived = index.row() + m_derivedCount >= m_conclusions.size();
    switch (role) {
    case Qt::DisplayRole: {
        const QString caption = captionOf(m_document.names(), conclusion).simplified();
        return isDerived ? tr("%1 (derived)").arg(caption) : caption;
    }
    case Qt::DecorationRole:
        return icon(conclusion.is(Construct::ClassAssertion) ? "individual" : "class",
                    isDerived ? Tone::Muted : Tone::Negative);
    case Qt::ToolTipRole: return plainToolTip(faultSentence(m_document.names(), conclusion));
    default: return {};
    }
}

} // namespace axiomat
