#include "learners/lexicon/wordnet.h"
#include "learners/text/words.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;

class WordNetTest : public QObject {
    Q_OBJECT

private slots:
    void splitsNamesIntoWords()
    {
        QCOMPARE(wordsOf("TVChannel_2b").join('|'), "tv|channel|2|b");
        QCOMPARE(wordsOf("old+lady’s  ﬁshTank").join('|'), "old|lady|s|fish|tank");
        QCOMPARE(wordsOf("GroßeKatze 猫").join('|'), "grosse|katze|猫");
        QVERIFY(wordsOf(" - ").isEmpty());
        QCOMPARE(headPhraseOf(wordsOf("FormerHeadOfState")).join('|'), "former|head");
        QCOMPARE(headPhraseOf(wordsOf("by-product")).join('|'), "by|product");
    }

    void findsLemmas()
    {
        const WordNet wordNet;
        QCOMPARE(wordNet.lemma({"field", "mice"}), "field mouse");
        QCOMPARE(wordNet.lemma({"cities"}), "city");
        QCOMPARE(wordNet.lemma({"'hood"}), "'hood");
        QCOMPARE(wordNet.lemma({"zyrian"}), "zyrian");
        QCOMPARE(wordNet.lemma({"zzzq"}), "");
        QVERIFY(wordNet.senses("").empty());
    }

    void measuresWuPalmer()
    {
        const WordNet wordNet;
        const auto first = [&](const char* word) { return wordNet.lineage(wordNet.senses(word).front()); };
        const WordNet::Lineage dog = first("dog"), cat = first("cat");
        QCOMPARE(wordNet.name(lowestCommonHypernym(dog, cat)->sense), "carnivore");
        QCOMPARE(wuPalmer(dog, cat), 24.0 / 28);
        QCOMPARE(wuPalmer(dog, dog), 1.0);
        QVERIFY(wuPalmer(dog, first("idea")) < 0.2);
    }

    void saysWhatToInstall()
    {
        QVERIFY(test::errorOf([] { WordNet(test::Scratch().path("none")); }).contains("wordnet-base"));
    }
};

QTEST_GUILESS_MAIN(WordNetTest)
#include "wordnet_test.moc"
