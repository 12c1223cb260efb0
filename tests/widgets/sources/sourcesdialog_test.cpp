#include "widgets/sources/sourcesdialog.h"

#include "learners/taxonomy/taxonomylearner.h"
#include "tests/support/gui/reviewdesk.h"
#include "tests/support/mockwiki.h"
#include "widgets/run/runlauncher.h"

#include <QListView>

using namespace axiomat;
using namespace axiomat::test;

namespace {

void click(const QWidget& parent, const char* button)
{
    QTest::mouseClick(parent.findChild<QAbstractButton*>(button), Qt::LeftButton);
}

} // namespace

class SourcesDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_home;

private slots:
    void init()
    {
        m_home = std::make_unique<Scratch>();
        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, m_home->path({}).toUtf8());
    }

    void addsAndTestsASource()
    {
        const WebServer wiki(wikiReply);
        QWidget window;
        auto* dialog = new SourcesDialog(&window);
        dialog->open();
        QTest::keyClicks(dialog->findChild<QLineEdit*>("name"), "pantry");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("address"), wiki.address("/w/api.php"));
        click(*dialog, "test");
        QVERIFY(dialog->findChild<QLabel*>("failure")->text().contains("Contact"));
        QVERIFY(wiki.requests().isEmpty());
        QTest::keyClicks(dialog->findChild<QLineEdit*>("contact"), "desk@example.org");
        click(*dialog, "test");
        QTRY_VERIFY(dialog->findChild<QLabel*>("success")->text().contains("Pantry"));
        QCOMPARE(savedSource("pantry").text("contact"), "desk@example.org");
    }

    void learnsOnlyAfterConsent()
    {
        const WebServer wiki(wikiReply);
        saveSource(
            sourceSettings("pantry", "mediawiki",
                           {{"address", wiki.address("/w/api.php")}, {"contact", "desk@example.org"}, {"rate", 0}}));
        Desk desk(":Drink a owl:Class .");
        RunLauncher launcher(desk.document, &desk.window);
        connect(&launcher, &RunLauncher::finished, desk.page, [&](const RunResult& run) { desk.page->addRun(run); });
        const QSignalSpy failures(&launcher, &RunLauncher::failed);
        const auto start = [&] {
            launcher.ask(taxonomyLearner(), noTerm, {{"term", QStringList{"kvass"}}});
            QTest::keyClick(desk.find<QComboBox>("source"), Qt::Key_Down);
            click(desk.window, "startRun");
            QTRY_VERIFY(desk.find<QDialog>("consentDialog"));
        };
        start();
        QCOMPARE(desk.text("address"), wiki.address("/w/api.php"));
        QVERIFY(desk.text("effort").contains("5 request"));
        QCOMPARE(desk.find<QListView>("labels")->model()->index(0, 0).data(), "kvass");
        QTest::keyClick(desk.find<QDialog>("consentDialog"), Qt::Key_Return);
        QTRY_VERIFY(desk.jobs.isIdle());
        start();
        desk.jobs.cancelAll();
        QTRY_VERIFY(!desk.find<QDialog>("consentDialog"));
        QVERIFY(wiki.requests().isEmpty());
        QVERIFY(failures.isEmpty());

        start();
        click(desk.window, "send");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shows("kvass", "Drink"), 60'000);
        QVERIFY(desk.text("passages").contains("127.0.0.1 · 2020-02-03"));
    }
};

QTEST_MAIN(SourcesDialogTest)
#include "sourcesdialog_test.moc"
