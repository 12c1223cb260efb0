#pragma once

#include <QWidget>

namespace axiomat {

/// For each trait, a bar for its share among the members over one for its share among the others.
class ShareChart : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString trait;
        double members = 0;
        double others = 0;
    };

    explicit ShareChart(QWidget* parent = nullptr);

    void setRows(std::vector<Row> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 8; }

    std::vector<Row> m_rows;
};

} // namespace axiomat
