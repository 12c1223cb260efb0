#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "learners/relations/links.h"
#include "learners/relations/relationlearner.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray zooClasses = ":Cat rdfs:subClassOf :Animal . :Mouse rdfs:subClassOf :Animal ."
                              ":Oak rdfs:subClassOf :Plant . :Fern rdfs:subClassOf :Plant . ";

/// Each line is a document. Unless told otherwise it proposes every pair that meets.
RunResult learn(const OntologyPtr& ontology, const QByteArray& lines, Arguments arguments = {},
                const Progress& progress = {})
{
    const Scratch scratch;
    int number = 0;
    for (const QByteArray& line : lines.split('\n'))
        scratch.write(QString("docs/%1.txt").arg(++number), line);
    arguments["corpus"] = QStringList{scratch.path("docs")};
    arguments["min-confidence"] = arguments.value("min-confidence", 0);

    return runLearner(RelationLearner(), {}, *ontology, arguments, {progress});
}

/// Best first, as in "Cat hunts Mouse, Oak #shades Fern", where # marks a property of the ontology.
QString statementsOf(const RunResult& run)
{
    QStringList statements;
    for (const Proposal& proposal : run.proposals) {
        const QString property = QString(proposal.properties.first()).remove("http://example.org/zoo");
        statements.append(proposal.subjectLabel + ' ' + property + ' ' + proposal.objectLabel);
    }
    return statements.join(", ");
}

QString learned(const QByteArray& axioms, const QByteArray& lines, const Arguments& arguments = {})
{
    return statementsOf(learn(ontologyOf(zooClasses + axioms), lines, arguments));
}

} // namespace

