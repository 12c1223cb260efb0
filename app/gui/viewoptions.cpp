#include "app/gui/viewoptions.h"

#include "app/gui/interfacelanguage.h"
#include "model/owl/names.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QSettings>

namespace axiomat {
namespace {

constexpr auto languageKey = "view/labelLanguage";

/// A checkable action that keeps its state in the settings.
QAction* makeSwitch(const QString& name, const QString& caption, QObject* parent, bool isOnAtFirst = false)
{
    const QString key = "view/" + name;
    auto* action = new QAction(caption, parent);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, isOnAtFirst).toBool());
    QObject::connect(action, &QAction::toggled, action, [key](bool on) { QSettings().setValue(key, on); });
    return action;
}

QString languageCaption(QString tag)
{
    if (tag.isEmpty())
        return ViewOptions::tr("As the Interface");
    if (tag == Names::shortIris)
        return ViewOptions::tr("Short IRI");
    const QLocale::Language language = QLocale::codeToLanguage(tag.section('-', 0, 0));
    tag.replace('&', "&&");
    return language == QLocale::AnyLanguage ? tag : QString("%1 (%2)").arg(QLocale::languageToString(language), tag);
}

} // namespace

ViewOptions::ViewOptions(QObject* parent)
    : QObject(parent), m_language(QSettings().value(languageKey).toString()),
      m_inferred(makeSwitch("showInferred", tr("&Inferred Hierarchy"), this)),
      m_deprecated(makeSwitch("showDeprecated", tr("Sho&w Deprecated Entities"), this)),
      // Until a theme is applied, the palette is the desktop's.
      m_dark(makeSwitch("darkTheme", tr("Dar&k Theme"), this, isDark(QGuiApplication::palette())))
{
    const auto followTheme = [this] { applyTheme(m_dark->isChecked() ? Theme::Dark : Theme::Light); };
    followTheme();
    connect(m_dark, &QAction::toggled, this, followTheme);
    m_inferred->setShortcut(tr("Ctrl+I"));
    connect(m_inferred, &QAction::toggled, this, &ViewOptions::changed);
    connect(m_deprecated, &QAction::toggled, this, &ViewOptions::changed);
}

void ViewOptions::addTo(QMenu& menu)
{
    QMenu* languageMenu = menu.addMenu(tr("&Label Language"));
    languageMenu->setObjectName("languageMenu");
    connect(languageMenu, &QMenu::aboutToShow, this, [this, languageMenu] { fillLanguageMenu(*languageMenu); });
    menu.addActions({m_inferred, m_deprecated, m_dark});
    addInterfaceLanguageMenu(menu);
}

void ViewOptions::offerLanguages(const QStringList& tags)
{
    m_offered = tags;
}

QStringList ViewOptions::languages() const
{
    return (m_language.isEmpty() ? QStringList() : QStringList{m_language}) + QLocale().uiLanguages();
}

bool ViewOptions::withDeprecated() const
{
    return m_deprecated->isChecked();
}

bool ViewOptions::showsInferred() const
{
    return m_inferred->isChecked();
}

void ViewOptions::setShowsInferred(bool showsInferred)
{
    m_inferred->setChecked(showsInferred);
}

void ViewOptions::fillLanguageMenu(QMenu& menu)
{
    delete menu.findChild<QActionGroup*>();
    auto* group = new QActionGroup(&menu);
    QStringList tags = QStringList{QString()} + m_offered + QStringList{m_language, Names::shortIris};
    tags.removeDuplicates();
    for (const QString& tag : tags) {
        QAction* entry = group->addAction(languageCaption(tag));
        entry->setCheckable(true);
        entry->setChecked(tag == m_language);
        connect(entry, &QAction::triggered, this, [this, tag] {
            m_language = tag;
            QSettings().setValue(languageKey, tag);
            emit changed();
        });
    }
    menu.addActions(group->actions());
}

} // namespace axiomat
