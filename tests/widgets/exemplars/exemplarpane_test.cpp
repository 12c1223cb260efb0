#include "learners/core/learners.h"
#include "learners/mapping/mappinglearner.h"
#include "model/review/mapping.h"
#include "tests/support/exemplartexts.h"
#include "tests/support/gui/waiting.h"
#include "widgets/exemplars/exemplarpane.h"
#include "widgets/review/reviewpage.h"
#include "widgets/review/reviewqueue.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace axiomat;
using namespace axiomat::test;

class ExemplarPaneTest : public QObject {
    Q_OBJECT

private slots:
    void excludingUpdatesTheQueue()
    {
        const JaguarCase files;
        Jobs jobs;
        Document document(openOntology(files.source), jobs);
        ReviewPage page(document);
        page.resize(1300, 900);
        page.show();
        page.addRun(runLearner(mappingLearner(), document.file(), document.ontology(),
                               {{"target", files.target}, {"corpus", files.docs}, {"method", "paper"}}, {}));
        const auto idOf = [&](const QString& own) {
            return mappingId(document.ontology().terms(), "http://example.org/zoo#" + own,
                             "http://example.org/other#Jaguar");
        };
        const auto confidenceOf = [&](const QString& own) {
            const int entry = page.queue().entryWithId(idOf(own));
            return entry < 0 ? -1 : page.queue().proposal(entry)->confidence;
        };
        page.reveal(idOf("Car"));
        QVERIFY(waitUntilIdle(jobs));
        QVERIFY(confidenceOf("Car") > 0.5);
        QVERIFY(page.findChild<QLabel*>("exemplarQuery")->text().contains("living thing beast jaguar"));

        const QSignalSpy rescored(&page, &ReviewPage::runRescored);
        const auto* list = page.findChild<QTreeWidget*>("exemplarList");
        const auto clickCars = [&] {
            for (const QTreeWidgetItem* item : list->findItems("brand", Qt::MatchStartsWith, 1)) {
                const QRect row = list->visualItemRect(item);
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, QPoint(10, row.center().y()));
            }
            QVERIFY(waitUntilIdle(jobs));
        };
        clickCars();
        QVERIFY(confidenceOf("Car") < 0.1);
        QVERIFY(confidenceOf("Cat") > 0.9);
        QCOMPARE(page.findChild<QTreeWidget*>("distribution")->topLevelItem(0)->text(0), "Cat");
        QCOMPARE(rescored.last().first().value<RunResult>().arguments[exclusionsId].toStringList().size(), 3);
        clickCars();
        QVERIFY(confidenceOf("Car") > 0.5);
    }
};

QTEST_MAIN(ExemplarPaneTest)
#include "exemplarpane_test.moc"
