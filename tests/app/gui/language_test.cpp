#include "app/gui/interfacelanguage.h"
#include "model/base/tr.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QTranslator>

using namespace axiomat;
using namespace axiomat::test;

namespace {

Outcome cliIn(const QByteArray& languages, const QStringList& arguments)
{
    qputenv("LC_ALL", languages.split(':').front() + ".UTF-8");
    qputenv("LANGUAGE", languages);
    return cli(arguments);
}

} // namespace

class LanguageTest : public WindowFixture {
    Q_OBJECT

    void restart()
    {
        m_window.reset();
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::c());
        applyChosenLanguage();
        installTranslations();
        showWindow();
    }

    void choose(int entry) { part<QMenu>("interfaceLanguageMenu")->actions().at(entry)->trigger(); }

private slots:
    void init() { startAfresh(); }

    void cleanup() { m_window.reset(); }

    void theChosenLanguageHoldsFromTheNextStart()
    {
        restart();
        choose(1);
        QVERIFY(part<QMessageBox>()->text().contains("next start"));
        restart();
        QCOMPARE(part<QAction>("save")->text(), "&Speichern");
        QCOMPARE(part<QAction>("save")->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_S));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QCOMPARE(Tr::tr("Loaded %Ln document(s).", nullptr, 1), "1 Dokument geladen.");
        QCOMPARE(Tr::tr("Loaded %Ln document(s).", nullptr, 1200), "1.200 Dokumente geladen.");
        choose(0);
        restart();
        QCOMPARE(Tr::tr("Loaded %Ln document(s).", nullptr, 1), "Loaded 1 document.");
    }

    void theCommandLineTakesTheFirstLanguageThatItHas()
    {
        QVERIFY(cliIn("de_AT", {"info"}).errors.contains("FILE ist erforderlich."));
        QVERIFY(cliIn("fr_CH:de", {"info"}).errors.contains("FILE ist erforderlich."));
        QVERIFY(!cliIn("de_DE", {"info", "--help"}).output.contains("Options"));
        QVERIFY(cliIn("en_GB:de", {"info"}).errors.contains("FILE is required."));
    }

    void numbersForProgramsStayTheSame()
    {
        const QString file = m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class . :Stone a owl:Class ."));
        const QString pairs = m_scratch->write("pairs.tsv", "class1\tclass2\nCat\tStone\n");
        const QStringList score{"score", "disjointness", file, "--pairs", pairs};
        QVERIFY(cliIn("de_DE", score).output.contains("\t0."));
        QCOMPARE(cliIn("de_DE", score).output, cliIn("en_US", score).output);

        const QStringList learn{"learn", "disjointness", file, "--min-confidence", "0.01"};
        const QJsonValue german = cliIn("de_DE", learn).json()["proposals"][0];
        const QJsonValue english = cliIn("en_US", learn).json()["proposals"][0];
        QVERIFY(german["confidence"].toDouble() > 0);
        QCOMPARE(german["confidence"], english["confidence"]);
        QCOMPARE(german["id"], english["id"]);
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
