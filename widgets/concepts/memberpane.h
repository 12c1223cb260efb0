#pragma once

#include "widgets/concepts/portrait.h"

class QTabBar;

namespace axiomat {

class RowTable;

/// A concept's members or its near misses, beside the chart of what sets the members apart.
class MemberPane : public QWidget {
    Q_OBJECT

public:
    explicit MemberPane(QWidget* parent = nullptr);

    void present(const ConceptPortrait& portrait);
    /// L and I; false for any other key.
    bool pressKey(int key);

signals:
    void droppedChanged(const QStringList& iris);
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MemberModel* m_members;
    MemberModel* m_misses;
    QTabBar* m_tabs;
    RowTable* m_memberTable;
    RowTable* m_missTable;
    ShareChart* m_chart;
};

} // namespace axiomat
