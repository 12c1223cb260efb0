#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "tests/support/webserver.h"
#include "widgets/imports/importsbanner.h"

#include <QApplication>
#include <QDialog>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

using namespace axiomat;
using namespace axiomat::test;

namespace {

struct Lacking {
    explicit Lacking(const QByteArray& imports)
        : document(openOntology(scratch.write("main.ttl", turtle("<urn:main> owl:imports " + imports + " ."))), jobs)
    {
        QVERIFY(waitUntilIdle(jobs));
    }

    void click(const char* name) { banner.findChild<QPushButton*>(name)->click(); }
    /// Clicks, and closes the dialog that comes up with `result`, keeping what it listed.
    void answer(const char* name, QDialog::DialogCode result)
    {
        QTimer::singleShot(0, &banner, [this, result] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            listed = dialog->findChild<QListWidget*>()->item(0)->text();
            dialog->done(result);
        });
        click(name);
    }
    QStringList missingNow() const { return openOntology(document.file().path).ontology->context().missingImports; }

    Scratch scratch;
    Jobs jobs;
    Document document;
    QString picked;
    QString listed;
    ImportsBanner banner{document, [this](QWidget*) { return picked; }};
    QSignalSpy supplied{&banner, &ImportsBanner::importsSupplied};
};

} // namespace

class ImportsBannerTest : public QObject {
    Q_OBJECT

private slots:
    void locatesOnlyAnOntology()
    {
        Lacking view("<urn:a>");
        QVERIFY(view.banner.text().contains("urn:a"));
        QVERIFY(!view.banner.findChild<QPushButton*>("downloadImport"));
        view.picked = view.scratch.write("a.html", "<html></html>");
        view.click("locateImport");
        QVERIFY(waitUntilIdle(view.jobs));
        QVERIFY(view.banner.text().contains("web page"));
        QCOMPARE(view.supplied.size(), 0);

        view.picked = view.scratch.write("a.ttl", turtle(":Cat a owl:Class ."));
        view.click("locateImport");
        QTRY_COMPARE(view.supplied.size(), 1);
        QCOMPARE(view.missingNow(), QStringList());
    }

    void downloadsAfterShowingTheAddress()
    {
        const WebServer server({{"/a", WebServer::found(turtle(":Cat a owl:Class ."))}});
        Lacking view('<' + server.address("/a") + ">, <" + server.address("/b") + '>');
        view.answer("downloadImport", QDialog::Rejected);
        QVERIFY(waitUntilIdle(view.jobs));
        QCOMPARE(view.listed, server.address("/a"));
        QVERIFY(server.requests().isEmpty());

        view.answer("downloadImport", QDialog::Accepted);
        QVERIFY(waitUntilIdle(view.jobs));
        QVERIFY(view.banner.text().contains("404"));
        QCOMPARE(view.missingNow(), QStringList{server.address("/b")});
        view.click("loadImports");
        QCOMPARE(view.supplied.size(), 1);
    }

    void cancelsADownload()
    {
        const WebServer server({{"/silent", {}}});
        Lacking view('<' + server.address("/silent") + '>');
        view.answer("downloadImport", QDialog::Accepted);
        QTRY_COMPARE(server.requests().size(), 1);
        view.click("cancelImport");
        QVERIFY(waitUntilIdle(view.jobs));
        QVERIFY(view.banner.findChild<QPushButton*>("downloadImport"));
        QCOMPARE(view.supplied.size(), 0);
    }
};

QTEST_MAIN(ImportsBannerTest)
#include "importsbanner_test.moc"
