#include "model/base/files.h"
#include "model/base/table.h"
#include "tests/support/commandline.h"
#include "tests/support/labelledzoo.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class EvaluateTest : public QObject {
    Q_OBJECT

    static Outcome evaluate(const QStringList& arguments)
    {
        return cli(QStringList{"evaluate", "disjointness"} + arguments);
    }

    Scratch m_scratch;
    LabelledZoo m_zoo;
    QString m_ontology = m_scratch.write("cases/one/ontology.ttl", m_zoo.ontology);
    QString m_table = m_scratch.write("cases/one/pairs-closed.tsv", m_zoo.table);

private slots:
    void reportsAsTextJsonAndTables()
    {
        const Outcome text = evaluate({m_ontology, "--pairs", m_table, "--method", "paper"});
        QVERIFY2(text.output.startsWith("pairs-closed.tsv · 10-fold · As in the paper\n"), qPrintable(text.errors));
        QVERIFY(text.output.contains("Majority baseline") && text.output.contains("Gain ratio"));

        const QJsonDocument json =
            evaluate({m_ontology, "--pairs", m_table, "--json", "--tables", m_scratch.path("out")}).json();
        QCOMPARE(json["figures"]["all"]["majorityBaseline"].toDouble(), 123.0 / 153);
        QCOMPARE(json["figures"]["siblings"]["pairs"].toInt(), 45);
        QVERIFY(json["figures"]["others"]["auc"].isNull());
        double right = 0;
        for (const TableRow& row : readTable(m_scratch.path("out/predictions.tsv"), {"label", "confidence"}))
            right += (row.cells[0] == "+") == (row.cells[1].toDouble() >= 0.5);
        QCOMPARE(json["figures"]["all"]["accuracy"].toDouble(), right / 153);
        QCOMPARE(readFile(m_scratch.path("out/features.arff")).count("numeric"), json["ranking"].toArray().size());
    }

    void holdsOutEachOntology()
    {
        const LabelledZoo other("2");
        m_scratch.write("cases/two/ontology.ttl", other.ontology);
        m_scratch.write("cases/two/pairs-closed.tsv", other.table);
        m_scratch.write("cases/unlabelled/ontology.ttl", other.ontology);
        const Outcome outcome = evaluate({m_scratch.path("cases"), "--protocol", "ontology", "--json"});
        QVERIFY(outcome.errors.contains("unlabelled"));
        QCOMPARE(outcome.json()["figures"]["ontology:two"]["pairs"].toInt(), 153);
        QVERIFY(outcome.json()["figures"]["mean"]["auc"].toDouble() > 0.8);
    }

    void trainsFromAMajoritySet()
    {
        const QString path = m_scratch.write("voted.ttl", m_zoo.ontology);
        editAndSave(openOntology(path),
                    [&](const OntologyPtr& opened) { return opened->applied(m_zoo.votesIn(*opened)); });
        const QString model = m_scratch.path("model.json");
        const Outcome training = cli({"train", "disjointness", path, "--majority", "100", "-o", model});
        QVERIFY2(training.output.startsWith("100% majority set · 10-fold"), qPrintable(training.errors));
        QVERIFY(evaluate({path, "--min-votes", "4"}).errors.contains("of 4 or more votes is empty"));
        const QStringList score{"score", "disjointness", m_ontology, "--pairs", m_table};
        const Outcome scored = cli(score + QStringList{"--model", model});
        QCOMPARE(scored.status, 0);
        QVERIFY(scored.output != cli(score).output);
    }

    void refusesWhatCannotWork()
    {
        const auto refuses = [](const Outcome& outcome, const char* cause) {
            return outcome.status == 2 && outcome.errors.contains(cause);
        };
        const QString oneSided = m_scratch.write("plus.tsv", QByteArray(m_zoo.table).replace('-', '+'));
        QVERIFY(refuses(evaluate({m_ontology, "--pairs", oneSided}), "153 with + and 0 with -"));
        QVERIFY(refuses(evaluate({m_ontology}), "Annotate pairs first"));
        QVERIFY(refuses(evaluate({m_ontology, "--pairs", m_table, "--majority", "100"}), "only one of them"));
        const QString input = m_scratch.write("in/predictions.tsv", m_zoo.table);
        QVERIFY(refuses(evaluate({m_ontology, "--pairs", input, "--tables", m_scratch.path("in")}), "another path"));
        QVERIFY(refuses(cli({"train", "disjointness", m_ontology, "--pairs", input, "-o", input}), "another path"));
        QCOMPARE(readFile(input), m_zoo.table);
    }
};

QTEST_GUILESS_MAIN(EvaluateTest)
#include "evaluate_test.moc"
