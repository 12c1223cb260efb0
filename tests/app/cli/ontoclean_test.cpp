#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class OntoCleanTest : public QObject {
    Q_OBJECT

private slots:
    void tagsAreSetListedAndRemoved()
    {
        const Scratch scratch;
        const QString path = scratch.write("zoo.ttl", turtle(":Cat rdfs:subClassOf :Animal ."));
        QCOMPARE(cli({"ontoclean", path, "animal", "--unity", "carries", "--identity", "+I"}).status, 0);
        QVERIFY(readFile(path).contains("\"+U\""));
        const Outcome listed = cli({"ontoclean", path});
        QCOMPARE(listed.status, 0);
        QVERIFY(listed.output.contains("Cat\tunity\tcarries\tInherits +U from “Animal”."));

        QCOMPARE(cli({"ontoclean", path, "Cat", "--unity", "anti"}).status, 0);
        const Outcome conflicting = cli({"ontoclean", path, "Cat", "--json"});
        QCOMPARE(conflicting.status, 1);
        QCOMPARE(conflicting.json()[0]["tag"].toString(), "conflict");

        QCOMPARE(cli({"ontoclean", path, "Cat", "Animal", "--unity", "none", "--identity", "none"}).status, 0);
        QCOMPARE(cli({"ontoclean", path}).output.count('\n'), 1);
    }

    void badInputChangesNothing()
    {
        const Scratch scratch;
        const QByteArray text = turtle(":Cat a owl:Class .");
        const QString path = scratch.write("zoo.ttl", text);
        QCOMPARE(cli({"ontoclean", path, "Cat", "--unity", "carries", "--identity", "+U"}).status, 2);
        QCOMPARE(cli({"ontoclean", path, "Cat", "Unicorn", "--unity", "anti"}).status, 2);
        QCOMPARE(cli({"ontoclean", path, "--unity", "anti"}).status, 2);
        QCOMPARE(readFile(path), text);
    }
};

QTEST_GUILESS_MAIN(OntoCleanTest)
#include "ontoclean_test.moc"
