#include "learners/taxonomy/recommended/clues.h"
#include "learners/taxonomy/recommended/recommended.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::isa;
using namespace axiomat::test;

namespace {

TermSet termsOf(const QString& labels)
{
    TermSet set;
    for (const QString& label : labels.split(';'))
        set.terms.push_back({label});
    return set;
}

std::unique_ptr<IsAMethod> methodFor(const TermSet& set, const CorpusPtr& corpus = nullptr, const Arguments& given = {})
{
    return recommendedMethod(set, corpus, resolveArguments(recommendedParameters(), given), {});
}

/// The best candidate for the first term, explained.
Proposal bestFor(const TermSet& set, const CorpusPtr& corpus = nullptr, const Arguments& given = {})
{
    const auto method = methodFor(set, corpus, given);
    const ParentCandidate best = method->rankParents(std::array<TermIndex, 1>{0}, {}, {}).at(0).at(0);
    Proposal proposal{.objectLabel = set.terms[best.parent].label};
    method->explain({0, best.parent}, proposal);
    proposal.measures.append({"ranked", {}, best.confidence});
    return proposal;
}

QString statementOf(const Proposal& proposal, const QString& feature)
{
    const auto found = std::ranges::find(proposal.evidence, feature, &Evidence::feature);
    return found == proposal.evidence.end() ? QString() : found->statement;
}

} // namespace

class RecommendedTest : public QObject {
    Q_OBJECT

private slots:
    void termsOfTrainingPairsAreNoCandidates()
    {
        TermSet set = termsOf("sponge cake;food;cake");
        QCOMPARE(bestFor(set).objectLabel, "cake");
        set.firstOutsider = 2;
        QCOMPARE(bestFor(set).objectLabel, "food");
    }

    void aLeafGetsTheTermsNamedAfterIt()
    {
        TermSet set = termsOf("winter soup;dish;soup;salad;sandwich;pastry;dessert;snack");
        for (TermIndex kind = 2; kind < set.terms.size(); ++kind)
            set.known.push_back({kind, 1});
        QCOMPARE(bestFor(set).objectLabel, "soup");
    }

    void readsNames_data()
    {
        QTest::addColumn<int>("feature");
        QTest::addColumn<float>("value");
        const auto row = [](const char* terms, Feature feature, float value) {
            QTest::newRow(terms) << int{feature} << value;
        };
        row("Sponge Cakes;cake", Head, 1);
        row("DarkSpongeCake;cake;sponge_cake", Head, 0);
        row("pollution from ships;pollution", Head, 1);
        row("cost of pollution;pollution", Ending, 0);
        row("cots;beds & cots", Listed, 1);
        row("kitchen carts;kitchen and dining carts", Listed, 1);
        row("music;history of art and music", Listed, 0);
        row("horsebread;bread", Compound, 1);
        row("office chair;office furniture", Paraphrase, 1);
        row("salmon;salmon pink", Narrower, -1);
        row("poodle;dog;mammal", NearestHypernym, 1);
        row("???;cake", Head, 0);
    }
    void readsNames()
    {
        QFETCH(int, feature);
        QFETCH(float, value);
        const TermSet set = termsOf(QTest::currentDataTag());
        QCOMPARE(Clues(set, nullptr, {}, {}).valuesOf({0, 1}).at(std::size_t(feature)), value);
    }

    void choosesASenseByTheOtherTerms()
    {
        const QString both = "crane;bird;device;";
        QCOMPARE(bestFor(termsOf(both + "heron;stork;sparrow;owl;eagle")).objectLabel, "bird");
        QCOMPARE(bestFor(termsOf(both + "winch;hoist;pump;elevator;lever")).objectLabel, "device");
    }

    void takesMissingEvidenceForMissing()
    {
        const TermSet set = termsOf("zorb;dog");
        const Values values = Clues(set, nullptr, {"names"}, {}).valuesOf({0, 1});
        for (const Feature feature : {Head, Hypernym, Gloss, Pattern, SimilarUse})
            QVERIFY(std::isnan(values[feature]));
    }

