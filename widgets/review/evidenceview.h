#pragma once

#include "model/review/proposal.h"

#include <QHash>
#include <QWidget>

class QLabel;

namespace axiomat {

class ContributionChart;

/// The reasons for and against a proposal, strongest first: each in words, beside its bar and its weight.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceView(QWidget* parent = nullptr);

    void setEvidence(QList<Evidence> evidence);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QLabel* statement;
        QLabel* weight;
    };

    int chartWidth(int width) const;
    int statementWidth(int width) const;
    int rowHeight(int width) const;
    int headingHeight() const;
    void placeRows();

    ContributionChart* m_chart;
    std::vector<Row> m_rows;              ///< kept from card to card; the first m_count are in use
    mutable QHash<int, int> m_rowHeights; ///< by width; layouts ask often, and measuring text is slow
    int m_count = 0;
    int m_weightWidth;
};

} // namespace axiomat
