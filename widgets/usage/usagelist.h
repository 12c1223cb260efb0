#pragma once

#include "widgets/usage/usagemodel.h"

#include <QTreeView>

namespace axiomat {

/// Usages in Protégé's colours. A click on a name goes to it, Enter to the first other entity of the row, and the
/// context menu to any.
class UsageList : public QTreeView {
    Q_OBJECT

public:
    explicit UsageList(UsageModel& usages, QWidget* parent = nullptr);

signals:
    void entityActivated(axiomat::TermId entity);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Run {
        Token token;
        QFont font;
        QRect place;
    };

    /// Those of a row that are in view.
    std::vector<Run> runsOf(const QModelIndex& index) const;
    TermId linkAt(const QPoint& position) const;
    bool isLink(const Token& token) const { return token.entity != noTerm && token.entity != m_usages.entity(); }

    UsageModel& m_usages;
};

} // namespace axiomat
