#include "learners/text/matcher.h"
#include "learners/text/words.h"
#include "model/base/strings.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

QString joined(std::string_view text, std::vector<TextSpan> (*split)(std::string_view))
{
    QStringList parts;
    for (const TextSpan span : split(text))
        parts << toQString(span.in(text));
    return parts.join('|');
}

/// "Class=words" for each mention.
QString mentions(const QByteArray& body, std::string_view sentence)
{
    const OntologyPtr ontology = ontologyOf(body);
    QStringList found;
    for (const Mention& mention : ClassMatcher(*ontology).mentionsIn(sentence))
        found << toQString(localName(ontology->terms().text(mention.cls))) + '=' + toQString(mention.span.in(sentence));
    return found.join('|');
}

QByteArray classes(const QByteArray& names)
{
    QByteArray body;
    for (const QByteArray& name : names.split(' '))
        body += ':' + name + " a owl:Class . ";
    return body;
}

QByteArray labelled(const QByteArrayList& labels)
{
    QByteArray body;
    for (qsizetype index = 0; index < labels.size(); ++index)
        body += ":C" + QByteArray::number(index) + " a owl:Class ; rdfs:label \"" + labels[index] + "\" . ";
    return body;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void splitsSentences_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char* expected :
             {"", "Cats purr.|Do dogs?|No!", "Dr. Watt saw it (Fig. 2).|Ng et al. Showed it, e.g. In rats.",
              "J. R. Ewing and É. Zola met.|They left.", "It lacks vitamin C.|The rest is fine.",
              "See No. 5.|He said no.|Then he left.", "It is 3.5 m long.|Größe zählt."})
            QTest::newRow(expected) << QString(expected);
    }

    void splitsSentences()
    {
        QFETCH(QString, expected);
        QCOMPARE(joined(QString(expected).replace('|', "  ").toStdString(), sentencesIn), expected);
    }

    void endsASentenceWithItsLine()
    {
        QCOMPARE(joined(" Heading\n\nAsk the Dr.\r\nthen go, Dr.", sentencesIn), "Heading|Ask the Dr.|then go, Dr.");
    }

    void cutsUpEndlessSentences()
    {
        for (const char* unit : {"猫", "cat ", "Dr. "}) {
            const QString text = QString(unit).repeated(5000);
            const QStringList parts = joined(text.toStdString(), sentencesIn).split('|');
            QVERIFY(parts.size() > 3);
            QCOMPARE(parts.join("").remove(' '), QString(text).remove(' '));
        }
    }

    void splitsAndFoldsWords()
    {
        QCOMPARE(joined("The cat's IL-2, p53 (CO₂) and cafe\u0301.", wordsIn), "The|cat|s|IL|2|p53|CO₂|and|cafe\u0301");
        QCOMPARE(joined("我喜欢动物", wordsIn), "我|喜欢|动物");
        QCOMPARE(joined("a\xff\xc3 b\xe2", wordsIn), "a|b");
        QCOMPARE(toQString(foldedWord("ﬁSCHSTRAßE\u0301")), "fischstrassé");
        QCOMPARE(wordsOf("ΟΔΟΣ CO₂").join('|'), toQString(foldedWord("οδος")) + "|co|2");
    }

    void matchesTheLongestName()
    {
        QCOMPARE(mentions(classes("Ice IceCream Cream ice_cream_van"), "Ice-cream, ice, cream and an ice cream cone"),
                 "IceCream=Ice-cream|Ice=ice|Cream=cream|IceCream=ice cream");
        QCOMPARE(mentions(labelled({"bank", "Bank", "St. John's wort"}), "banks of St John’s wort"),
                 "C0=banks|C1=banks|C2=St John’s wort");
    }

    void matchesEitherNumber()
    {
        QCOMPARE(mentions(classes("Mouse Bacteria Berries HeadOfState Person Chemokine Box"),
                          "mice, a bacterium, a berry, heads of state, people, chemokines, boxes"),
                 "Mouse=mice|Bacteria=bacterium|Berries=berry|HeadOfState=heads of state|Person=people|"
                 "Chemokine=chemokines|Box=boxes");
        QCOMPARE(mentions(classes("Physics New Doe Glass Glasses"), "physic news does glasses"), "Glasses=glasses");
    }

    void matchesAbbreviationsByCase()
    {
        QCOMPARE(mentions(labelled({"NO", "Cat", "CAT", "Wine", "Na", "CT", "Mild", "Rats"}),
                          "No, no NO: cat CAT wines na Na ct CTs mild rat"),
                 "C0=NO|C1=cat|C2=CAT|C3=wines|C4=Na|C5=CTs|C6=mild|C7=rat");
        QCOMPARE(mentions(labelled({"LANDs"}), "land lands LAND LANDs"), "C0=LAND|C0=LANDs");
        QCOMPARE(mentions(labelled({"C", "C++"}), "c C C++"), "C0=C|C1=C++");
    }

    void knowsWhichNamesCount()
    {
        QCOMPARE(mentions(labelled({"Other", "As", "of the", "12", ""}), "As other of the 12 C0"), "");
        QCOMPARE(mentions("@prefix oio: <http://www.geneontology.org/formats/oboInOwl#> ."
                          ":GO_0001 a owl:Class ; rdfs:label 'Hund'@de ; skos:altLabel 'hound' ;"
                          " oio:hasExactSynonym 'dog' ; oio:hasBroadSynonym 'pet' ."
                          ":Wolf a owl:Class ; owl:deprecated true .",
                          "GO 0001 hund hounds dog pet wolf"),
                 "GO_0001=hund|GO_0001=hounds|GO_0001=dog");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
