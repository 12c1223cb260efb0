#include "model/reasoning/reasoner.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <numeric>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

std::vector<TermId> idsFromOne(std::size_t count)
{
    std::vector<TermId> ids(count);
    std::iota(ids.begin(), ids.end(), 1);
    return ids;
}

} // namespace

class TaxonomyTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheTransitiveClosure()
    {
        constexpr TermId count = 24;
        std::mt19937 random(7);
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Taxonomy::Edge> edges;
            std::vector reaches(count + 1, std::vector<bool>(count + 1));
            for (int edge = 0; edge < trial; ++edge) {
                edges.push_back({static_cast<TermId>(random() % count + 1), static_cast<TermId>(random() % count + 1)});
                reaches[edges.back().parent][edges.back().child] = true;
            }
            const std::vector<TermId> ids = idsFromOne(count);
            for (const TermId via : ids) {
                for (const TermId upper : ids) {
                    for (const TermId lower : ids)
                        reaches[upper][lower] =
                            reaches[upper][lower] || upper == lower || (reaches[upper][via] && reaches[via][lower]);
                }
            }
            const Taxonomy taxonomy(ids, edges);
            for (const TermId one : ids) {
                for (const TermId other : ids) {
                    const Taxonomy::Node left = *taxonomy.nodeOf(one), right = *taxonomy.nodeOf(other);
                    QCOMPARE(taxonomy.subsumes(left, right), bool{reaches[one][other]});
                    QCOMPARE(left == right, reaches[one][other] && reaches[other][one]);
                    QVERIFY(left == right || !reaches[one][other] || taxonomy.depth(left) < taxonomy.depth(right));
                    Taxonomy::Node common = 0;
                    for (Taxonomy::Node node = 0; node < taxonomy.size(); ++node)
                        common += taxonomy.subsumes(left, node) && taxonomy.subsumes(right, node);
                    QCOMPARE(taxonomy.countBelowBoth(left, right), common);
                }
            }
        }
    }

    void holdsAVeryDeepChain()
    {
        constexpr TermId count = 100'000;
        std::vector<Taxonomy::Edge> edges;
        for (TermId child = 2; child <= count; ++child)
            edges.push_back({child, child - 1});
        const Taxonomy taxonomy(idsFromOne(count), edges);
        QCOMPARE(taxonomy.depth(*taxonomy.nodeOf(count)), int{count});
        QCOMPARE(taxonomy.countBelow(taxonomy.roots().front()), count);
        QCOMPARE(taxonomy.below(taxonomy.roots().front()).size(), 1U);
    }

    void readsTheAssertedHierarchy()
    {
        const OntologyPtr ontology = ontologyOf(":Hound owl:equivalentClass :Dog . :Dog rdfs:subClassOf :Animal ."
                                                ":Animal rdfs:subClassOf owl:Thing .");
        const Taxonomy taxonomy = Reasoner::of(ontology)->taxonomy();
        const Taxonomy::Node dog = *taxonomy.nodeOf(zoo(*ontology, "Hound"));
        QCOMPARE(taxonomy.members(dog), (std::vector{zoo(*ontology, "Dog"), zoo(*ontology, "Hound")}));
        QCOMPARE(taxonomy.parents(dog), taxonomy.roots());
        QVERIFY(!taxonomy.nodeOf("owl:Thing"_term));
        QCOMPARE(Reasoner::of(ontologyOf(""))->taxonomy().size(), 0U);
    }
};

QTEST_GUILESS_MAIN(TaxonomyTest)
#include "taxonomy_test.moc"
