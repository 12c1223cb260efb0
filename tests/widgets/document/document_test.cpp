#include "model/base/files.h"
#include "tests/support/fixtures.h"
#include "widgets/document/document.h"

#include <QDir>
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

    void anEditThatReversesWhatIsBeingSavedOutlivesAKill()
    {
        const test::Scratch scratch;
        qputenv("XDG_DATA_HOME", scratch.path("data").toLocal8Bit());
        const QString path = scratch.write("zoo.ttl", test::turtle(":Cat rdfs:subClassOf :Animal ."));
        Jobs jobs;
        Document document(openOntology(path), jobs);
        const std::vector<Triple> triples = document.ontology().own().triples();
        document.edit(document.ontology().own().effectOf({}, triples), "Remove");
        document.save();
        document.undoStack().undo();
        // The file is replaced, but the document has not heard so yet.
        while (fileHolds(path, document.file().bytes))
            QThread::msleep(1);
        std::vector<LeftJournal> journals;
        for (const QFileInfo& journal : QDir(scratch.path("data/axiomat/journals")).entryInfoList(QDir::Files))
            journals.push_back({journal.filePath(), path});
        QCOMPARE(replay(journals, openOntology(path).ontology->own()).change.added.size(), triples.size());

        QTRY_VERIFY(!document.isSaving());
        QCOMPARE(QDir(scratch.path("data/axiomat/journals")).entryList(QDir::Files).size(), 1);
    }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
