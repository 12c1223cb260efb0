#include "widgets/theme/theme.h"

#include "widgets/theme/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <cmath>

namespace axiomat {
namespace {

/// Fusion with more air. A style sheet would cut widgets off from later changes of the palette.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        switch (type) {
        case CT_ItemViewItem:
        case CT_LineEdit:
        case CT_ComboBox: return size + QSize(0, 4);
        case CT_PushButton: return size + QSize(8, 4);
        case CT_TabBarTab: return size + QSize(12, 4);
        default: return size;
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Fusion's own are bitmaps, which blur at 200% and stay dark in the dark theme.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton: return icon("close", Tone::Muted);
        case SP_TitleBarNormalButton: return icon("copy", Tone::Muted);
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion outlines these darker than the window, which does not show in the dark.
        const bool isChoice = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isChoice || !isDark(option->palette) || option->state.testFlag(State_HasFocus))
            return;
        const double radius = element == PE_IndicatorCheckBox ? 1 : option->rect.height() / 2.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }

    /// Marks the current tab, which Fusion's shading alone hardly does.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        if (element != CE_TabBarTabShape || !tab || !tab->state.testFlag(State_Selected))
            return;
        const QRect& box = tab->rect;
        const int top = tab->shape == QTabBar::RoundedSouth ? box.bottom() - 1 : box.top();
        painter->fillRect(box.left() + 1, top, box.width() - 2, 2, colorOf(Tone::Accent, tab->palette));
    }
};

QPalette paletteOf(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    const QColor window(dark ? 0x2b2e33 : 0xf3f4f6);
    const QColor base(dark ? 0x1f2125 : 0xffffff);
    const QColor text(dark ? 0xe4e6ea : 0x1f2430);

    QPalette palette(dark ? QColor(0x383c43) : QColor(0xf6f7f9), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.035F));
    palette.setColor(QPalette::Mid, blend(window, text, 0.2F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4F));
    }
    palette.setColor(QPalette::PlaceholderText, colorOf(Tone::Muted, palette));
    palette.setColor(QPalette::Highlight, QColor(0x2f6bc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colorOf(Tone::Accent, palette));
    palette.setColor(QPalette::LinkVisited, colorOf(Tone::Accent, palette));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (!dynamic_cast<RoomyStyle*>(QApplication::style()))
        QApplication::setStyle(new RoomyStyle);
    const QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor colorOf(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Positive: return {QRgb(dark ? 0x5cc489 : 0x1b7f4b)};
    case Tone::Negative: return {QRgb(dark ? 0xf2837b : 0xc0392f)};
    case Tone::Caution: return {QRgb(dark ? 0xe5b454 : 0x9a6400)};
    case Tone::Accent: return {QRgb(dark ? 0x7db1f5 : 0x2460b9)};
    case Tone::Muted: break;
    }
    return {QRgb(dark ? 0x9ca3af : 0x646c7a)};
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor blend(const QColor& base, const QColor& tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share), std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

} // namespace axiomat
