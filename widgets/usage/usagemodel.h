#pragma once

#include "model/browsing/usages.h"

#include <QAbstractItemModel>
#include <QCache>

namespace axiomat {

/// What was found for an entity, with the snapshot that it was found in.
struct Usages {
    OntologyPtr ontology;
    QStringList languages;
    TermId entity = noTerm;
    std::vector<UsageGroup> groups;
};

/// The groups of usages, each above its axioms. An axiom is put into words only when it is shown.
class UsageModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Gives back what it held before.
    Usages replace(Usages usages);
    TermId entity() const { return m_usages.entity; }
    int axiomCount() const;
    const UsageGroup& group(int row) const { return m_usages.groups[row]; }
    /// Empty for a group's row. Only entities that can be visited keep their term. Valid until the next call.
    std::span<const Token> tokensAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Axiom* axiomAt(const QModelIndex& index) const;

    Usages m_usages;
    mutable QCache<const Axiom*, std::vector<Token>> m_tokens{200};
};

} // namespace axiomat
