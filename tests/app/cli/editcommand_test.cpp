#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class EditCommandTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAnOntologyFromNothing()
    {
        const Scratch scratch;
        const QString path = scratch.path("zoo.ofn");
        const auto edit = [&](const QString& verb, const QStringList& rest) {
            return cli(QStringList{"edit", verb, path} + rest);
        };
        QCOMPARE(edit("new", {"http://example.org/zoo"}).status, 0);
        QCOMPARE(edit("add", {"animal"}).output, "http://example.org/zoo#Animal\n");
        for (const QStringList& step :
             QList<QStringList>{{"add", "sea bass", "--parent", "animal"},
                                {"add", "cat", "--sibling-of", "sea bass"},
                                {"add", "eats", "--kind", "object-property"},
                                {"rename", "eats", "feeds on"},
                                {"add-axiom", "cat SubClassOf 'feeds on' some 'sea bass'"},
                                {"annotate", "definition", "Purs.", "--on", "cat", "--language", "en"},
                                {"annotate", "definition", "Purrs.", "--on", "cat", "--replace", "Purs."},
                                {"disjoint-siblings", "cat"},
                                {"change-iri", "cat", ":Felis"},
                                {"move", "sea bass", "owl:Thing"},
                                {"ontology", "--version-iri", "http://example.org/zoo/1"},
                                {"add-import", "urn:other"},
                                {"remove-import", "urn:other"}}) {
            const Outcome outcome = edit(step.front(), step.mid(1));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        }
        QVERIFY(
            edit("delete", {"sea bass", "--dry-run"}).errors.contains("- cat SubClassOf 'feeds on' some 'sea bass'"));
        QCOMPARE(edit("move", {"animal", "cat"}).status, 2);
        const QByteArray saved = readFile(path);
        QVERIFY(saved.contains("DisjointClasses(:Felis :SeaBass)") && !saved.contains("SubClassOf(:SeaBass"));
        QVERIFY(saved.contains(":Felis \"Purrs.\"@en") && saved.contains("zoo/1>") && !saved.contains("urn:other"));
    }
};

QTEST_GUILESS_MAIN(EditCommandTest)
#include "editcommand_test.moc"
