#pragma once

#include <QCoreApplication>

namespace axiomat {

/// The translation context of code that is no QObject: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(axiomat::Tr)
};

/// Loads the catalogue for the user's language, and the English plurals under it. Call once, in main().
void installTranslations();

} // namespace axiomat
