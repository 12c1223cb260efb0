#pragma once

#include "model/owl/construct.h"
#include "widgets/theme/theme.h"

#include <QIcon>

namespace axiomat {

/// The line drawing resources/icons/NAME.svg, in the colour that text has when it is painted.
QIcon icon(const QString& name);
/// The same in a tone of the current palette.
QIcon icon(const QString& name, Tone tone);

/// Protégé's shape and colour for a kind of entity; any other construct gives the mark of an ontology.
QIcon entityIcon(Construct kind, bool defined = false);

} // namespace axiomat
