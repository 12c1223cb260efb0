#include "model/base/tr.h"

#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace axiomat {
namespace {

QString catalogueOf(const QString& language)
{
    return QString(":/translations/axiomat_%1.qm").arg(language);
}

/// QTranslator's own search would prefer a second choice "de" to a first choice "en-GB".
QString preferredLanguage()
{
    for (const QString& tag : QLocale().uiLanguages()) {
        if (QString language = tag.section('-', 0, 0); QFile::exists(catalogueOf(language)))
            return language;
    }
    return "en";
}

void install(const QString& path)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    // The catalogue installed last is asked first.
    install(catalogueOf("en"));
    if (const QString language = preferredLanguage(); language != "en") {
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
        install(catalogueOf(language));
    }
}

} // namespace axiomat
