#include "widgets/banner/banner.h"

#include "widgets/text/richtext.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace axiomat {
namespace {

constexpr int longestSummary = 400;

} // namespace

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_symbol(new QWidget), m_label(new QLabel), m_details(new QPlainTextEdit),
      m_detailsButton(new QPushButton(tr("Show All"))), m_remedies(new QHBoxLayout)
{
    m_symbol->setFixedSize(18, 18);
    m_label->setTextFormat(Qt::RichText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(100);
    m_details->setReadOnly(true);
    m_details->setAccessibleName(tr("Details"));
    m_details->setFixedHeight(8 * fontMetrics().lineSpacing());
    m_detailsButton->setCheckable(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());

    auto* row = new QHBoxLayout;
    row->addWidget(m_symbol);
    row->addWidget(m_label, 1);
    row->addWidget(m_detailsButton);
    row->addLayout(m_remedies);
    row->addWidget(dismiss);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addLayout(row);
    layout->addWidget(m_details);

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_detailsButton, &QPushButton::toggled, m_details, &QWidget::setVisible);
    hide();
}

void Banner::tell(Tone tone, const QString& message, const std::vector<Diagnostic>& details)
{
    QStringList lines;
    for (const Diagnostic& detail : details)
        lines.append(detail.text());
    const QString first = lines.value(0);
    m_tone = tone;
    m_message = message;
    m_label->setText(lines.isEmpty() ? plainToolTip(message)
                                     : "<b>" + textHtml(message) + "</b><br>" + textHtml(first.left(longestSummary)));
    m_details->setPlainText(lines.join('\n'));
    m_details->hide();
    m_detailsButton->setChecked(false);
    m_detailsButton->setVisible(lines.size() > 1 || first.size() > longestSummary);
    // Later, since a button's own click may be replacing the message.
    while (const std::unique_ptr<QLayoutItem> item{m_remedies->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
    }
    show();
    update();
}

void Banner::offer(const QString& caption, std::function<void()> remedy, const QString& name)
{
    auto* button = new QPushButton(caption);
    button->setObjectName(name);
    m_remedies->addWidget(button);
    connect(button, &QPushButton::clicked, this, std::move(remedy));
}

QString Banner::text() const
{
    return isHidden() ? QString() : m_message + '\n' + m_details->toPlainText();
}

void Banner::paintEvent(QPaintEvent*)
{
    const QColor color = colorOf(m_tone, palette());
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().color(QPalette::Base), color, 0.13F));
    painter.fillRect(0, 0, 4, height(), color);
    icon(isAlarming() ? "warning" : "info", m_tone).paint(&painter, m_symbol->geometry());
}

} // namespace axiomat