class RelationsTest : public QObject {
    Q_OBJECT

private slots:
    void readsLinks_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto& [gap, expected] :
             std::vector<std::pair<const char*, const char*>>{{" often carry ", "> carries"},
                                                              {" was caused by the ", "< causes"},
                                                              {"-induced ", "> induces"},
                                                              {"-based ", "< is based on"},
                                                              {" are usually made from ", "> is made from"},
                                                              {", which is grown in ", "> is grown in"},
                                                              {" resulted in severe ", "> results in"},
                                                              {" (5 mg) can reduce the risk of ", "> reduces"},
                                                              {" is a source of ", "> is source of"},
                                                              {" is rich in ", "> is rich in"},
                                                              {" have ", "> has"},
                                                              {" does not cause ", ""},
                                                              {" sleeps, but we saw ", ""},
                                                              {" levels in ", ""},
                                                              {" is a ", ""},
                                                              {" and ", ""}})
            QTest::newRow(gap) << expected;
    }

    void readsLinks()
    {
        static const LinkReader reader;
        const std::optional<Link> link = reader.linkOf("", QTest::currentDataTag());
        QTEST(link ? (link->isReversed ? "< " : "> ") + link->name : QString(), "expected");
    }

    void namesTheRelationAndItsDirection()
    {
        QCOMPARE(learned("", "Mice are hunted by cats."), "Cat hunts Mouse");
        QCOMPARE(learned("", "We saw mice near the oak."), "Mouse related to Oak");
        QVERIFY(!learned("", "Near the oak, the cat hunts mice.").contains("Oak hunts"));
        QVERIFY(!learned("", "Mice eat ferns, and cats climb oaks.").contains("Mouse eats Cat"));
        const QString listed = learned("", "Mice eat oaks and ferns.");
        QVERIFY(listed.contains("Mouse eats Oak") && listed.contains("Mouse eats Fern"));
    }

    void prefersTheOntologysProperties()
    {
        QCOMPARE(learned(":isHuntedBy a owl:ObjectProperty .", "Cats hunt mice."), "Mouse #isHuntedBy Cat");
        QCOMPARE(learned(":feedsOn a owl:ObjectProperty ; rdfs:domain :Animal ; rdfs:range :Plant .",
                         "Near the oak we saw mice."),
                 "Mouse #feedsOn Oak");
    }

    void doesNotMoveAClassByItsFirstChoice()
    {
        QCOMPARE(learned(":hunts a owl:ObjectProperty ; rdfs:domain :Plant .", "Cats hunt mice."),
                 "Cat related to Mouse");
    }

    void neverOffersAPropertyThatCannotApply()
    {
        for (const QByteArray end : {"rdfs:domain", "rdfs:range"}) {
            const OntologyPtr ontology = ontologyOf(
                zooClasses + ":Animal owl:disjointWith :Plant . :hunts a owl:ObjectProperty ; " + end + " :Plant .");
            QCOMPARE(learn(ontology, "Cats hunt mice.").proposals.at(0).properties, QStringList{"related to"});
        }
    }

    void leavesOutWhatTheOntologySays()
    {
        for (const char* method : {"default", "paper"}) {
            const Arguments arguments{{"method", method}};
            const QByteArray text = "Cats hunt mice.\nOaks grow.";
            QCOMPARE(learned("", text, arguments), "Cat hunts Mouse");
            QCOMPARE(learned(":Cat owl:deprecated true .", text, arguments), "");
            QCOMPARE(learned(":Mouse owl:equivalentClass [ owl:intersectionOf (:Animal :Small) ] ."
                             ":Cat rdfs:subClassOf :Small .",
                             text, arguments),
                     "");
        }
        const QByteArray property = ":likes a owl:ObjectProperty . ";
        const QByteArray restriction =
            property +
            ":Animal rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :likes ; owl:someValuesFrom :Oak ] .";
        QCOMPARE(learned(restriction, "Cats climb plants."), "");
        QCOMPARE(learned(restriction, "Cats climb oaks.", {{"include-related", true}}), "Cat climbs Oak");
        QCOMPARE(learned(property + ":likes rdfs:domain :Oak ; rdfs:range :Cat .", "Cats climb oaks."), "");
    }

    void aSharedNameIsNoMeeting()
    {
        QCOMPARE(learned(":Lion a owl:Class ; rdfs:label 'cat' .", "The cat sleeps."), "");
    }

    void decidedPairsDoNotUseUpTheLimit()
    {
        const OntologyPtr ontology = ontologyOf(zooClasses);
        const QByteArray text = "Cats hunt mice.\nCats hunt mice at night.\nWe saw it. There were oaks and ferns.";
        const RunResult first = learn(ontology, text, {{"limit", 1}});
        QCOMPARE(statementsOf(first), "Cat hunts Mouse");
        const OntologyPtr decided =
            ontology->applied(decide(*ontology, first.proposals, {Verdict::Rejected, "tester"}));
        QCOMPARE(statementsOf(learn(decided, text, {{"limit", 1}})), "Oak related to Fern");
    }

    void startsFromKeyPhrasesWithoutClasses()
    {
        const OntologyPtr empty = std::make_shared<Ontology>(Graph(std::make_shared<Terms>(), {}));
        const RunResult run = learn(empty, "Penguins eat herring.\nPenguins eat herring.\nPenguins eat herring.");
        QCOMPARE(statementsOf(run).toLower(), "penguin eats herring");
        QCOMPARE(empty->applied(decide(*empty, run.proposals, {Verdict::Accepted, "tester"}))->classes().size(), 2U);
    }

    void givesItsEvidence()
    {
        const RunResult run =
            learn(ontologyOf(zooClasses), "A cat sat. The mouse ran.\nAt night, cats hunt mice.\nA cat.\nAn oak.");
        const Proposal& proposal = run.proposals.at(0);
        double logOdds = 0;
        for (const Evidence& evidence : proposal.evidence)
            logOdds += evidence.contribution;
        QCOMPARE(1 / (1 + std::exp(-logOdds)), proposal.confidence);

        QStringList measures;
        for (const Measure& measure : proposal.measures)
            measures.append(measure.id + ' ' + QString::number(measure.value, 'f', 2));
        QCOMPARE(measures.join(", "), "count 2.00, support 0.50, rule-confidence 1.00, lift 1.33, log-likelihood 1.73");
        QCOMPARE(proposal.passages.size(), 2);
        QCOMPARE(proposal.passages[0].text, "At night, cats hunt mice.");
        QCOMPARE(proposal.passages[0].highlights, (QList<std::pair<int, int>>{{10, 4}, {20, 4}}));
        QCOMPARE(proposal.passages[1].text, "A cat sat. The mouse ran.");
    }

    void followsThePapersThresholds()
    {
        const QByteArray text = "Cats hunt mice.\nCats hunt mice.\nCats climb oaks.\nOaks.\nOaks.\nOaks.";
        QCOMPARE(learned("", text, {{"method", "paper"}}), "Cat hunts Mouse");
        QCOMPARE(learned("", text, {{"method", "paper"}, {"measure", "confidence"}}),
                 "Cat hunts Mouse, Cat climbs Oak");
        QCOMPARE(learned("", text, {{"method", "paper"}, {"min-support", 0.4}}), "");
        QCOMPARE(learned("", text, {{"min-count", 2}}), "Cat hunts Mouse");
    }

    void doesNotDependOnTheOrderOfTheFile()
    {
        const QByteArray text = "Cats, mice, oaks and ferns.";
        const QByteArray turned = ":Fern rdfs:subClassOf :Plant . :Oak rdfs:subClassOf :Plant ."
                                  ":Mouse rdfs:subClassOf :Animal . :Cat rdfs:subClassOf :Animal .";
        QCOMPARE(statementsOf(learn(ontologyOf(turned), text)), learned("", text));
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](const QString& stage, double) {
            if (stage.startsWith("Rating"))
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, learn(ontologyOf(zooClasses), "Cats hunt mice.", {}, progress));
    }

    void trainsAModelThatARunCanUse()
    {
        const Scratch scratch;
        const QByteArray iri = "http://example.org/zoo#";
        for (const QString set : {"one", "two"}) {
            scratch.write(set + "/concepts.ttl", turtle(zooClasses));
            scratch.write(set + "/docs/" + set + ".txt", "Cats hunt mice. Cats like mice. There are oaks and ferns.");
            scratch.write(set + "/types.tsv", "concept\ttype\n");
            scratch.write(set + "/gold.tsv", "concept1\tconcept2\n" + iri + "Cat\t" + iri + "Mouse\n");
        }
        const RelationLearner learner;
        const Training training = learner.trainer()->train(scratch.path(""), "", {});
        QVERIFY2(training.report.trimmed().endsWith("1.000"), qPrintable(training.report));
        QCOMPARE(learned("", "Cats hunt mice.", {{"model", scratch.write("model.json", training.model)}}),
                 "Cat hunts Mouse");
        scratch.write("two/gold.tsv", "concept1\tconcept2\n" + iri + "Cat\tDog\n");
        QVERIFY(errorOf([&] { learner.trainer()->train(scratch.path(""), "", {}); }).contains("gold.tsv:2"));
    }
};

QTEST_GUILESS_MAIN(RelationsTest)
#include "relations_test.moc"
