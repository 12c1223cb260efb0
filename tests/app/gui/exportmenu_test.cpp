#include "app/gui/workspace.h"
#include "learners/core/example.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/banner/banner.h"
#include "widgets/review/reviewpage.h"

#include <QTest>
#include <QtWidgets>

using namespace axiomat;
using namespace axiomat::test;

class ExportMenuTest : public WindowFixture {
    Q_OBJECT

    /// By the mnemonics below the File menu.
    void choose(const QString& letters)
    {
        QTest::keyClick(m_window->menuBar(), Qt::Key_F, Qt::AltModifier);
        for (const QChar letter : letters) {
            QVERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), letter.toLatin1());
        }
        settle();
    }

    void submit(const QString& fieldName, const QString& path)
    {
        auto* field = part<QLineEdit>(fieldName);
        QVERIFY(field);
        field->clear();
        QTest::keyClicks(field, path);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    QByteArray exported(const QString& letter, const QString& name)
    {
        choose('x' + letter);
        submit("fileNameEdit", m_scratch->path(name));
        return readFile(m_scratch->path(name));
    }

    QString told() const
    {
        QString text;
        for (const Banner* banner : m_window->findChildren<Banner*>())
            text += banner->text();
        return text;
    }

private slots:
    void takesVerdictsBackAndHandsThemOn()
    {
        startAfresh();
        QSettings().setValue("reviewer", "annotator-1");
        const QString file = m_scratch->write("kitchen.ttl", exampleOntology());
        QCOMPARE(cli({"learn", "disjointness", file, "--limit", "5", "-o", m_scratch->path("run.json")}).status, 0);
        showWindow();
        open(file);
        choose("xm");
        QVERIFY(told().contains("No axiom has been accepted"));
        part<Workspace>()->openRunFile(m_scratch->path("run.json"));
        settle();

        QList<QByteArray> lines = exported("q", "queue.csv").split('\n');
        QCOMPARE(lines.size(), 7);
        lines[1].replace(",,,", ",perhaps,,");
        choose("i");
        submit("table", m_scratch->write("filled.csv", lines.join('\n')));
        QVERIFY(part<QLabel>("formError")->text().contains("perhaps"));
        lines[1].replace("perhaps,", "yes,Never both");
        lines[2].replace(",,,", ",?,,");
        m_scratch->write("filled.csv", lines.join('\n'));
        for (QPushButton* button : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
            if (button->isDefault())
                QTest::mouseClick(button, Qt::LeftButton);
        }
        settle();
        QVERIFY2(told().contains("1 accepted, 0 rejected, 1 unsure"), qPrintable(told()));
        QVERIFY(part<ReviewPage>()->openCount() <= 3);

        QVERIFY(exported("m", "accepted.ttl").contains("disjointWith"));
        QVERIFY(exported("t", "template.tsv").contains("DC %"));
        QVERIFY(exported("r", "report.html").contains("Never both"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document().isModified());
        QCOMPARE(part<ReviewPage>()->openCount(), 5);
    }
};

QTEST_MAIN(ExportMenuTest)
#include "exportmenu_test.moc"
