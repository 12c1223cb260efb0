#include "widgets/review/evidenceview.h"

#include "model/review/lowstart.h"
#include "widgets/charts/contributionchart.h"
#include "widgets/review/labels.h"
#include "widgets/text/richtext.h"

#include <QLocale>
#include <QPainter>

namespace axiomat {
namespace {

constexpr int gap = 10;

bool isMissing(const Evidence& reason)
{
    return !reason.value && reason.contribution == 0;
}

QString weightHtml(const Evidence& reason, const QPalette& palette)
{
    if (isMissing(reason))
        return "<i>" + tonedHtml(EvidenceView::tr("missing"), Tone::Muted, palette) + "</i>";
    const QString size = QLocale().toString(std::abs(reason.contribution), 'f', 2);
    if (std::abs(reason.contribution) < 0.005)
        return tonedHtml(size, Tone::Muted, palette);
    if (isLowStart(reason))
        return tonedHtml("−" + size, Tone::Muted, palette);
    return reason.contribution > 0 ? tonedHtml("+" + size, Tone::Positive, palette)
                                   : tonedHtml("−" + size, Tone::Negative, palette);
}

QString statementHtml(const Evidence& reason, const QPalette& palette)
{
    const QString html = "<b>" + textHtml(reason.title) + "</b>&nbsp; " + textHtml(reason.statement);
    return isMissing(reason) || isLowStart(reason)
               ? QString("<span style='color:%1'>%2</span>").arg(colorOf(Tone::Muted, palette).name(), html)
               : html;
}

} // namespace

EvidenceView::EvidenceView(QWidget* parent)
    : QWidget(parent), m_chart(new ContributionChart(this)),
      m_weightWidth(fontMetrics().horizontalAdvance(tr("missing")) + gap)
{
    setObjectName("evidence");
    setAccessibleName(tr("Evidence"));
}

void EvidenceView::setEvidence(QList<Evidence> evidence)
{
    std::ranges::stable_sort(evidence, {}, [](const Evidence& reason) {
        return std::tuple(isMissing(reason), isLowStart(reason), -std::abs(reason.contribution));
    });
    m_count = int(evidence.size());
    while (std::ssize(m_rows) < evidence.size()) {
        const Row row{wrappingLabel("statement", Qt::RichText, this), wrappingLabel("weight", Qt::RichText, this)};
        row.statement->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        row.weight->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row.weight->setToolTip(tr("How far this reason moves the confidence, in log-odds"));
        m_rows.push_back(row);
    }
    QList<double> contributions;
    for (int i = 0; i < int(m_rows.size()); ++i) {
        m_rows[i].statement->setVisible(i < m_count);
        m_rows[i].weight->setVisible(i < m_count);
        if (i < m_count) {
            m_rows[i].statement->setText(statementHtml(evidence[i], palette()));
            m_rows[i].weight->setText(weightHtml(evidence[i], palette()));
            contributions << (isLowStart(evidence[i]) ? 0 : evidence[i].contribution);
        }
    }
    m_rowHeights.clear();
    m_chart->setContributions(contributions);
    placeRows();
    updateGeometry();
    update();
}

int EvidenceView::chartWidth(int width) const
{
    return std::clamp((width - 380) / 3, 96, 300);
}

int EvidenceView::statementWidth(int width) const
{
    return std::max(1, width - chartWidth(width) - m_weightWidth - gap);
}

// The chart's rows are all of one height.
int EvidenceView::rowHeight(int width) const
{
    if (m_rowHeights.contains(width))
        return m_rowHeights.value(width);
    int height = fontMetrics().height() + gap / 2;
    for (int i = 0; i < m_count; ++i)
        height = std::max(height, m_rows[i].statement->heightForWidth(statementWidth(width)));
    return m_rowHeights[width] = height + gap / 2;
}

int EvidenceView::headingHeight() const
{
    return fontMetrics().height() + gap / 2;
}

int EvidenceView::heightForWidth(int width) const
{
    return headingHeight() + m_count * rowHeight(width);
}

void EvidenceView::placeRows()
{
    const int step = rowHeight(width());
    const int chartLeft = statementWidth(width()) + gap;
    m_chart->setGeometry(chartLeft, headingHeight(), chartWidth(width()), m_count * step);
    for (int i = 0; i < m_count; ++i) {
        const int top = headingHeight() + i * step;
        m_rows[i].statement->setGeometry(0, top, statementWidth(width()), step);
        m_rows[i].weight->setGeometry(width() - m_weightWidth, top, m_weightWidth, step);
    }
}

void EvidenceView::resizeEvent(QResizeEvent*)
{
    placeRows();
}

void EvidenceView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int middle = m_chart->geometry().center().x();
    const int line = fontMetrics().height();
    painter.setPen(colorOf(Tone::Muted, palette()));
    painter.drawText(QRect(0, 0, width(), line), Qt::AlignLeft, tr("Evidence"));
    painter.setPen(colorOf(Tone::Negative, palette()));
    painter.drawText(QRect(0, 0, middle - gap, line), Qt::AlignRight, tr("against"));
    painter.setPen(colorOf(Tone::Positive, palette()));
    painter.drawText(QRect(middle + gap, 0, width(), line), Qt::AlignLeft, tr("for"));

    painter.setPen(blend(palette().base().color(), palette().text().color(), 0.1F));
    for (int i = 0; i < m_count; ++i)
        painter.drawLine(0, m_rows[i].statement->y(), width(), m_rows[i].statement->y());
}

} // namespace axiomat
