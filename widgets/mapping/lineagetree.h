#pragma once

#include "model/owl/names.h"

#include <QTreeWidget>

namespace axiomat {

/// The hierarchy of classes or properties around one of them. On each level, the way down to it comes first, so that
/// its ancestors stand directly above it. Other rows get their children when they are opened.
class LineageTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit LineageTree(const QString& objectName, QWidget* parent = nullptr);

    /// Null empties it.
    void present(OntologyPtr ontology, const QStringList& languages, TermId entity);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<TermId> neighboursOf(TermId entity, bool upwards) const;
    std::vector<TermId> pathTo(TermId entity) const;
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, TermId entity);
    void addChildren(QTreeWidgetItem* row, TermId except);
    void scrollToEntity();
    /// Scrolls away the indentation that all rows in sight share.
    void trimIndentation();

    OntologyPtr m_ontology;
    QStringList m_languages;
    Construct m_kind = Construct::Class;
    QTreeWidgetItem* m_entityRow = nullptr;
};

} // namespace axiomat
