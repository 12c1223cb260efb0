#include "learners/evaluation/metrics.h"
#include "learners/relations/rulepairs.h"
#include "learners/relations/windows.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <algorithm>
#include <numeric>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// An item is a letter.
Itemset itemsOf(const QString& letters)
{
    Itemset items;
    for (const QChar letter : letters)
        items.push_back(letter.unicode());
    return items;
}

std::vector<Itemset> transactionsOf(const QString& text)
{
    std::vector<Itemset> transactions;
    for (const QString& letters : text.split('|'))
        transactions.push_back(itemsOf(letters));
    return transactions;
}

QString lettersOf(const Itemset& items)
{
    return QString::fromStdU32String({items.begin(), items.end()});
}

QString merged(const QString& sentences)
{
    QStringList windows;
    for (const SentenceRun& run : mergeSentences(transactionsOf(sentences)))
        windows.append(lettersOf(run.concepts));
    return windows.join('|');
}

QString derived(const QString& antecedent, const QString& consequent)
{
    QStringList pairs;
    for (const ItemPair& pair : pairsOf({itemsOf(antecedent), itemsOf(consequent)}))
        pairs.append(lettersOf({pair.first, pair.second}));
    return pairs.join(' ');
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void mergesSentencesInThreePasses()
    {
        QCOMPARE(merged("a|b"), "ab");
        QCOMPARE(merged("a|bc"), "abc");
        QCOMPARE(merged("ab|c"), "abc");
        QCOMPARE(merged("ab|cd"), "ab|cd");
        QCOMPARE(merged("a||b"), "a|b");
        // Singles pair off first, and looking forward comes before looking back.
        QCOMPARE(merged("ab|c|d|ef"), "ab|cd|ef");
        QCOMPARE(merged("ab|c|de|f"), "ab|cdef");
        QCOMPARE(merged("a|b|c"), "abc");
    }

    void derivesThePairsOfFigure3()
    {
        QCOMPARE(derived("X", "YZ"), "XY XZ");
        QCOMPARE(derived("XY", "Z"), "XZ YZ");
        QCOMPARE(derived("W", "XYZ"), "WX WY WZ");
        QCOMPARE(derived("WX", "YZ"), "WY WZ XY XZ");
        QCOMPARE(derived("WXY", "Z"), "WZ XZ YZ");
    }

    void keepsEachPairOnceAndPrefersItsOwnRule()
    {
        // a and b are independent, but a goes with b and c together.
        const auto pairs =
            uniquePairs(frequentItemsets(transactionsOf("abc|abc|a|a|b|b|d|d"), 2), RuleMeasure::Lift, 1.01);
        QCOMPARE(pairs.size(), 3U);
        QVERIFY(!isDirect(pairs.at({'a', 'b'})));
        QVERIFY(isDirect(pairs.at({'a', 'c'})));
        QCOMPARE(pairs.at({'a', 'c'}).value, 2.0);
    }

    void confidenceHasADirection()
    {
        const auto pairs = uniquePairs(frequentItemsets(transactionsOf("ab|a|a|a"), 1), RuleMeasure::Confidence, 0.5);
        QCOMPARE(lettersOf(pairs.at({'a', 'b'}).antecedent), "b");
    }

    void findsWhatCountingEverySubsetFinds()
    {
        std::mt19937 random(7);
        const auto subset = [](std::size_t bits) {
            Itemset items;
            for (Item item = 0; item < 8; ++item) {
                if ((bits >> item & 1U) != 0)
                    items.push_back(item);
            }
            return items;
        };
        std::vector<Itemset> transactions(200);
        std::ranges::generate(transactions, [&] { return subset(random()); });
        std::map<Itemset, qint64> expected;
        for (std::size_t bits = 1; bits < 256; ++bits) {
            const qint64 count = std::ranges::count_if(
                transactions, [&](const Itemset& items) { return std::ranges::includes(items, subset(bits)); });
            if (count >= 12)
                expected[subset(bits)] = count;
        }
        QVERIFY(frequentItemsets(transactions, 12).counts == expected);
    }

    void refusesExponentialWork()
    {
        Itemset all(70);
        std::iota(all.begin(), all.end(), 0);
        const std::vector<Itemset> transactions{all};
        QVERIFY(errorOf([&] { frequentItemsets(transactions, 1); }).contains("rules to test"));
        QCOMPARE(frequentItemsets(transactions, 1, 2).counts.size(), 70U + 70 * 69 / 2);
    }

    void measuresATable()
    {
        const Contingency table{10, 20, 25, 100};
        QCOMPARE(table.support(), 0.1);
        QCOMPARE(table.confidence(), 0.5);
        QCOMPARE(table.lift(), 2.0);
        QCOMPARE(qRound(100 * table.logLikelihood()), 753);
        QVERIFY(Contingency({1, 50, 50, 100}).logLikelihood() < 0);
        QCOMPARE(countForSupport(0.07, 100), 7);
        QCOMPARE(countForSupport(0.071, 100), 8);
    }

    void averagePrecisionCountsWhatWasMissed()
    {
        const std::vector<Outcome> outcomes{{3, true}, {2, false}, {1, true}};
        QCOMPARE(averagePrecision(outcomes, 4), (1 + 2.0 / 3) / 4);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