    void citesPatternsOpeningsAndDefinitions()
    {
        const Scratch scratch;
        scratch.write("texts/a.txt",
                      "Traders sell quuxes such as zorbs. Zorbs and other quuxes are cheap. A blick is not.");
        scratch.write("texts/b.jsonl",
                      R"({"title": "Wug", "text": "The wug belongs with every blick of the northern hills."})");
        const CorpusPtr corpus = Corpus::open({scratch.path("texts")});
        const Proposal zorb = bestFor(termsOf("zorb;blick;quux"), corpus);
        QCOMPARE(zorb.objectLabel, "quux");
        QVERIFY(statementOf(zorb, "pattern").contains("2 time"));
        QCOMPARE(zorb.passages.size(), 2);
        const Proposal wug = bestFor(termsOf("wug;quux;blick"), corpus);
        QCOMPARE(wug.objectLabel, "blick");
        QVERIFY(wug.passages.at(0).text.contains("northern"));

        TermSet defined = termsOf("zorb;blick;quux");
        defined.terms[0].definition = "A small blick. No quux likes it.";
        QVERIFY(statementOf(bestFor(defined), "gloss").contains("“blick”: “A small blick."));
    }

    void explainsTheWholeConfidence()
    {
        const Proposal proposal = bestFor(termsOf("rye bread;bread;rye;food;white bread"));
        QCOMPARE(proposal.objectLabel, "bread");
        QCOMPARE(proposal.confidence, proposal.measures.last().value);
        double logOdds = 0;
        for (const Evidence& reason : proposal.evidence) {
            logOdds += reason.contribution;
            QVERIFY2(!reason.statement.contains("%1") && !reason.statement.contains("%2"),
                     qPrintable(reason.statement));
        }
        QCOMPARE(1 / (1 + std::exp(-logOdds)), proposal.confidence);
    }

    void placesATermAsItsNamesakesWere()
    {
        TermSet set = termsOf("dax wurble;blick;quux;tor wurble;fen wurble;ish wurble;mip;nof");
        set.known = {{3, 2}, {4, 2}, {5, 2}, {6, 1}, {7, 1}};
        QCOMPARE(bestFor(set).objectLabel, "quux");
        const auto ranked = methodFor(set)->rankParents(std::array<TermIndex, 1>{2}, {}, {});
        for (const ParentCandidate& other : ranked.at(0))
            QVERIFY(other.parent < 2 || other.parent > 5);
    }

    void ratesPairsUntrainedAndFromTheUsersOwn()
    {
        const TermSet set = termsOf("dog;mammal;cat;oak;tree;elm;rose;flower");
        const auto method = methodFor(set);
        const std::vector<IsAEdge> test{{0, 1}, {1, 0}, {0, 2}};
        const std::vector<LabelledEdge> training{{{3, 4}, true}, {{6, 7}, true}, {{4, 3}, false}, {{3, 5}, false}};
        for (const auto& rated : {method->ratePairs({}, test, {}), method->ratePairs(training, test, {})})
            QVERIFY(rated[0] > 0.5 && rated[1] < 0.5 && rated[2] < rated[0]);
    }

    void trainsAModelThatRunsUse()
    {
        // Here a name's head is never the parent, which the built-in model does not believe.
        const Scratch scratch;
        QByteArray terms = "thing\n", gold = "child\tparent\n";
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            const QByteArray word = QByteArray(3, letter) + "x";
            terms += word + "\nzz " + word + '\n';
            gold += word + "\tthing\nzz " + word + "\tthing\n";
        }
        for (const QString folder : {"one", "two"}) {
            QVERIFY(errorOf([&] { taxonomyTrainer().train(scratch.path(""), {}, {}); }).contains("two or more"));
            scratch.write(folder + "/terms.txt", terms);
            scratch.write(folder + "/root.txt", "thing");
            scratch.write(folder + "/gold.tsv", gold);
        }
        const Training training = taxonomyTrainer().train(scratch.path(""), "Made up", {});
        QVERIFY(training.report.contains("two") && training.model.contains("Made up"));
        TermSet set = termsOf("zz yyx;yyx;thing");
        set.root = 2;
        QCOMPARE(bestFor(set).objectLabel, "yyx");
        QCOMPARE(bestFor(set, nullptr, {{"model", scratch.write("model.json", training.model)}}).objectLabel, "thing");
        QVERIFY(errorOf([&] {
                    methodFor(set, nullptr, {{"model", scratch.write("no.json", R"({"formatVersion": 1})")}});
                }).contains("no model"));
    }
};

QTEST_GUILESS_MAIN(RecommendedTest)
#include "recommended_test.moc"
