#include "widgets/dashboard/cards.h"

#include "widgets/charts/bardelegate.h"
#include "widgets/review/labels.h"
#include "widgets/review/rowtable.h"

#include <QPainter>
#include <QVBoxLayout>

namespace axiomat {
namespace {

constexpr int padding = 14;
constexpr double countScale = 1.9;

void drawCard(QPainter& painter, const QWidget& card, bool isMarked)
{
    const QPalette& palette = card.palette();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(palette.base());
    painter.setPen(isMarked ? QPen(colorOf(Tone::Accent, palette), 2)
                            : QPen(blend(palette.window().color(), palette.text().color(), 0.12F), 1));
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(card.rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
}

} // namespace

CountTile::CountTile(Standing standing, QWidget* parent) : QAbstractButton(parent), m_standing(standing)
{
    setText(nameOf(standing));
    setToolTip(standing == Standing::Open ? tr("Show the queue") : tr("List these decisions"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CountTile::setTally(const Tally& tally)
{
    m_tally = tally;
    setAccessibleName(tr("%1: %2").arg(text(), QLocale().toString(tally[m_standing])));
    update();
}

QSize CountTile::sizeHint() const
{
    return {0, int(fontMetrics().height() * (1 + countScale)) + 20};
}

void CountTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawCard(painter, *this, hasFocus() || underMouse());
    const int line = fontMetrics().height();
    const QRect inside = rect().adjusted(padding, 10, -padding, -8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(m_standing, palette()));
    painter.drawRoundedRect(QRectF(inside.left(), inside.top() + (line - 12) / 2.0, 12, 12), 3, 3);
    painter.setPen(palette().text().color());
    painter.drawText(inside.adjusted(19, 0, 0, 0), Qt::AlignTop, text());

    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * countScale);
    large.setWeight(QFont::DemiBold);
    const QString count = QLocale().toString(m_tally[m_standing]);
    const QPoint baseline(inside.left(), inside.bottom() - QFontMetrics(large).descent());
    painter.setFont(large);
    painter.drawText(baseline, count);
    painter.setFont(font());
    painter.setPen(colorOf(Tone::Muted, palette()));
    painter.drawText(baseline + QPoint(QFontMetrics(large).horizontalAdvance(count) + 8, 0),
                     percentText(double(m_tally[m_standing]) / std::max(1, m_tally.total())));
}

void CountTile::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

ChartCard::ChartCard(const QString& objectName, const QString& title, const QString& caption,
                     Qt::Orientation orientation)
    : m_chart(new BarChart(orientation))
{
    m_chart->setObjectName(objectName);
    m_chart->setAccessibleName(title);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(padding, padding - 2, padding, padding - 4);
    layout->setSpacing(2);
    const auto addLine = [&](const QString& name, const QString& text) {
        QLabel* label = wrappingLabel(name, Qt::PlainText);
        label->setWordWrap(false);
        label->setText(text);
        layout->addWidget(label);
        return label;
    };
    emphasise(*addLine({}, title), 1.1);
    QLabel* readout = addLine(objectName + "Caption", caption);
    layout->addSpacing(6);
    layout->addWidget(m_chart, 1);

    connect(m_chart, &BarChart::pointedAt, readout, [readout, caption](const QString& description) {
        readout->setText(description.isEmpty() ? caption : description);
        readout->setForegroundRole(description.isEmpty() ? QPalette::PlaceholderText : QPalette::Link);
    });
    connect(m_chart, &BarChart::chosen, this, [this](int bar, int part) { emit chosen(Slice(m_slices[bar][part])); });
}

void ChartCard::setChart(FigureChart chart)
{
    m_slices = std::move(chart.slices);
    m_chart->setContent(std::move(chart.content));
}

void ChartCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawCard(painter, *this, false);
}

} // namespace axiomat
