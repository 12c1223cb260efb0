#include "model/base/tr.h"

#include <QLocale>
#include <QTranslator>

namespace axiomat {

void installTranslations()
{
    // The catalogue installed last is asked first.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "axiomat", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace axiomat
