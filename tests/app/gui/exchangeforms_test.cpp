#include "model/base/files.h"
#include "model/review/mapping.h"
#include "tests/support/gui/windowfixture.h"
#include "tests/support/mappingfiles.h"
#include "widgets/review/reviewpage.h"

#include <QTest>
#include <QtWidgets>

using namespace axiomat;
using namespace axiomat::test;

class ExchangeFormsTest : public WindowFixture {
    Q_OBJECT

    void submit(QLineEdit* field, const QString& text)
    {
        field->clear();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void importsComparesAndExports()
    {
        startAfresh();
        QSettings().setValue("reviewer", "annotator-1");
        showWindow();
        const MappingFiles files(*m_scratch);
        open(files.source);

        part<QAction>("importMappings")->trigger();
        submit(part<QLineEdit>("mappings"), files.target);
        QVERIFY(part<QLabel>("formError")->text().contains("header"));
        QTest::keyClicks(part<QLineEdit>("target"), files.target);
        QTest::keyClick(part<QCheckBox>("recordRejections"), Qt::Key_Space);
        submit(part<QLineEdit>("mappings"), files.matches);
        QCOMPARE(part<ReviewPage>()->openCount(), 4);
        QCOMPARE(readMappings(document().ontology()).at(0).review.verdict, Verdict::Rejected);

        part<QAction>("compareMappings")->trigger();
        submit(part<QLineEdit>("mappings"), files.reference);
        QCOMPARE(part<QTableView>("mappingFigures")->model()->index(0, 7).data().toString(), "0.500");
        QCOMPARE(part<QTableView>("missedPairs")->model()->index(0, 2).data().toString(), "hound");
        part<QDialog>("mappingComparison")->close();

        part<QAction>("exportMappings")->trigger();
        submit(part<QLineEdit>("license"), "urn:licence");
        submit(part<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit"), m_scratch->path("out.tsv"));
        const QByteArray written = readFile(m_scratch->path("out.tsv"));
        QVERIFY(written.contains("#license: urn:licence") && written.contains("\tNot\t"));
    }
};

QTEST_MAIN(ExchangeFormsTest)
#include "exchangeforms_test.moc"
