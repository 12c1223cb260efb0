#include "learners/taxonomy/paper/derivedfeatures.h"
#include "learners/taxonomy/paper/localhits.h"
#include "learners/taxonomy/paper/paper.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

using namespace axiomat;
using namespace axiomat::test;

namespace {

TermSet termsOf(const QStringList& labels)
{
    TermSet terms;
    for (const QString& label : labels)
        terms.terms.push_back({label});
    return terms;
}

Arguments argumentsWith(const Arguments& given = {})
{
    return resolveArguments(paperParameters(), given);
}

constexpr TermIndex familyCount = 4;
constexpr TermIndex kindCount = 40;
constexpr TermIndex unseen = familyCount + kindCount;

/// Families, then kinds that are mostly named together with their family, then a term that no document has.
struct Families {
    explicit Families(const Scratch& scratch)
    {
        for (TermIndex term = 0; term <= unseen; ++term)
            terms.terms.push_back({QString("%1 %2x").arg(term < familyCount ? "family" : "kind").arg(term)});
        std::mt19937 engine(1);
        QString lines;
        for (TermIndex kind = familyCount; kind < unseen; ++kind) {
            for (auto count = 3 + engine() % 4; count > 0; --count) {
                lines += QString("{\"text\": \"The %1 is of the %2. See the %3.\"}\n")
                             .arg(terms.terms[kind].label, terms.terms[kind % familyCount].label,
                                  count == 1 ? terms.terms[engine() % unseen].label : "rest");
            }
            if (kind < unseen / 2) {
                training.push_back({{kind, kind % familyCount}, true});
                training.push_back({{kind, (kind + 1) % familyCount}, false});
                training.push_back({{kind, kind + 1}, false});
                training.push_back({{kind % familyCount, kind}, false});
            }
        }
        corpus = Corpus::open({scratch.write("families.jsonl", lines.toUtf8())});
    }

    TermSet terms;
    std::vector<LabelledEdge> training;
    CorpusPtr corpus;
};

} // namespace

class PaperMethodTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").toUtf8());
        m_scratch.write("docs/example.org/Mice_and_rodents.txt", "Mice are rodents. A mouse is in the house.");
        m_scratch.write("docs/example.org/Rodent.txt", "A rodent has a grey colour.");
        m_scratch.write("docs/notes/pets.HTML", "<title>Pets</title><p>One mouse, two colors. Who has an ox?</p>");
        m_scratch.write("docs/notes/Field_mouse.txt", "Field mice live outside. They are rodents.");
        m_corpus = Corpus::open({m_scratch.path("docs")});
    }

    void derivesTheFeaturesOfFigure2()
    {
        std::vector<double> features;
        appendDerivedFeatures(
            {{2'990'000'000, 4'250'000'000, 790'000'000, 6'300'000'000, 2'330'000'000, 3'570'000'000}}, features);
        QCOMPARE(features.size(), 90U);
        QCOMPARE(derivedFeatureInfo().size(), 90U);
        for (const auto& [index, printed] : {std::pair{0, -1.0}, {1, 0.704}, {2, 0.174}, {88, 0.395}, {89, 0.605}})
            QVERIFY(std::abs(features[index] - printed) < 0.0005);
        QCOMPARE(features[3], 1260.0 / 4250);
        QCOMPARE(features[6], 1.0);
    }

    void comparesTwoZerosAsEqualCounts()
    {
        std::vector<double> features;
        appendDerivedFeatures(HitCounts::exact(4, 4, 4), features);
        const std::vector<double> equal{-1, 1, 0, 0, 0.5, 0.5};
        QCOMPARE(std::vector(features.begin(), features.begin() + 6), equal);
        QCOMPARE(std::vector(features.end() - 6, features.end()), equal);
    }

    void countsUnderEachRestriction()
    {
        const TermSet terms = termsOf({"mouse", "Rodents"});
        const auto countsWith = [&](const Arguments& given) {
            return localHits(terms, m_corpus, Restrictions::of(argumentsWith(given)), {})->countsOf({0, 1});
        };
        QCOMPARE(countsWith({}), (HitCounts{{3, 3, 2, 4, 1, 1}}));
        for (const QString& site : {QString("https://Example.org/"), m_scratch.path("docs/example.org")})
            QCOMPARE(countsWith({{"site", site}}), HitCounts::exact(2, 1, 1));
        QCOMPARE(countsWith({{"in-title", true}}), HitCounts::exact(2, 2, 1));
        for (const char* words : {"color OR colour", "color,colour", " color ; colour, "})
            QCOMPARE(countsWith({{"context", words}}), HitCounts::exact(1, 1, 0));
        QCOMPARE(countsWith({{"file-type", "*.pdf, .html"}}), HitCounts::exact(0, 1, 0));
        QCOMPARE(countsWith({{"file-type", "txt"}, {"site", "notes"}}), HitCounts::exact(1, 1, 1));
        for (const char* id : {"site", "context", "file-type"})
            QVERIFY(errorOf([&] { countsWith({{id, "ample"}}); }).contains("“ample”"));
    }

    void looksOnlyForConceptWords()
    {
        const TermSet terms = termsOf({"FieldMouse", "ox", "the", "WHO", "", "mouse\" OR \"rodent"});
        const auto source = localHits(terms, m_corpus, {}, {});
        for (TermIndex term = 0; term < terms.terms.size(); ++term)
            QCOMPARE(source->hitsOf(term), term == 0 ? 1 : 0);
    }

    void ratesUnseenPairsAndNotMissingOnes()
    {
        const Families families(m_scratch);
        const auto method = paperMethod(families.terms, families.corpus, argumentsWith(), {});
        const std::vector<IsAEdge> test{{40, 0}, {40, 1}, {unseen, 0}};
        const std::vector<double> ratings = method->ratePairs(families.training, test, {});
        QVERIFY(ratings[0] > 0.5);
        QVERIFY(ratings[1] > 0 && ratings[1] < 0.5);
        QCOMPARE(ratings[2], 0.0);
        QVERIFY(std::isnan(method->valuesOf(test[2]).at(89)));
        QCOMPARE(method->ratePairs(families.training, test, {}), ratings);
    }

    void ranksAsRatingEveryPairWould()
    {
        Families families(m_scratch);
        families.terms.known = {{30, 31}, {31, 2}};
        const std::set<IsAEdge> inLine{{30, 31}, {31, 2}, {30, 2}, {31, 30}, {2, 31}, {2, 30}};
        const auto method = paperMethod(families.terms, families.corpus, argumentsWith(), {});
        std::vector<TermIndex> children(unseen + 1);
        std::iota(children.begin(), children.end(), 0);
        const auto ranked = method->rankParents(children, families.training, {});
        QVERIFY(ranked[unseen].empty());
        QCOMPARE(ranked[41].front().parent, 1U);
        for (TermIndex child = 0; child < unseen; ++child) {
            std::vector<IsAEdge> pairs;
            for (TermIndex parent = 0; parent < unseen; ++parent) {
                if (parent != child && !inLine.contains({child, parent}))
                    pairs.push_back({child, parent});
            }
            std::vector<double> ratings = method->ratePairs(families.training, pairs, {});
            std::ranges::sort(ratings, std::greater());
            QCOMPARE(ranked[child].size(), 5U);
            for (std::size_t rank = 0; rank < ranked[child].size(); ++rank) {
                QVERIFY(std::abs(ranked[child][rank].confidence - ratings[rank]) < 1e-4);
                QVERIFY(!inLine.contains({child, ranked[child][rank].parent}));
            }
        }
    }

    void explainsByQueriesMarginAndSentences()
    {
        const Families families(m_scratch);
        const auto method = paperMethod(families.terms, families.corpus, argumentsWith(), {});
        const ParentCandidate best = method->rankParents(std::vector<TermIndex>{41}, families.training, {})[0][0];
        Proposal proposal;
        method->explain({41, best.parent}, proposal);
        QVERIFY(std::abs(proposal.confidence - best.confidence) < 1e-4);
        QCOMPARE(proposal.evidence.size(), 7);
        QVERIFY(proposal.evidence[0].value > 0);
        QCOMPARE(proposal.evidence[3].statement,
                 QString("Hits for “family 1x” AND “kind 41x”: %1.").arg(proposal.measures[2].value));
        QCOMPARE(proposal.passages.at(0).text, "The kind 41x is of the family 1x.");
        QCOMPARE(proposal.passages.at(0).highlights.size(), 2);
    }

    void saysWhatItLacks()
    {
        const TermSet terms = termsOf({"mouse", "rodent", "unicorn"});
        QVERIFY(errorOf([&] { paperMethod(terms, nullptr, argumentsWith(), {}); }).contains("folder or document"));
        const auto method = paperMethod(terms, m_corpus, argumentsWith(), {});
        QVERIFY(errorOf([&] { method->ratePairs({}, {}, {}); }).contains("known is-a pairs"));
        const std::vector<LabelledEdge> training{{{0, 1}, true}, {{2, 1}, false}};
        QVERIFY(errorOf([&] { method->ratePairs(training, {}, {}); }).contains("1 positive and 0 negative"));
    }

private:
    Scratch m_scratch;
    CorpusPtr m_corpus;
};

QTEST_GUILESS_MAIN(PaperMethodTest)
#include "papermethod_test.moc"
