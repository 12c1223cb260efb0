#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "learners/corpus/corpus.h"
#include "learners/evaluation/evaluation.h"
#include "learners/taxonomy/dag.h"
#include "learners/taxonomy/goldtaxonomy.h"
#include "learners/taxonomy/owlexport.h"
#include "learners/taxonomy/termlist.h"
#include "learners/taxonomy/trainingpairs.h"
#include "model/owl/hierarchy.h"
#include "tests/support/fixtures.h"
#include "tests/support/tablemethod.h"

#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray header = "<http://example.org/zoo> a owl:Ontology .\n";
const QByteArray animals = header + R"(
    :Animal a owl:Class ; owl:disjointWith :Plant . :Plant a owl:Class .
    :Mammal a owl:Class ; rdfs:subClassOf :Animal . :Cat a owl:Class ; rdfs:subClassOf :Animal .
    :Fern a owl:Class ; rdfs:subClassOf :Plant . :Beast a owl:Class ; owl:deprecated true .
)";

RunResult learn(const OntologyPtr& ontology, const std::vector<Belief>& beliefs, const Arguments& arguments = {})
{
    return runLearner(learnerBelieving(beliefs), {}, *ontology, arguments, {});
}

Arguments terms(const QString& listed)
{
    return {{"term", listed.split(',')}};
}

QString edges(const RunResult& run)
{
    QStringList texts;
    for (const Proposal& proposal : run.proposals)
        texts << proposal.subjectLabel + '<' + proposal.objectLabel;
    return texts.join(' ');
}

OntologyPtr decided(const OntologyPtr& ontology, const Proposal& proposal, Verdict verdict)
{
    return ontology->applied(decide(*ontology, {&proposal, 1}, {verdict, "annotator-1"}));
}

} // namespace

