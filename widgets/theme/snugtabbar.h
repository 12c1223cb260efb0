#pragma once

#include <QTabBar>

namespace axiomat {

/// Keeps every tab in sight. Short of room, it gives up the air around the titles, and only then shortens them.
class SnugTabBar : public QTabBar {
public:
    explicit SnugTabBar(QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void initStyleOption(QStyleOptionTab* option, int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace axiomat
