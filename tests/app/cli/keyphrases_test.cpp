#include "learners/keyphrases/keyphrases.h"
#include "learners/keyphrases/phraseclasses.h"
#include "learners/ml/boostedtrees.h"
#include "model/base/files.h"
#include "model/owl/hierarchy.h"
#include "model/owl/names.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray reefs = "Coral Reefs In Warm Seas\n\nA coral reef is built by stony corals. Coral reefs shelter reef "
                         "fish, and we quickly describe how the sea surface temperature (SST) harms a coral reef.\n";
const QByteArray kelp = "Kelp forests\n\nSea urchins graze on kelp forests. Like a coral reef, a kelp forest needs "
                        "clear water. Sea otters eat the sea urchins.\n";

QStringList linesOf(const Outcome& outcome)
{
    return QString::fromUtf8(outcome.output).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class KeyPhrasesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        m_scratch.write("set/sea/docs/reefs.txt", reefs);
        m_scratch.write("set/sea/docs/kelp.txt", kelp);
    }

    void treesLearnAnInteractionAndSurviveStorage()
    {
        std::mt19937 random(1);
        std::vector<Example> examples(2000);
        std::vector<const Example*> pointers;
        for (Example& example : examples) {
            const double number = double(random() % 100);
            const bool isMissing = random() % 2 == 0;
            example = {{number, isMissing ? missingValue : 1.0}, (number >= 50) != isMissing};
            pointers.push_back(&example);
        }
        const QJsonArray stored = BoostedTrees::train(pointers, {.rounds = 100}).toJson();
        const BoostedTrees trees = BoostedTrees::fromJson(stored, 2);
        QVERIFY(trees.probability(std::array{80.5, 1.0}) > 0.9);
        QVERIFY(trees.probability(std::array{80.5, missingValue}) < 0.1);
        QVERIFY(trees.probability(std::array{20.5, missingValue}) > 0.9);
        QVERIFY(errorOf([&] { BoostedTrees::fromJson(stored, 1); }).contains("damaged"));
    }

    void ranksASingleDocument()
    {
        const auto phrases = keyPhrasesOfCorpus(*Corpus::open({m_scratch.path("set/sea/docs/reefs.txt")}), {});
        QStringList texts;
        for (const KeyPhrase& phrase : phrases)
            texts << phrase.text;
        QVERIFY2(texts.first(4).contains("coral reef"), qPrintable(texts.join('|')));
        QVERIFY(texts.first(6).contains("sea surface temperature"));
        QVERIFY(texts.contains("warm seas"));
        QVERIFY(!texts.contains("coral reefs", Qt::CaseInsensitive));
        QVERIFY(texts.filter("describe").isEmpty());
        const KeyPhrase& reef = phrases[std::size_t(texts.indexOf("coral reef"))];
        const auto [start, length] = reef.sample.highlights.front();
        QCOMPARE(reef.sample.text.mid(start, length), "coral reef");
    }

    void spellsAPhraseAsMostDocumentsDo()
    {
        for (const QString name : {"a", "b"})
            m_scratch.write("seas/" + name + ".txt", "We swam in the Red Sea with a whale shark.");
        m_scratch.write("seas/c.txt", "The red seas, and the red seas again, hide the Whale Shark.");
        const QStringList lines = linesOf(cli({"keyphrases", "--corpus", m_scratch.path("seas")}));
        QCOMPARE(lines.filter("Red Sea\t").size(), 1);
        QCOMPARE(lines.filter("whale shark\t").size(), 1);
    }

    void readsAHugeDocumentToItsEnd()
    {
        const QString path = m_scratch.write("log.txt", QByteArray("It is a calm sea.\n").repeated(12'000) + kelp);
        const QStringList lines = linesOf(cli({"keyphrases", "--corpus", path, "--per-document", "--limit", "0"}));
        QCOMPARE(lines.filter("\tcalm sea\t").size(), 1);
        QCOMPARE(lines.filter("\tsea otters\t").size(), 1);
    }

    void listsPhrasesAndMarksClasses()
    {
        const QString docs = m_scratch.path("set/sea/docs");
        const QStringList each = linesOf(cli({"keyphrases", "--corpus", docs, "--per-document", "--limit", "3"}));
        QCOMPARE(each.size(), 7);
        QCOMPARE(each[0], "doc\tphrase\tscore");
        QCOMPARE(each.filter("kelp\tkelp forest").size(), 1);

        const QString ontology = m_scratch.write("marks.ttl", turtle(":CoralReef a owl:Class ."));
        const QStringList all = linesOf(cli({"keyphrases", "--corpus", docs, "--ontology", ontology}));
        QCOMPARE(all[0], "phrase\tscore\tdocuments\tclass");
        QCOMPARE(all.filter("zoo#").size(), 1);
        QVERIFY(all.filter("zoo#")[0].endsWith("\t2\thttp://example.org/zoo#CoralReef"));

        QCOMPARE(cli({"keyphrases", "--corpus", docs, "--limit", "few"}).status, 2);
        QCOMPARE(cli({"keyphrases", "--corpus", docs, "-o", docs + "/kelp.txt"}).status, 2);
        QCOMPARE(readFile(docs + "/kelp.txt"), kelp);
    }

    void trainsAModelThatItCanUse()
    {
        m_scratch.write("set/sea/gold.tsv", "doc\tphrase\nreefs\tcoral reefs\nkelp\tsea urchin\n");
        const QString model = m_scratch.path("model.json");
        const Outcome training = cli({"train", "keyphrases", m_scratch.path("set"), "-o", model, "--credit", "Tests"});
        QVERIFY2(training.output.contains("sea\t2\t"), qPrintable(training.errors));
        QStringList listing{"keyphrases", "--corpus", m_scratch.path("set/sea/docs"), "--model", model};
        QCOMPARE(cli(listing).status, 0);
        listing.last() = m_scratch.write("old.json", readFile(model).replace("tfIdf", "other"));
        QVERIFY(cli(listing).errors.contains("other features"));
    }

    void makesSingulars()
    {
        for (const QString pair :
             {"fields of view>field of view", "field mice>field mouse", "Markov Chains>Markov Chain", "CPUs>CPU",
              "web services>web service", "ontologies>ontology", "sub-classes>sub-class", "hypotheses>hypothesis",
              "topics>topic", "comics>comic", "endpoints>endpoint"})
            QCOMPARE(singularPhrase(pair.section('>', 0, 0)), pair.section('>', 1));
        for (const QString same : {"invasive species", "particle physics", "social media", "natural gas", "AIDS",
                                   "United States", "Kubernetes", "Wales", "data bus", "analysis", "lens", ""})
            QCOMPARE(singularPhrase(same), same);
    }

    void followsTheOntologysStyle_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("iri");
        QTest::addColumn<QString>("label");
        const QByteArray header = "<http://example.org/zoo> a owl:Ontology . ";
        const QString zoo = "http://example.org/zoo#";
        QTest::newRow("empty") << header << zoo + "SeaOtter"
                               << "sea otter@en";
        QTest::newRow("borrowed") << header + "<http://other.org/a_b> a owl:Class ." << zoo + "SeaOtter"
                                  << "sea otter@en";
        QTest::newRow("underscores") << header + ":polar_bear a owl:Class ; rdfs:label 'Polar bear' ."
                                     << zoo + "sea_otter"
                                     << "Sea otter@";
        QTest::newRow("taken") << header + ":tom :SeaOtter :jerry ." << zoo + "SeaOtter_2"
                               << "sea otter@en";
        QTest::newRow("numbers") << QByteArray("@prefix obo: <http://purl.obolibrary.org/obo/> . obo:zoo.owl a "
                                               "owl:Ontology . obo:ZOO_0000007 a owl:Class . obo:GO_0000100 a owl:Class"
                                               " . obo:GO_0000101 a owl:Class . obo:ZOO_0000009 a owl:ObjectProperty .")
                                 << "http://purl.obolibrary.org/obo/ZOO_0000010"
                                 << "sea otter@en";
    }

    void followsTheOntologysStyle()
    {
        QFETCH(QByteArray, body);
        const OntologyPtr before = ontologyOf(body);
        const PhraseClasses classes = classesFromPhrases(*before, {"sea otters", "Sea-otter"}, noTerm);
        QCOMPARE(classes.added.size(), 1U);
        const Terms& terms = before->terms();
        const TermId label = before->applied(classes.change)->own().object(classes.added[0], "rdfs:label"_term);
        QTEST(terms.string(classes.added[0]), "iri");
        QTEST(terms.string(label) + '@' + QString::fromStdString(std::string(terms.language(label))), "label");
    }

    void addsInEverySyntax()
    {
        const QString table = m_scratch.write("phrases.tsv", "phrase\tscore\nsea otters\t1\nanimals\t0.5\n");
        const QStringList odd{"3D \"reef\" <model>", "café & bar", "Class"};
        for (const SyntaxInfo& syntax : allSyntaxes()) {
            const QString path = m_scratch.path("new." + syntax.extensions.front());
            if (syntax.writable)
                QCOMPARE(cli({"add-classes", path, "animal", "--new", "http://example.org/sea"}).status, 0);
            else
                writeFileAtomically(path,
                                    "format-version: 1.2\nontology: sea\n\n[Term]\nid: SEA:0000001\nname: animal\n");
            const Outcome added =
                cli(QStringList{"add-classes", path} + odd + QStringList{"--from", table, "--parent", "animal"});
            QVERIFY2(added.errors.contains("“animals” names a class already"), qPrintable(added.errors));
            const OntologyPtr saved = openOntology(path).ontology;
            const Names names(*saved);
            QStringList labels;
            for (const TermId child : assertedChildren(*saved, names.findClass("animal")))
                labels << names.label(child);
            labels.sort();
            QCOMPARE(labels, QStringList({odd[0], odd[2], odd[1], "sea otter"}));
        }
    }

    void refusesWithoutWriting()
    {
        const QByteArray text = turtle(":Otter a owl:Class .");
        const QString path = m_scratch.write("kept.ttl", text);
        QVERIFY(cli({"add-classes", path, "seal", "--new", "http://example.org/x"}).errors.contains("exists"));
        QVERIFY(cli({"add-classes", path, "seal", "--parent", "Whale"}).errors.contains("Whale"));
        QVERIFY(cli({"add-classes", path, "seal", "?!"}).errors.contains("no letter"));
        QCOMPARE(readFile(path), text);
        QVERIFY(cli({"add-classes", m_scratch.path("none.ttl"), "--new", "my things"}).errors.contains("no IRI"));
        QVERIFY(!QFile::exists(m_scratch.path("none.ttl")));
    }
};

QTEST_GUILESS_MAIN(KeyPhrasesTest)
#include "keyphrases_test.moc"
