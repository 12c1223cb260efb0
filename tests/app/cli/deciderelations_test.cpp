#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using test::cli;

class DecideRelationsTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_file = m_scratch.path("zoo.ttl");
    const QString m_run = m_scratch.path("run.json");
    const QByteArray m_original = test::turtle(":Cat a owl:Class . :Fish a owl:Class .");

    QJsonArray learn() const
    {
        cli({"learn", "relations", m_file, "--corpus", m_scratch.path("notes.txt"), "--min-confidence", "0", "-o",
             m_run});
        return QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray();
    }

    test::Outcome accept(const QString& id, const QStringList& options) const
    {
        return cli(QStringList{"decide", m_file, m_run, "--reviewer", "one", "--accept", id} + options);
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toLocal8Bit());
        m_scratch.write("notes.txt", "The cat eats a fish.\n\nMost cats eat fish.\n\nAn old cat eats the fish.\n");
    }

    void init() { m_scratch.write("zoo.ttl", m_original); }

    void aDryRunShowsTheChoiceAndWritesNothing()
    {
        const QString id = learn().at(0)["id"].toString();
        QVERIFY(accept(id, {"--dry-run", "--property", "hunts"}).output.contains("Cat SubClassOf hunts some Fish"));
        const test::Outcome turned =
            accept(id, {"--dry-run", "--property", "feeds", "--reverse", "--form", "domain-range"});
        QVERIFY(turned.output.contains("feeds Domain Fish\nfeeds Range Cat"));
        QCOMPARE(accept(id, {"--form", "universal"}).status, 2);
        QCOMPARE(accept(id, {"--property", "?"}).status, 2);
        QCOMPARE(readFile(m_file), m_original);
    }

    void aPairStaysAwayWhateverItsPropertyUntilReopened()
    {
        const QString id = learn().at(0)["id"].toString();
        QCOMPARE(accept(id, {"--property", "feeds", "--reverse"}).status, 0);
        QVERIFY(cli({"decisions", m_file}).output.contains("Fish SubClassOf feeds some Cat"));
        QVERIFY(learn().isEmpty());
        QCOMPARE(cli({"reopen", m_file, id}).status, 0);
        QVERIFY(!readFile(m_file).contains("someValuesFrom"));
        QCOMPARE(learn().at(0)["id"].toString(), id);
    }

    void eachReviewerHasOneRatingOfAPair()
    {
        const auto overallAfter = [&](const QStringList& rating) {
            cli(QStringList{"rate", m_file} + rating);
            return cli({"ratings", m_file, "--json"}).json().array().at(0)["overall"].toString();
        };
        QCOMPARE(overallAfter({"Cat", "Fish", "highly-related", "--reviewer", "one"}), "highly-related");
        QCOMPARE(overallAfter({"Fish", "Cat", "Not related", "--reviewer", "two"}), "related");
        QCOMPARE(overallAfter({"Fish", "Cat", "none", "--reviewer", "one"}), "not-related");
        QCOMPARE(cli({"rate", m_file, "Cat", "Cat", "related", "--reviewer", "one"}).status, 2);
        QCOMPARE(cli({"rate", m_file, "Cat", "Fish", "maybe", "--reviewer", "one"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(DecideRelationsTest)
#include "deciderelations_test.moc"