class TaxonomyLearnerTest : public QObject {
    Q_OBJECT

private slots:
    void listsAreReadAsUsersSaveThem_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("lines") << "a.txt" << QByteArray("café\nclass\nsalt, fine\n");
        QTest::newRow("windows") << "a.txt" << QByteArray("caf\xE9\r\n\r\n class \r\nClass\r\nsalt, fine");
        QTest::newRow("outline") << "a.md" << QByteArray("# Terms\n- café\n\t- class\n\t- salt, fine\n---\n");
        QTest::newRow("headed") << "a.csv" << QByteArray("Our list\nTerm\ncafé\nclass\n\"salt, fine\"\n");
        QTest::newRow("padded") << "a.csv" << QByteArray("café;;\nclass;;\nsalt, fine;;\n");
        QTest::newRow("columns") << "a.txt" << QByteArray("List\nnote;Name\nx;café\ny;class\n;\nz;salt, fine\n");
        QTest::newRow("numbered") << "a.txt" << QByteArray("1\tcafé\n2\tclass\n3\tsalt, fine\n");
    }

    void listsAreReadAsUsersSaveThem()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QCOMPARE(readTermList(Scratch().write(name, bytes)), QStringList({"café", "class", "salt, fine"}));
    }

    void unclearListsAreRefused()
    {
        QVERIFY(errorOf([] { readTermList(Scratch().write("a.csv", "a,b\nc,d\n")); }).contains("several columns"));
        QVERIFY(errorOf([] { readTermList(Scratch().write("a.txt", "\n")); }).contains("no term"));
    }

    void selectionHasNoCycleAndNoShortcut()
    {
        constexpr TermIndex count = 12;
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 engine(seed);
            const TermSet set{std::vector<TermEntry>(count), 0, {{1, 0}, {2, 1}, {3, 1}}};
            std::vector<RatedEdge> candidates;
            for (int rank = 40; rank > 0; --rank)
                candidates.push_back({{TermIndex(engine() % count), TermIndex(engine() % count)}, rank / 40.0});
            const std::vector<RatedEdge> chosen = selectDag(set, candidates, {0.2, 0.5});
            QVERIFY(!chosen.empty());
            Upward graph(count, set.known);
            for (const RatedEdge& each : chosen)
                graph.add(each.edge);
            for (const RatedEdge& each : chosen) {
                QVERIFY(each.edge.child != 0 && !graph.leadsUp(each.edge.parent, each.edge.child));
                graph.remove(each.edge);
                QVERIFY(!graph.leadsUp(each.edge.child, each.edge.parent));
                graph.add(each.edge);
            }
        }
    }

    void buildsAHierarchyFromNothing()
    {
        const std::vector<Belief> beliefs{{"teal", "blue", 0.9},  {"teal", "green", 0.8}, {"teal", "hue", 0.85},
                                          {"blue", "hue", 0.75},  {"blue", "green", 0.4}, {"green", "teal", 0.6},
                                          {"green", "hue", 0.5},  {"mud", "green", 0.1},  {"hue", "mud", 0.95},
                                          {"blues", "blue", 0.35}};
        Arguments arguments = terms("Teal,blue,blues,green,mud");
        arguments["root"] = "hue";
        const RunResult run = learn(ontologyOf(header), beliefs, arguments);
        QCOMPARE(edges(run), "Teal<blue Teal<green blue<hue green<hue blues<blue");
        QCOMPARE(run.proposals[2].alternatives.front().parent.label, "green");
        QCOMPARE(run.unplaced.size(), 1);
        QCOMPARE(run.unplaced[0].candidates[0].confidence, 0.1);
        const RunResult read = readRunFile(Scratch().write("run.json", runFileText(run)));
        QVERIFY(read.proposals == run.proposals && read.unplaced == run.unplaced);

        const Scratch scratch;
        createOntologyFile(*taxonomyOntology(*ontologyOf(header), run.proposals, run.unplaced), scratch.path("t.owl"));
        QCOMPARE(openOntology(scratch.path("t.owl")).ontology->classes().size(), 6U);
        QCOMPARE(compareTaxonomies(edgesOf(run.proposals), readTaxonomy(scratch.path("t.owl"), {})).edges.f1(), 1.0);
        arguments["min-confidence"] = 0;
        QVERIFY(learn(ontologyOf(header), beliefs, arguments).unplaced.isEmpty());
    }

    void placesTermsAmongClasses()
    {
        const std::vector<Belief> beliefs{{"lion", "beast", 0.99},
                                          {"lion", "cat", 0.9},
                                          {"lion", "fern", 0.8},
                                          {"cat", "fern", 0.9},
                                          {"beast", "cat", 0.9}};
        const RunResult run = learn(ontologyOf(animals), beliefs, terms("lion,cats,beast"));
        QCOMPARE(edges(run), "lion<cats");
        QCOMPARE(run.proposals[0].object, "http://example.org/zoo#Cat");
        QCOMPARE(run.proposals[0].subject, "http://example.org/zoo#Lion");
        QVERIFY(run.unplaced.isEmpty());
        Arguments arguments = terms("lion");
        arguments["branch"] = "Plant";
        QCOMPARE(edges(learn(ontologyOf(animals), beliefs, arguments)), "lion<Fern");
    }

    void findsMissingLinks()
    {
        const RunResult run =
            learn(ontologyOf(animals), {{"cat", "plant", 0.9}, {"cat", "animal", 0.8}, {"cat", "mammal", 0.75}});
        QCOMPARE(edges(run), "Cat<Mammal");
        QCOMPARE(edges(learn(ontologyOf(animals), {{"cat", "mammal", 0.4}})), "");
        QVERIFY(run.unplaced.isEmpty());
        QVERIFY(errorOf([] { learn(ontologyOf(header), {}); }).contains("nothing to arrange"));
    }

    void decisionsOutliveTheTerms_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("words") << header;
        QTest::newRow("numbers") << header + ":Z_0000001 a owl:Class ; rdfs:label \"thing\" .";
    }

    void decisionsOutliveTheTerms()
    {
        QFETCH(QByteArray, body);
        const std::vector<Belief> beliefs{
            {"sea bass", "bird", 0.9}, {"sea bass", "fish", 0.5}, {"fish", "animal", 0.4}};
        const Arguments all = terms("sea bass,fish,bird,animal");
        const OntologyPtr start = ontologyOf(body);
        const RunResult first = learn(start, beliefs, all);
        QCOMPARE(learn(start, beliefs, terms("bird,zebra,sea bass")).proposals[0].id, first.proposals[0].id);

        const OntologyPtr rejected = decided(start, first.proposals[0], Verdict::Rejected);
        QCOMPARE(rejected->classes(), start->classes());
        QCOMPARE(edgeIn(start->terms(), readDecisions(*rejected)[0].axioms)->child.label, "sea bass");
        QCOMPARE(rejected->applied(reopen(*rejected, {first.proposals[0].id}))
                     ->own()
                     .withPredicate("axm:rejectedAxiom"_term)
                     .size(),
                 0U);
        const RunResult second = learn(rejected, beliefs, all);
        QCOMPARE(edges(second), "sea bass<fish fish<animal");
        QCOMPARE(second.proposals[0].subject, first.proposals[0].subject);

        for (const int one : {0, 1}) {
            const OntologyPtr accepted = decided(decided(rejected, second.proposals[one], Verdict::Accepted),
                                                 second.proposals[1 - one], Verdict::Accepted);
            QCOMPARE(assertedAncestors(*accepted, Names(*accepted).findClass("sea bass")).size(), 3U);
            QCOMPARE(edges(learn(accepted, beliefs, all)), "");
        }
        const OntologyPtr byHand = rejected->applied(newClasses(*rejected, {"bird", "sea bass"}, noTerm).change);
        QCOMPARE(edges(learn(byHand, beliefs, all)), "sea bass<fish fish<animal");
    }

    void aRevisedEdgeIsRecordedUnderItsId()
    {
        const OntologyPtr start = ontologyOf(animals);
        const std::vector<Belief> beliefs{{"lion", "mammal", 0.6}, {"lion", "cat", 0.5}};
        const Proposal proposal = learn(start, beliefs, terms("lion")).proposals.at(0);
        const Proposal moved = SubclassProposer(*start).withParent(proposal, proposal.alternatives.at(0).parent);
        QCOMPARE(moved.confidence, 0.5);
        QCOMPARE(proposedEdge(start->terms(), reversedSubclass(start->terms(), moved))->parent.label, "Mammal");
        const OntologyPtr accepted = decided(start, moved, Verdict::Accepted);
        QCOMPARE(readDecisions(*accepted)[0].id, proposal.id);
        QCOMPARE(assertedParents(*accepted, zoo(*accepted, "Lion")), std::vector{zoo(*accepted, "Cat")});
        QCOMPARE(edges(learn(accepted, beliefs, terms("lion"))), "");
        const OntologyPtr taken = ontologyOf(animals + ":Lion a owl:Class ; rdfs:label \"sea lion\" .");
        QVERIFY(errorOf([&] { decided(taken, proposal, Verdict::Accepted); }).contains("Learn again"));
    }

    void thePaperTrainsOnTheHierarchy()
    {
        QVERIFY(errorOf([] { learn(ontologyOf(animals), {}, {{"method", "paper"}}); }).contains("known pairs"));
        QByteArray body = header;
        for (int number = 0; number < 8; ++number)
            body += QString(":Kind%1 rdfs:subClassOf :Group%2 .").arg(number).arg(number % 2).toUtf8();
        const PairTable pairs = balancedPairs(*Reasoner::of(ontologyOf(body)), nullptr, 1, {});
        QCOMPARE(pairs.rows.size(), 16U);
        for (const PairTable::Row& row : pairs.rows)
            QCOMPARE(row.positive, row.second.endsWith("Group" + QString::number(row.first.right(1).toInt() % 2)));
        const Scratch scratch;
        const CorpusPtr corpus =
            Corpus::open({scratch.write("a.txt", "We saw kind 0, kind 1, group 0 and group 1 there.")});
        QCOMPARE(balancedPairs(*Reasoner::of(ontologyOf(body)), corpus.get(), 1, {}).rows.size(), 4U);
    }

    void aRestrictionIsNotIgnored()
    {
        const auto run = [] { runLearner(taxonomyLearner(), {}, *ontologyOf(animals), {{"site", "zoo"}}, {}); };
        QVERIFY(errorOf(run).contains("Site or folder"));
    }

    void ratesAndEvaluatesPairsOfTerms()
    {
        const TaxonomyLearner learner = learnerBelieving({{"lion", "cat", 0.9}});
        const PairTable pairs{{}, {{"Lion", "http://example.org/zoo#Cat"}, {"cat", "lion"}, {"cats", "cat"}}};
        const Arguments defaults = resolveArguments(learner.scorer()->scoreParameters(), {});
        QCOMPARE(learner.scorer()->score(*ontologyOf(animals), pairs, defaults, {}), (std::vector{0.9, 0.0, 0.0}));
        QByteArray table = "child,parent,label\n";
        for (int number = 0; number < 10; ++number)
            table += QString("t%1,good,+\nt%1,bad,-\n").arg(number).toUtf8();
        const Scratch scratch;
        const Evaluation evaluation =
            evaluate(learner, {.table = scratch.write("p.csv", table), .ontology = ontologyOf(header)}, {}, {});
        QCOMPARE(evaluation.pairs.size(), 20U);
        for (const Evaluation::Pair& pair : evaluation.pairs)
            QCOMPARE(pair.confidence >= 0.5, pair.row.positive);
    }

    void comparesEdgesAndAncestors()
    {
        const Scratch scratch;
        const TaxonomyComparison comparison = compareTaxonomies(
            readTaxonomy(
                scratch.write("z.ttl", turtle(":SeaBass rdfs:subClassOf :Animal . :Fish rdfs:subClassOf :Animal .")),
                {}),
            readTaxonomy(scratch.write("g.csv", "Parent;Child\nfish;sea bass\nanimal;fish\n"), {}));
        QCOMPARE(comparison.edges.f1(), 0.5);
        QCOMPARE(comparison.ancestors.precision(), 1.0);
        QCOMPARE(comparison.ancestors.recall(), 2.0 / 3);
    }
};

QTEST_GUILESS_MAIN(TaxonomyLearnerTest)
#include "taxonomylearner_test.moc"
