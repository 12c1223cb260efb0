#include "widgets/keyphrases/keyphrasepane.h"

#include "model/owl/hierarchy.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/waiting.h"
#include "widgets/keyphrases/phrasesmodel.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace axiomat;
using namespace axiomat::test;

class KeyPhrasePaneTest : public QObject {
    Q_OBJECT

private slots:
    void picksClassesAsOneUndoStep()
    {
        const Scratch scratch;
        qputenv("XDG_CACHE_HOME", scratch.path("cache").toUtf8());
        Jobs jobs;
        Document document(openOntology(scratch.write("zoo.ttl", turtle(":SeaAnimal a owl:Class ."))), jobs);
        KeyPhrasePane pane(document);
        const QAbstractItemModelTester tester(pane.findChild<PhrasesModel*>());
        pane.setCorpus(Corpus::open({scratch.write(
            "sea.txt", "The sea otters are <b>rare</b>. Most sea urchins are spiny. They are all sea animals.")}));
        pane.resize(700, 700);
        pane.show();
        QVERIFY(QTest::qWaitForWindowActive(&pane));
        QVERIFY(waitUntilIdle(jobs));

        auto* table = pane.findChild<QTableView*>("phraseList");
        auto* add = pane.findChild<QPushButton*>("addAsClasses");
        auto* parent = pane.findChild<QLineEdit*>("phraseParent");
        const auto cell = [&](const QString& phrase, int column = 0) {
            const QAbstractItemModel& model = *table->model();
            return model.match(model.index(0, 0), Qt::DisplayRole, phrase, 1, Qt::MatchExactly)
                .value(0)
                .siblingAtColumn(column);
        };
        const auto click = [&](const QString& phrase, Qt::KeyboardModifiers modifiers = {}) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers, table->visualRect(cell(phrase)).center());
        };
        QTest::keyClicks(pane.findChild<QLineEdit*>("phraseFilter"), "sea");
        QVERIFY(!cell("otters").isValid());
        QCOMPARE(cell("sea animals", PhrasesModel::ClassColumn).data().toString(), "SeaAnimal");
        click("sea animals");
        QVERIFY(!add->isEnabled());
        click("sea otters");
        QVERIFY(pane.findChild<QTextBrowser*>("phraseSample")->toPlainText().contains("otters are <b>rare</b>"));
        click("sea urchins", Qt::ControlModifier);

        parent->setText("Whale");
        QTest::mouseClick(add, Qt::LeftButton);
        QVERIFY(waitUntilIdle(jobs));
        QVERIFY(pane.findChild<QLabel*>("phrasesError")->text().contains("Whale"));
        QVERIFY(!document.isModified());

        parent->setText("SeaAnimal");
        table->setFocus();
        QTest::keyClick(table, Qt::Key_Return);
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(waitUntilIdle(jobs));
        QCOMPARE(assertedChildren(document.ontology(), zoo(document.ontology(), "SeaAnimal")).size(), 2U);
        QCOMPARE(cell("sea otters", PhrasesModel::ClassColumn).data().toString(), "sea otter");
        QCOMPARE(document.undoStack().count(), 1);

        document.undoStack().undo();
        QVERIFY(waitUntilIdle(jobs));
        QVERIFY(!document.isModified());
        QVERIFY(add->isEnabled());
    }
};

QTEST_MAIN(KeyPhrasePaneTest)
#include "keyphrasepane_test.moc"
