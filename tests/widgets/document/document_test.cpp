#include "tests/support/fixtures.h"
#include "widgets/document/document.h"

#include <QTest>

using namespace axiomat;

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitingSaveAsOutlivesALaterSave()
    {
        const test::Scratch scratch;
        Jobs jobs;
        Document document(openOntology(scratch.write("zoo.ttl", test::turtle(":Cat a owl:Class ."))), jobs);
        document.save();
        document.saveAs(scratch.path("zoo.ofn"));
        document.save();
        QTRY_VERIFY(!document.isSaving());
        QCOMPARE(document.file().path, scratch.path("zoo.ofn"));
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
