#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class LearnMappingsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_zoo;
    QString m_farm;
    QString m_run = m_scratch.path("run.json");

    /// The ids by the subjects' labels.
    QMap<QString, QString> learn() const
    {
        cli({"learn", "mappings", m_zoo, "--target", m_farm, "-o", m_run});
        QMap<QString, QString> ids;
        for (const QJsonValue each : QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray()) {
            if (each["relation"] == "=")
                ids[each["subjectLabel"].toString()] = each["id"].toString();
        }
        return ids;
    }

    Outcome decide(const QStringList& options) const
    {
        return cli(QStringList{"decide", m_zoo, m_run, "--reviewer", "annotator-1"} + options);
    }

private slots:
    void init()
    {
        m_zoo = m_scratch.write("zoo.ttl", turtle(R"(
            :Animal a owl:Class . :Cat a owl:Class ; rdfs:subClassOf :Animal .
            :Dog a owl:Class ; rdfs:subClassOf :Animal . :Stone a owl:Class . :Dodo a owl:Class .
            :hasOwner a owl:ObjectProperty . :birthDate a owl:DatatypeProperty .)"));
        m_farm = m_scratch.write("farm.ttl", turtle(R"(@prefix farm: <http://example.org/farm#> .
            farm:Animal a owl:Class . farm:Cat a owl:Class ; rdfs:subClassOf farm:Animal .
            farm:Dog a owl:Class ; rdfs:subClassOf farm:Animal .
            farm:SheepDog a owl:Class ; rdfs:subClassOf farm:Dog .
            :Stone a owl:Class . farm:Dodo a owl:Class ; owl:deprecated true .
            farm:has_owner a owl:ObjectProperty . farm:birth_date a owl:DatatypeProperty .)"));
    }

    void whatIsDecidedIsStoredAndNotProposedAgain()
    {
        const QByteArray other = readFile(m_farm);
        const QMap<QString, QString> ids = learn();
        QCOMPARE(ids.keys(), QStringList({"Animal", "Cat", "Dog", "birthDate", "hasOwner"}));
        QCOMPARE(decide({"--accept", ids["Cat"], "--relation", "narrower", "--reject", ids["birthDate"]}).status, 0);
        QCOMPARE(decide({"--accept", ids["Animal"], "--accept", ids["hasOwner"], "--form", "owl"}).status, 0);
        QVERIFY(readFile(m_zoo).contains("skos:broadMatch"));
        QVERIFY(readFile(m_zoo).contains("owl:equivalentProperty"));
        QVERIFY(cli({"decisions", m_zoo}).output.contains("“Cat” is narrower than “Cat”."));
        QCOMPARE(learn().keys(), QStringList{"Dog"});
        QCOMPARE(cli({"reopen", m_zoo, ids["Animal"]}).status, 0);
        QCOMPARE(learn().keys(), QStringList({"Animal", "Dog"}));
        QCOMPARE(readFile(m_farm), other);
    }

    void anAnswerToWhatIsNearestCanBeAccepted()
    {
        const auto first = [&](const QStringList& options) {
            const QStringList command{"nearest", m_zoo, "--target", m_farm, "--json", "-o", m_run};
            return cli(command + options).json()[0]["nearest"][0].toObject();
        };
        QCOMPARE(first({"dog"})["objectLabel"], "Dog");
        QCOMPARE(first({"SheepDog", "--of-target"})["subjectLabel"], "Dog");
        const QJsonObject leaf = first({"dog", "--leaves"});
        QCOMPARE(leaf["objectLabel"], "SheepDog");
        QCOMPARE(decide({"--accept", leaf["id"].toString(), "--relation", ">"}).status, 0);
        QVERIFY(readFile(m_zoo).contains("skos:narrowMatch"));
    }

    void whatIsNearestAgreesWithTheRun()
    {
        learn();
        for (const QJsonValue each : QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray()) {
            if (each["subjectLabel"] != "Cat")
                continue;
            const QJsonValue near =
                cli({"nearest", m_zoo, "Cat", "--target", m_farm, "--json"}).json()[0]["nearest"][0];
            QCOMPARE(near["confidence"].toDouble(), each["confidence"].toDouble());
            return;
        }
        QFAIL("Cat is not mapped");
    }

    void anAxiomThatTheOtherOntologyRulesOutIsRefused()
    {
        m_scratch.write("farm.ttl", readFile(m_farm) + "farm:Cat owl:disjointWith farm:Dog .");
        const QMap<QString, QString> ids = learn();
        QCOMPARE(decide({"--accept", ids["Dog"], "--form", "owl"}).status, 0);
        cli({"nearest", m_zoo, "Dog", "--target", m_farm, "-o", m_run});
        QString id;
        for (const QJsonValue each : QJsonDocument::fromJson(readFile(m_run))["proposals"].toArray())
            id = each["objectLabel"] == "Cat" ? each["id"].toString() : id;
        const Outcome refusal = decide({"--accept", id, "--relation", "narrower", "--form", "owl"});
        QCOMPARE(refusal.status, 1);
        QVERIFY(refusal.output.contains("conflicts with the other ontology"));
        QCOMPARE(decide({"--accept", id, "--relation", "narrower"}).status, 0);
    }

    void tooManyClassesAreMappedWithoutTheDocuments()
    {
        QByteArray classes = readFile(m_farm);
        for (int number = 0; number < 10000; ++number)
            classes += "farm:c" + QByteArray::number(number) + " a owl:Class .\n";
        m_scratch.write("farm.ttl", classes);
        const QString text = m_scratch.write("cats.txt", "The cat purrs.");
        QCOMPARE(cli({"learn", "mappings", m_zoo, "--target", m_farm, "--corpus", text, "-o", m_run}).status, 0);
        QVERIFY(readFile(m_run).contains("Mapped without the documents"));
    }

    void badInputNamesItsCause()
    {
        QVERIFY(cli({"learn", "mappings", m_zoo}).errors.contains("--target"));
        QVERIFY(cli({"learn", "mappings", m_zoo, "--target", m_scratch.path("gone.owl")}).errors.contains("gone.owl"));
        QCOMPARE(cli({"learn", "mappings", m_zoo, "--target", m_farm, "-o", m_farm}).status, 2);
        QVERIFY(cli({"nearest", m_zoo, "Eel", "--target", m_farm}).errors.contains("Eel"));
        QVERIFY(decide({"--accept", learn()["Cat"], "--relation", "akin"}).errors.contains("--relation"));
    }
};

QTEST_GUILESS_MAIN(LearnMappingsTest)
#include "learnmappings_test.moc"
