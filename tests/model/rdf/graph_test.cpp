#include "model/rdf/blanknodes.h"
#include "model/rdf/graph.h"
#include "tests/support/generators.h"

#include <QTest>
#include <set>

using namespace axiomat;

class GraphTest : public QObject {
    Q_OBJECT

    static void compareWithFresh(const Graph& edited, const std::set<Triple>& expected)
    {
        const Graph fresh(edited.sharedTerms(), {expected.begin(), expected.end()});
        QVERIFY(edited.triples() == fresh.triples());
        QCOMPARE(edited.size(), expected.size());
        QVERIFY(edited.withPredicate("rdf:type"_term) == fresh.withPredicate("rdf:type"_term));
        for (TermId term = 1; term < edited.terms().size(); ++term) {
            QVERIFY(edited.about(term) == fresh.about(term));
            QVERIFY(edited.pointingAt(term) == fresh.pointingAt(term));
            QVERIFY(edited.subjects("rdf:rest"_term, term) == fresh.subjects("rdf:rest"_term, term));
        }
    }

private slots:
    void editsAnswerLikeAFreshGraphAndUndoRestoresIt()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const auto terms = std::make_shared<Terms>();
            test::Generator random(*terms, seed);
            const std::vector<Triple> pool = random.triples(60);
            const Graph original(terms, {pool.begin(), pool.begin() + 30});
            std::set<Triple> expected(pool.begin(), pool.begin() + 30);
            Graph graph = original;
            std::vector<ChangeSet> history;
            for (int step = 0; step < 20; ++step) {
                const Triple added = pool[random.below(pool.size())];
                const Triple removed = pool[random.below(pool.size())];
                graph = graph.applied(history.emplace_back(graph.effectOf({added}, {removed})));
                expected.erase(removed);
                expected.insert(added);
                compareWithFresh(graph, expected);
            }
            QVERIFY(original.applied(graph.changesSince(original)).triples() == graph.triples());
            for (; !history.empty(); history.pop_back())
                graph = graph.applied(history.back().inverted());
            QVERIFY(graph.changesSince(original).empty());
        }
    }

    void aCyclicListEnds()
    {
        const auto terms = std::make_shared<Terms>();
        const TermId cell = terms->newBlank();
        const Graph graph(terms, {{cell, "rdf:first"_term, "owl:Thing"_term}, {cell, "rdf:rest"_term, cell}});
        QCOMPARE(graph.listItems(cell).size(), 1U);
    }

    void graphsDifferByStructureAndNotByBlankNodeIds()
    {
        Terms terms;
        const auto restrictions = [&](TermId first, TermId second) {
            const TermId a = terms.newBlank();
            const TermId b = terms.newBlank();
            std::vector<Triple> triples{{"owl:Thing"_term, "rdfs:subClassOf"_term, a},
                                        {a, "owl:onProperty"_term, first},
                                        {"owl:Nothing"_term, "rdfs:subClassOf"_term, b},
                                        {b, "owl:onProperty"_term, second}};
            sortUnique(triples);
            return triples;
        };
        const auto before = restrictions("rdfs:label"_term, "rdfs:comment"_term);
        QVERIFY(differenceUpToBlanks(terms, before, restrictions("rdfs:label"_term, "rdfs:comment"_term)).empty());
        QCOMPARE(
            differenceUpToBlanks(terms, before, restrictions("rdfs:comment"_term, "rdfs:label"_term)).removed.size(),
            4U);
        QCOMPARE(differenceUpToBlanks(terms, before, restrictions("rdfs:label"_term, "rdfs:label"_term)).added.size(),
                 2U);
    }
};

QTEST_GUILESS_MAIN(GraphTest)
#include "graph_test.moc"
