#include "learners/mapping/paper/exclusions.h"
#include "learners/mapping/paper/exemplarmodel.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/paper/queries.h"
#include "tests/support/exemplartexts.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

struct Mapped : JaguarCase {
    const ExemplarModel& model(const Arguments& given = {}, bool searches = true)
    {
        task.exemplars = exemplarsFor(task.source, task.target, searches ? Corpus::open({docs}) : nullptr,
                                      resolveArguments(exemplarParameters(), given), {});
        return dynamic_cast<const ExemplarModel&>(*task.exemplars);
    }
    TermId own(const char* name) const { return zoo(*task.source, name); }
    TermId other(const char* name) const { return Names(*task.target).findClass(name); }
    double share(const char* ownName, const char* otherName) const
    {
        return task.exemplars->probability({own(ownName), other(otherName)}).value_or(-1);
    }

    MappingTask task{openOntology(source).ontology, openOntology(target).ontology};
};

} // namespace

class PaperMappingTest : public QObject {
    Q_OBJECT

private slots:
    void formsQueries()
    {
        const Mapped mapped;
        const WordNet wordNet;
        const Names other(*mapped.task.target);
        QCOMPARE(queryFor(other, wordNet, mapped.other("Jaguar"), QueryStyle::Path).text(),
                 "living thing beast jaguar");
        QCOMPARE(queryFor(other, wordNet, mapped.other("Jaguar"), QueryStyle::Parent).text(), "beast jaguar");
        QCOMPARE(queryFor(Names(*mapped.task.source), wordNet, mapped.own("Cat"), QueryStyle::Properties).text(),
                 "animal cat mouse eats");
    }

    void ranksByContextWhateverElseIsIndexed()
    {
        const Mapped mapped;
        Corpus::open({mapped.scratch.write("foreign.txt", "The jaguar is a beast.")});
        const CorpusPtr corpus = Corpus::open({mapped.docs});
        const std::vector<std::size_t> found = DocumentRanking(corpus).best({{{"jaguar"}}, {{"beast"}, true}}, 9);
        QCOMPARE(found.size(), 5U);
        QVERIFY(corpus->documents()[found[0]].name.startsWith("wild"));
        QVERIFY(corpus->documents()[found[1]].name.startsWith("wild"));
    }

    // By hand: 1/3 × (3/5)² × 2/5 against 2/3 × (2/6)² × 4/6. The last word is unknown.
    void followsBayesRule()
    {
        const std::vector<TextCategory> categories{{{{0, 2}, {1, 1}}, 1}, {{{0, 1}, {1, 3}}, 2}};
        const WordBag text{{0, 2}, {1, 1}, {7, 5}};
        const WordBag unknown{{7, 1}};
        const auto shares = NaiveBayes(categories).meanPosteriors(std::array{&text, &unknown});
        QCOMPARE(shares.size(), 2U);
        QVERIFY(std::abs(shares[0].probability - 0.048 / (0.048 + 4.0 / 81)) < 1e-6);
    }

    void keepsTheChosenUnit()
    {
        Mapped mapped;
        const auto lengthWith = [&](const char* unit) {
            double length = 0;
            for (const Exemplar* exemplar :
                 mapped.model({{"text-unit", unit}}).exemplarsInUse(Side::Source, mapped.own("Cat")))
                length += lengthOf(exemplar->words);
            return length;
        };
        QCOMPARE(lengthWith("sentences"), 8.0);
        QCOMPARE(lengthWith("paragraphs"), 10.0);
        QVERIFY(lengthWith("whole") > 10);
    }

