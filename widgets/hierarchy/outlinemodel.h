#pragma once

#include "model/browsing/trees.h"
#include "widgets/document/document.h"

#include <QAbstractItemModel>
#include <map>
#include <memory>

namespace axiomat {

/// The rows of one tree. A row is a path, so an entity shows under each of its parents, and one that comes round
/// again in a cycle ends its path. Rows cost memory only once they are opened.
/// It follows the document in the background and is never reset, so views keep what is expanded and selected.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    OutlineModel(Document& document, Tree tree, bool withDeprecated, QObject* parent = nullptr);

    /// A model starts paused. It then does no work, and catches up when it is resumed.
    void setPaused(bool isPaused);
    void setWithDeprecated(bool withDeprecated);
    /// Null while nothing is inferred; the asserted rows show then.
    void setInferred(InferredHierarchyPtr hierarchy);
    void setShowsInferred(bool showsInferred);
    /// False until the first rows have been made.
    bool isFilled() const { return m_isFilled; }
    TermId entityAt(const QModelIndex& index) const;
    /// Whether a row is skos:Concept or lies under it.
    bool isAmongConcepts(const QModelIndex& index) const;
    /// The row nearest to the top; invalid if the entity has none.
    QModelIndex indexOf(TermId entity) const;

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
        std::span<const TermId> entities;
        std::size_t outline = 0; ///< the one that these come from
        std::map<int, std::unique_ptr<Siblings>> opened;
    };

    void update();
    void adopt(std::vector<EntityOutline> outlines);
    std::size_t outlineOf(const QModelIndex& index) const;
    Siblings& rowsUnder(const QModelIndex& parent) const;
    std::span<const TermId> entitiesUnder(const QModelIndex& parent) const;
    std::vector<TermId> pathOf(const QModelIndex& index) const;
    QModelIndex indexAt(const std::vector<TermId>& path) const;
    bool isUnsatisfiable(TermId entity) const;
    bool isGroup(const QModelIndex& index) const;
    QIcon iconOf(const QModelIndex& index) const;

    Document& m_document;
    bool m_withDeprecated;
    bool m_showsInferred = false;
    bool m_isPaused = true;
    bool m_isBehind = true;
    bool m_isFilled = false;
    InferredHierarchyPtr m_inferred;
    TreeOptions m_outlined; ///< what the rows were made from
    std::vector<EntityOutline> m_outlines;
    std::vector<TermId> m_firstRows;
    mutable Siblings m_top;
    JobId m_job = 0;
};

} // namespace axiomat
