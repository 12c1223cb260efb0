#pragma once

#include "model/owl/names.h"

#include <QPalette>

namespace axiomat {

// Pieces of Qt rich text. Whatever comes from an ontology is escaped.

/// Manchester syntax in Protégé's colours, with entities as links.
QString manchesterHtml(const Names& names, const Expression& expression, const QPalette& palette);
/// The label of an entity as a link, struck through if it is deprecated.
QString entityLink(const Names& names, TermId entity, const QPalette& palette);
/// The entity that such a link leads to; noTerm for any other link.
TermId linkedEntity(const QString& href);

/// Plain text with its line breaks kept.
QString textHtml(const QString& text);
QString coloredHtml(const QString& text, const QColor& color);
/// A tooltip that shows the text as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

} // namespace axiomat
