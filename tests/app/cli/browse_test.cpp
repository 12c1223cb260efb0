#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat::test;

class BrowseTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_file = m_scratch.write("zoo.ttl", turtle(R"(
        :Cat a owl:Class ; rdfs:subClassOf :Animal , :Pet ; rdfs:label "cat"@en , "Katze"@de .
        :Kitten rdfs:subClassOf :Cat . :Felid owl:equivalentClass [ owl:intersectionOf ( :Animal :Pet ) ] .
        :likes a owl:ObjectProperty . :loves a owl:ObjectProperty ; rdfs:subPropertyOf :likes .
        :tom a :Cat ; :loves :jerry .)"));

private slots:
    void printsEachBranchOnce()
    {
        QCOMPARE(cli({"tree", m_file}).output, "owl:Thing\n  Animal\n    cat\n      Kitten\n    Felid\n  Pet\n"
                                               "    cat (see above)\n    Felid\n");
        QCOMPARE(cli({"tree", m_file, "--root", "likes"}).output, "likes\n  loves\n");
        QCOMPARE(cli({"tree", m_file, "--root", "Felid", "--inferred", "--levels", "1", "--language", "de"}).output,
                 "Felid\n  Katze\n");
        const QJsonArray rows = cli({"tree", m_file, "--of", "individuals", "--json"}).json().array();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[3]["label"], "tom");
        QCOMPARE(rows[3]["parent"], "http://example.org/zoo#Cat");
    }

    void showsDescriptionAndUsages()
    {
        const QJsonDocument cat = cli({"show", m_file, "Katze", "--json"}).json();
        QCOMPARE(cat["kind"], "Class");
        QCOMPARE(cat["description"].toArray().size(), 5);
        QCOMPARE(cat["usages"][0]["axiom"], "SubClassOf(<http://example.org/zoo#Kitten> <http://example.org/zoo#Cat>)");
        QCOMPARE(cat["usages"][1]["text"], "tom Type cat");
        QVERIFY(cli({"show", m_file, ":likes"}).output.contains("loves SubPropertyOf likes"));
    }

    void refusesWhatItDoesNotKnow()
    {
        const Outcome unknown = cli({"show", m_file, "dog"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("no entity “dog”"));
        QCOMPARE(cli({"tree", m_file, "--of", "cats"}).status, 2);
        QCOMPARE(cli({"tree", m_file, "--of", "individuals", "--root", "likes"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(BrowseTest)
#include "browse_test.moc"
