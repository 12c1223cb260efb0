#include "learners/text/hyponymy.h"
#include "model/base/strings.h"

#include <QTest>
#include <random>

using namespace axiomat;

class HyponymyTest : public QObject {
    Q_OBJECT

private slots:
    void patterns_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* sentence, const char* expected) { QTest::newRow(sentence) << expected; };
        row("They keep large mammals such as wolves, bears and red deer.",
            "wolves<large mammals bears<large mammals red deer<large mammals");
        row("He read such authors as R. Herrick and Goldsmith.", "R. Herrick:authors Goldsmith:authors");
        row("Bruises, wounds, or other injuries heal.", "Bruises<injuries wounds<injuries");
        row("All countries in Europe, including France and the Netherlands, signed.",
            "France:countries Netherlands:countries");
        row("She likes fruits, especially “apples”.", "apples<fruits");
        row("Some metals (e.g., iron (Fe) and copper) rust.", "iron<metals copper<metals");
        row("A trout is a kind of fish.", "trout<fish");
        row("Paris is a large city in France.", "Paris:large city");
        row("Whales are marine mammals.", "Whales<marine mammals");
        row("With pets such as cats, people live longer.", "cats<pets");
        row("The capital of France is a city.", "");
        row("A wheel is a part of a car.", "");
        row("A trout is not a mammal.", "");
        row("Some whales are hunters.", "");
        row("He used stones as hammers.", "");
        row("", "");
    }

    void patterns()
    {
        QFETCH(QString, expected);
        const std::string_view sentence = QTest::currentDataTag();
        QStringList found;
        for (const Hyponymy& match : hyponymiesIn(sentence))
            found << toQString(match.hyponym.span.in(sentence)) + (match.hyponym.isName ? ':' : '<') +
                         toQString(match.hypernym.span.in(sentence));
        QCOMPARE(found.join(' '), expected);
    }

    void aMatchNamesItsPattern()
    {
        QCOMPARE(hyponymiesIn("Cats and other pets sleep.").at(0).pattern, HearstPattern::AndOther);
        QCOMPARE(hyponymiesIn("Such pets as cats sleep.").at(0).pattern, HearstPattern::SuchXAs);
    }

    void numberAndCaseDoNotTellPhrasesApart()
    {
        QCOMPARE(hyponymiesIn("Wild geese are birds.").at(0).hyponym.lemmas,
                 hyponymiesIn("A wild goose is a bird.").at(0).hyponym.lemmas);
    }

    void lists_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* sentence, const char* expected) { QTest::newRow(sentence) << expected; };
        row("The pigs, cows, horses, ducks, hens and dogs all assemble.", "pigs&cows&horses&ducks&hens&dogs");
        row("It is either a plant or an animal.", "plant|animal");
        row("Neither cats nor dogs swim.", "cats|dogs");
        row("In winter, cats and dogs sleep.", "cats&dogs");
        row("She fed the cat, and the dog barked.", "");
        row("Cats, dogs and other pets sleep.", "Cats&dogs");
        row("The cat and the dog's owner left.", "");
    }

    void lists()
    {
        QFETCH(QString, expected);
        const std::string_view text = QTest::currentDataTag();
        const PhrasedSentence sentence(taggedWordsIn(text));
        QString found;
        for (const PhraseList& list : sentence.lists()) {
            QStringList members;
            for (const NounPhrase& phrase : list.phrases)
                members << toQString(phrase.span.in(text));
            if (list.kind != PhraseList::Kind::Open)
                found += members.join(list.kind == PhraseList::Kind::Alternatives ? '|' : '&');
        }
        QCOMPARE(found, expected);
    }

    void phrasesLieWithinAnyText()
    {
        constexpr std::array pieces{"cats ", "such ", "as ",  "and ",    "other ", ", ",  "(",
                                    ")",     "is a ", "of ",  "Rome ",   "-",      "'s ", "é",
                                    "\xC3",  "猫",    "the ", "either ", "or ",    "red "};
        std::mt19937 random(1);
        int matches = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string text;
            for (auto length = random() % 14; length > 0; --length)
                text += pieces[random() % pieces.size()];
            for (const Hyponymy& match : hyponymiesIn(text)) {
                const auto [first, second] = std::minmax(match.hyponym.span, match.hypernym.span,
                                                         [](TextSpan a, TextSpan b) { return a.begin < b.begin; });
                QVERIFY2(first.begin < first.end && first.end <= second.begin && second.end <= text.size(),
                         text.c_str());
                ++matches;
            }
        }
        QVERIFY(matches > 0);
    }
};

QTEST_GUILESS_MAIN(HyponymyTest)
#include "hyponymy_test.moc"
