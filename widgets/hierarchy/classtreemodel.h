#pragma once

#include "widgets/document/document.h"
#include "widgets/hierarchy/classoutline.h"

#include <QAbstractItemModel>
#include <map>
#include <memory>

namespace axiomat {

/// The asserted hierarchy under owl:Thing. A row is a path, so a class shows under each of its parents, and a class
/// that comes round again in a cycle ends its path. Rows cost memory only once they are opened.
/// It follows the document in the background and is never reset, so views keep what is expanded and selected.
class ClassTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    ClassTreeModel(Document& document, bool withDeprecated, QObject* parent = nullptr);

    void setWithDeprecated(bool withDeprecated);
    TermId classAt(const QModelIndex& index) const;
    /// The row nearest to the top; invalid if the class has none.
    QModelIndex indexOf(TermId cls) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// The rows show the document as it is now.
    void updated();

private:
    /// A list of sibling rows. Each index points at the one that holds it.
    struct Siblings {
        QModelIndex parent;
        std::span<const TermId> classes;
        std::map<int, std::unique_ptr<Siblings>> opened;
    };

    void update();
    void adopt(ClassOutline outline);
    Siblings& rowsUnder(const QModelIndex& parent) const;
    std::span<const TermId> classesUnder(const QModelIndex& parent) const;
    std::vector<TermId> pathOf(const QModelIndex& index) const;
    QModelIndex indexAt(const std::vector<TermId>& path) const;
    QString captionOf(TermId cls) const;

    Document& m_document;
    bool m_withDeprecated;
    ClassOutline m_outline;
    mutable Siblings m_top;
    JobId m_job = 0;
};

} // namespace axiomat
