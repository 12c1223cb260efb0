#include "app/gui/interfacelanguage.h"

#include "model/base/tr.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace axiomat {
namespace {

constexpr auto interfaceLanguageKey = "view/interfaceLanguage";

/// Empty to follow the system.
QString chosenLanguage()
{
    return QSettings().value(interfaceLanguageKey).toString();
}

void choose(const QString& language, QWidget* window)
{
    if (language == chosenLanguage())
        return;
    QSettings().setValue(interfaceLanguageKey, language);
    auto* box = new QMessageBox(QMessageBox::Information, Tr::tr("Interface Language"),
                                Tr::tr("The language changes when you next start Axiomat."), QMessageBox::Ok, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void applyChosenLanguage()
{
    if (const QString language = chosenLanguage(); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
}

void addInterfaceLanguageMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(Tr::tr("I&nterface Language"));
    menu->setObjectName("interfaceLanguageMenu");
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& language, const QString& caption) {
        QAction* entry = group->addAction(caption);
        entry->setCheckable(true);
        entry->setChecked(language == chosenLanguage());
        QObject::connect(entry, &QAction::triggered, menu,
                         [language, window = parent.parentWidget()] { choose(language, window); });
    };
    offer({}, Tr::tr("System Language"));
    // Each goes by its own name, so that it can be found from any other.
    offer("de", "Deutsch");
    offer("en", "English");
    menu->addActions(group->actions());
}

} // namespace axiomat
