#include "widgets/theme/theme.h"

#include "widgets/theme/flatstyle.h"

#include <QApplication>
#include <QToolTip>
#include <cmath>

namespace axiomat {
namespace {

QPalette paletteOf(Theme theme)
{
    const bool dark = theme == Theme::Dark;
    const QColor window(dark ? 0x2b2e33 : 0xf3f4f6);
    const QColor base(dark ? 0x1f2125 : 0xffffff);
    const QColor text(dark ? 0xe4e6ea : 0x1f2430);

    QPalette palette(dark ? QColor(0x383c43) : QColor(0xfcfcfd), window);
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
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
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
