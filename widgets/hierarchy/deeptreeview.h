#pragma once

#include <QTreeView>

namespace axiomat {

/// A one-column tree for hierarchies deeper than it is wide: it scrolls sideways instead of cutting names short.
class DeepTreeView : public QTreeView {
    Q_OBJECT

public:
    explicit DeepTreeView(QWidget* parent = nullptr);

    /// Moves sideways only as far as the row's name needs.
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

private:
    void fitColumn();
};

} // namespace axiomat
