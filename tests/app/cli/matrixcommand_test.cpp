#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using test::cli;

class MatrixCommandTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_file = m_scratch.path("zoo.ttl");
    const QString m_run = m_scratch.path("run.json");

    /// By the two initials of a pair.
    QMap<QString, QString> field(const char* name) const
    {
        QMap<QString, QString> values;
        for (const QJsonValue pair : cli({"matrix", m_file, "--class", "animal", "--json"}).json().array()) {
            const auto initial = [&](const char* side) { return pair[side].toString().section('#', 1).left(1); };
            values[initial("subject") + initial("object")] = pair[name].toString();
        }
        return values;
    }
    QJsonArray proposals() const { return QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray(); }

private slots:
    void init()
    {
        m_scratch.write("zoo.ttl", test::turtle(R"(
            :Cat rdfs:subClassOf :Animal, :Furry ; owl:disjointWith :Dog . :Dog rdfs:subClassOf :Animal .
            :Eel rdfs:subClassOf :Animal ; owl:disjointWith :Furry . :Pet rdfs:subClassOf :Animal .
            :Old rdfs:subClassOf :Animal ; owl:deprecated true . :tom a :Cat, :Pet .)"));
        QCOMPARE(cli({"matrix", m_file, "--class", "Animal", "-o", m_run}).status, 0);
    }

    void showsEveryState()
    {
        QCOMPARE(proposals().size(), 3);
        const auto ids = field("id");
        QCOMPARE(
            cli({"decide", m_file, m_run, "--reject", ids["DP"], "--unsure", ids["EP"], "--reviewer", "one"}).status,
            0);
        QCOMPARE(field("state"), (QMap<QString, QString>{{"CD", "asserted"},
                                                         {"CE", "entailed"},
                                                         {"CP", "overlap"},
                                                         {"DE", "open"},
                                                         {"DP", "rejected"},
                                                         {"EP", "unsure"}}));
        const QString text = QString::fromUtf8(cli({"matrix", m_file, "--class", "Animal"}).output).simplified();
        QVERIFY2(text.startsWith("4 3 2 1 Cat ∩ (≠) ≠ 2 Dog × ") && text.contains("3 Eel ? 4 Pet"), qPrintable(text));
    }

    void acceptsFromAConfidence()
    {
        QCOMPARE(cli({"decide", m_file, m_run, "--accept-from", "80", "--reviewer", "one"}).status, 2);
        QCOMPARE(
            cli({"decide", m_file, m_run, "--accept-from", "0", "--reject", field("id")["DP"], "--reviewer", "one"})
                .status,
            0);
        const auto states = field("state");
        QCOMPARE((QStringList{states["DE"], states["DP"], states["EP"]}),
                 (QStringList{"asserted", "rejected", "asserted"}));
    }

    void rerankKeepsWhatIsOpen()
    {
        const QString rejected = field("id")["DP"];
        QCOMPARE(cli({"decide", m_file, m_run, "--reject", rejected, "--reviewer", "one"}).status, 0);
        const double before = proposals().first()["confidence"].toDouble();
        QCOMPARE(cli({"rerank", m_file, m_run, "-o", m_file}).status, 2);
        QCOMPARE(cli({"rerank", m_file, m_run, "-o", m_run}).status, 0);
        QCOMPARE(proposals().size(), 2);
        QVERIFY(proposals().first()["confidence"].toDouble() < before);
        QVERIFY(!readFile(m_run).contains(rejected.toUtf8()));
    }

    void rerankSparesTheInputsOfTheRun()
    {
        const QString tags = m_scratch.write("tags.tsv", "resource\ttag\na\tdog\n");
        QCOMPARE(cli({"learn", "disjointness", m_file, "--tags", QDir().relativeFilePath(tags), "-o", m_run}).status,
                 0);
        QCOMPARE(QJsonDocument::fromJson(readFile(m_run))["arguments"]["tags"].toString(), tags);
        QCOMPARE(cli({"rerank", m_file, m_run, "-o", tags}).status, 2);
        QVERIFY(readFile(tags).startsWith("resource"));
    }
};

QTEST_GUILESS_MAIN(MatrixCommandTest)
#include "matrixcommand_test.moc"
