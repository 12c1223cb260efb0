#pragma once

#include "widgets/document/document.h"

#include <QAbstractListModel>

namespace axiomat {

/// Conclusions as a list, each named only when it comes into view.
class ConclusionsModel : public QAbstractListModel {
    Q_OBJECT

public:
    ConclusionsModel(const Document& document, QObject* parent);

    /// The last `derivedCount` follow from the others, and are marked so.
    void setConclusions(std::vector<Axiom> conclusions, std::size_t derivedCount);
    const Axiom& at(int row) const { return m_conclusions[row]; }
    /// Invalid if it is not listed.
    QModelIndex indexOf(const Axiom& conclusion) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document& m_document;
    std::vector<Axiom> m_conclusions;
    std::size_t m_derivedCount = 0;
};

} // namespace axiomat
