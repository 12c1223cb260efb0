#include "tests/support/gui/reviewdesk.h"

using namespace axiomat;
using namespace axiomat::test;

class RelationCardTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "tester");
    }

    void aRelationIsRevisedRatedAndAccepted()
    {
        Desk desk;
        desk.learn({desk.relation("Dog", "Cat", 8, 1), desk.relation("Cat", "Fern", 2, 5)});
        QCOMPARE(desk.text("sentence"), "Every “Dog” chases some “Cat”.");
        QVERIFY(desk.text("passages").contains("&lt;i&gt;"));
        press(Qt::Key_P);
        press(Qt::Key_Backspace);
        press(Qt::Key_Return);
        press(Qt::Key_A);
        QVERIFY(desk.text("reviewError").contains("property"));

        press(Qt::Key_P);
        type("fears");
        press(Qt::Key_Return);
        press(Qt::Key_D);
        QCOMPARE(desk.text("sentence"), "Every “Cat” fears some “Dog”.");
        press(Qt::Key_F);
        press(Qt::Key_1);
        QCOMPARE(allRatings(desk.document.ontology()).at(0).mean(), 1);
        QVERIFY(desk.decisions().empty());
        press(Qt::Key_A);
        desk.settle();
        QCOMPARE(desk.decisions().at(0).axioms.first(),
                 "ObjectPropertyDomain(<http://example.org/zoo#fears> <http://example.org/zoo#Cat>)");
        QVERIFY(desk.shows("Cat", "Fern"));
    }

    void measuresSortTheQueueAndTheirChartSelects()
    {
        Desk desk;
        desk.learn({desk.relation("Dog", "Cat", 8, 1), desk.relation("Cat", "Fern", 2, 5)});
        QTest::keyClick(desk.find<QComboBox>("measure"), Qt::Key_Down);
        QCOMPARE(desk.queue()->model()->index(0, QueueModel::FigureColumn).data(), "5");
        QVERIFY(desk.shows("Cat", "Fern"));

        QTest::mouseClick(desk.find<QAbstractButton>("showChart"), Qt::LeftButton);
        QCoreApplication::processEvents();
        auto* chart = desk.find<ScatterChart>("pairChart");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->placeOf(1));
        QVERIFY(desk.shows("Dog", "Cat"));

        chart->window()->setPalette(QPalette(Qt::black));
        const auto* drawn = qobject_cast<QChart*>(chart->items().constLast()->topLevelItem()->toGraphicsObject());
        QTRY_COMPARE(drawn->axes().first()->gridLineColor(), chart->window()->palette().color(QPalette::Window));
    }
};

QTEST_MAIN(RelationCardTest)
#include "relationcard_test.moc"
