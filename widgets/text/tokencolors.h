#pragma once

#include "model/owl/manchesterprinter.h"
#include "widgets/theme/theme.h"

namespace axiomat {

/// Protégé's colour for a part of Manchester syntax.
inline QColor colorOf(TokenRole role, const QPalette& palette)
{
    switch (role) {
    case TokenRole::Literal: return colorOf(Tone::Positive, palette);
    case TokenRole::RestrictionWord: return isDark(palette) ? 0xe583e5 : 0xb200b2;
    case TokenRole::LogicalWord: return isDark(palette) ? 0x3fd0d0 : 0x00b2b2;
    case TokenRole::AxiomWord: return isDark(palette) ? 0x7db1f5 : 0x0a5ea8;
    default: return palette.color(QPalette::Text);
    }
}

} // namespace axiomat
