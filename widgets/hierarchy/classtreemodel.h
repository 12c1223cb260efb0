#pragma once

#include "widgets/document/document.h"
#include "widgets/hierarchy/classoutline.h"

#include <QAbstractItemModel>
#include <array>
#include <map>
#include <memory>

namespace axiomat {

/// The asserted or inferred classes under owl:Thing, and any SKOS concepts under skos:Concept.
/// A row is a path, so a class shows under each of its parents, and a class
/// that comes round again in a cycle ends its path. Rows cost memory only once they are opened.
/// It follows the document in the background and is never reset, so views keep what is expanded and selected.
class ClassTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    ClassTreeModel(Document& document, bool withDeprecated, QObject* parent = nullptr);

    void setWithDeprecated(bool withDeprecated);
    /// Null while nothing is inferred; the asserted rows show then.
    void setInferred(InferredHierarchyPtr hierarchy);
    void setShowsInferred(bool showsInferred);
    TermId classAt(const QModelIndex& index) const;
    /// Whether a row is skos:Concept or lies under it.
    bool isAmongConcepts(const QModelIndex& index) const;
    /// The row nearest to the top; invalid if the class has none.
    QModelIndex indexOf(TermId cls) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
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
        int topRow = 0; ///< the one that these lie under
        std::map<int, std::unique_ptr<Siblings>> opened;
    };
    /// One for each top row.
    using Outlines = std::array<ClassOutline, 2>;

    void update();
    void adopt(Outlines outlines);
    int topRowOf(const QModelIndex& index) const;
    Siblings& rowsUnder(const QModelIndex& parent) const;
    std::span<const TermId> classesUnder(const QModelIndex& parent) const;
    std::vector<TermId> pathOf(const QModelIndex& index) const;
    QModelIndex indexAt(const std::vector<TermId>& path) const;
    bool isUnsatisfiable(TermId cls) const;
    QString captionOf(TermId cls) const;

    Document& m_document;
    bool m_withDeprecated;
    bool m_showsInferred = false;
    InferredHierarchyPtr m_inferred;
    InferredHierarchyPtr m_outlined; ///< what the rows were made from; null if they are the asserted ones
    Outlines m_outlines;
    mutable Siblings m_top;
    JobId m_job = 0;
};

} // namespace axiomat
