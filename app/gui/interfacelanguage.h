#pragma once

class QMenu;

namespace axiomat {

/// Makes the language that was chosen in the menu, if any, the default locale. Call before installTranslations().
void applyChosenLanguage();

/// Adds the submenu that chooses the language of the next start.
void addInterfaceLanguageMenu(QMenu& parent);

} // namespace axiomat