    void averagesAndSumsUp()
    {
        Mapped mapped;
        const ExemplarModel& model = mapped.model();
        QVERIFY(std::abs(mapped.share("Cat", "Jaguar") - 0.4) < 0.05);
        QCOMPARE(mapped.share("Animal", "Hound"), mapped.share("Cat", "Hound") + mapped.share("Dog", "Hound"));
        QCOMPARE(mapped.share("Mouse", "Jaguar"), -1.0);
        QCOMPARE(model.likeliestSources(mapped.other("Jaguar")).front(), mapped.own("Car"));
        QCOMPARE(model.tellingWords({mapped.own("Cat"), mapped.other("Jaguar")}).front(), "claws");
    }

    void dropsTheOtherSense()
    {
        Mapped mapped;
        QCOMPARE(mapped.model({{"one-sense", true}}).exemplarsInUse(Side::Target, mapped.other("Jaguar")).size(), 2U);
        QVERIFY(mapped.share("Cat", "Jaguar") > 0.9);
    }

    void excludesExemplars()
    {
        Mapped mapped;
        const QStringList lines{"jaguar|brand1.txt", "Jaguar | Brand2", "Jaguar|" + mapped.docs + "/brand3.txt"};
        mapped.model({{exclusionsId, lines}});
        QVERIFY(mapped.share("Cat", "Jaguar") > 0.9);
        QVERIFY(errorOf([&] { mapped.model({{exclusionsId, "Jaguar|dog.txt"}}); }).contains("no class of that name"));
        QVERIFY(errorOf([&] { mapped.model({{exclusionsId, "dog.txt"}}); }).contains("CLASS|DOCUMENT"));
    }

    void classifiesAgainstComplements()
    {
        Mapped mapped;
        mapped.model({{"classifier", "complement"}});
        QVERIFY(mapped.share("Car", "Jaguar") > 0.5);
        QVERIFY(mapped.share("Dog", "Jaguar") < 0.2);
        mapped.model({{"classifier", "siblings"}});
        QVERIFY(mapped.share("Cat", "Jaguar") > 0.9);
        QCOMPARE(mapped.share("Car", "Jaguar"), -1.0);
    }

    void readsOneFolderAClass()
    {
        Mapped mapped;
        mapped.scratch.write("a/cat/1.txt", "It purrs and has whiskers.");
        mapped.scratch.write("a/DOG/1.txt", "It barks.");
        mapped.scratch.write("b/living_thing/deep/1.txt", "This purrs, purrs and purrs.");
        const Arguments folders{{"source-exemplars", mapped.scratch.path("a")},
                                {"target-exemplars", mapped.scratch.path("b")}};
        mapped.model(folders, false);
        QVERIFY(mapped.share("Cat", "LivingThing") > 0.5);
        QVERIFY(errorOf([&] {
                    mapped.model({{"source-exemplars", mapped.scratch.path("a")}}, false);
                }).contains("Both ontologies"));
        mapped.scratch.write("a/unicorn/1.txt", "It neighs.");
        QVERIFY(errorOf([&] { mapped.model(folders, false); }).contains("unicorn"));
    }

    void proposesTheLikeliestOpenPair()
    {
        Mapped mapped;
        QVERIFY(!exemplarsFor(mapped.task.source, mapped.task.target, nullptr, {}, {}));
        QVERIFY(errorOf([&] { paperMapping(mapped.task, {}, {}); }).contains("--corpus"));
        mapped.model();
        const auto proposes = [&](const char* own, const char* other) {
            const auto keepAll = [](std::span<const Match> all) { return std::vector<bool>(all.size(), true); };
            return std::ranges::count(paperMapping(mapped.task, {}, {})->matches(keepAll, {}),
                                      EntityPair{mapped.own(own), mapped.other(other)}, &Match::pair) == 1;
        };
        QVERIFY(proposes("Dog", "Hound") && proposes("Car", "Jaguar") && proposes("Animal", "Beast"));
        mapped.task.decided = {{mapped.own("Car"), mapped.other("Jaguar")}};
        QVERIFY(proposes("Cat", "Jaguar") && !proposes("Car", "Jaguar"));
    }
};

QTEST_GUILESS_MAIN(PaperMappingTest)
#include "papermapping_test.moc"
