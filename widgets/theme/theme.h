#pragma once

#include <QPalette>

namespace axiomat {

enum class Theme { Light, Dark };

/// Sets the style and palette of the whole application. Widgets hear of it as QEvent::PaletteChange.
void applyTheme(Theme theme);

enum class Tone { Positive, Negative, Caution, Accent, Muted };

/// A colour that is legible as text on the palette's backgrounds.
QColor colorOf(Tone tone, const QPalette& palette);

bool isDark(const QPalette& palette);
/// `base` moved towards `tint` by `share`, from 0 to 1.
QColor blend(const QColor& base, const QColor& tint, float share);

} // namespace axiomat
