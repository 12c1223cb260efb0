#include "learners/concepts/extension.h"
#include "learners/concepts/instancereader.h"
#include "learners/concepts/paper/paper.h"
#include "model/owl/rendering.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;
using Kind = FoundConcept::Kind;

namespace {

/// The Turtle for each number in the range, which stands for every '#'.
QByteArray each(int first, int end, const QByteArray& statements)
{
    QByteArray text;
    for (int number = first; number < end; ++number)
        text += QByteArray(statements).replace("#", QByteArray::number(number)) + '\n';
    return text;
}

struct Discovery {
    explicit Discovery(const QByteArray& body, const Arguments& given = {})
        : data(readInstances(ontologyOf(body)).data),
          found(paperConcepts(data, resolveArguments(paperConceptParameters(), given), {}))
    {
    }

    /// The definitions of one kind, each with its number of members.
    QStringList definitions(Kind kind) const
    {
        QStringList texts;
        for (const FoundConcept& one : found) {
            if (one.kind != kind)
                continue;
            texts
                << QString("%1: %2").arg(manchesterText(Names(*data.ontology), one.definition)).arg(one.members.size());
            if (one.evidence.isEmpty() || (one.isExact && membersOf(data, one.definition) != one.members))
                texts.back() += " (unfounded)";
        }
        texts.sort();
        return texts;
    }

    /// The classes of each composite, and after a bar its external properties.
    QStringList composites() const
    {
        const Names names(*data.ontology);
        QStringList texts;
        for (const FoundConcept& one : found) {
            if (one.kind != Kind::Composite)
                continue;
            QStringList words;
            for (const TermId type : one.classes)
                words << names.label(type);
            words << "|";
            for (const FoundConcept::Relation& relation : one.external)
                words << names.label(relation.property);
            texts << words.join(' ');
        }
        texts.sort();
        return texts;
    }

    InstanceData data;
    std::vector<FoundConcept> found;
};

} // namespace

class PaperConceptsTest : public QObject {
    Q_OBJECT

private slots:
    void findsNothingInNothing() { QVERIFY(Discovery(":Cat a owl:Class .").found.empty()); }

    void aLeafStaysWithEachOwnerButASharedOneGoesToTheLowest()
    {
        const Discovery discovery(each(0, 20, R"(
            :s# a :Show ; :showDate :sd# ; :star :n# . :sd# a :Date .
            :n# a :Name ; :born :nd# ; :scored :p# ; :placed :r# . :nd# a :Date .
            :p# a :Score ; :rank :r# . :r# a :Rank .)"),
                                  {{"clusters", 5}});
        QCOMPARE(discovery.composites(),
                 QStringList({"Name Date | placed scored", "Score Rank |", "Show Date | star"}));
    }

    void groupsIndividualsWithoutAClass()
    {
        const Discovery discovery(each(0, 20, ":a# :eats :f# . :b# :guards :f# . :f# a :Fish ."), {{"clusters", 3}});
        QCOMPARE(discovery.definitions(Kind::Group),
                 QStringList({"eats some owl:Thing: 20", "guards some owl:Thing: 20"}));
    }

    void specialisesByContextOrExtends()
    {
        const QByteArray body = each(0, 10, ":c# a :Cat .") + each(0, 4, ":c# :eats :f# . :f# a :Fish .");
        const QStringList eaters{"Cat and (eats some Fish): 4"};
        QCOMPARE(Discovery(body).definitions(Kind::Specialisation), eaters);
        QCOMPARE(Discovery(body).definitions(Kind::Group), QStringList());
        QCOMPARE(Discovery(body, {{"co-occurrence", 0.4}}).definitions(Kind::Group), eaters);
        QCOMPARE(Discovery(body + ":eats a owl:ObjectProperty ; rdfs:domain :Cat .",
                           {{"co-occurrence", 0.4}, {"lacking", 1}})
                     .definitions(Kind::Group),
                 QStringList());
    }

    void specialisesByText()
    {
        const QStringList found =
            Discovery(each(0, 3, ":c# a :Cat ; :coat 'Black' .") + each(3, 5, ":c# a :Cat ; :coat 'black ' .") +
                      each(5, 9, ":c# a :Cat ; :coat 'white' ."))
                .definitions(Kind::Specialisation);
        QCOMPARE(found.size(), 2);
        QVERIFY2(found[0].contains("Black") && found[0].endsWith(": 5"), qPrintable(found[0]));
        QVERIFY2(found[1].contains("white") && found[1].endsWith(": 4"), qPrintable(found[1]));
    }

    void specialisesByRangesOfNumbers()
    {
        const QStringList found = Discovery(each(1, 9, ":k# a :Cat ; :grams 10# . :c# a :Cat ; :grams 400# ."))
                                      .definitions(Kind::Specialisation);
        QCOMPARE(found.size(), 2);
        QVERIFY2(found[0].contains("101") && found[0].contains("108") && found[0].endsWith(": 8"),
                 qPrintable(found[0]));
    }

    void generalisesSimilarClasses()
    {
        // The cosine of (1, 0) and (1, 1) is 0.71.
        const QByteArray body = each(0, 5, R"(:c# a :Cat ; :eats :f# . :o# a :Otter ; :eats :f# . :f# a :Fish .
                                              :b# a :Bear ; :eats :f# ; :climbs :t# . :t# a :Tree .)");
        QCOMPARE(Discovery(body).definitions(Kind::Generalisation), QStringList{"eats some Fish: 10"});
        QCOMPARE(Discovery(body, {{"similarity", 0.7}}).definitions(Kind::Generalisation),
                 QStringList{"eats some Fish: 15"});
    }

    void dropsAPropertyThatOver30PercentLack()
    {
        const QByteArray vaults = R"(:uses a owl:ObjectProperty .
            :Vault rdfs:subClassOf :Jump, [ a owl:Restriction ; owl:onProperty :uses ; owl:someValuesFrom :Pole ] .)" +
                                  each(0, 10, ":v# a :Vault .");
        const QByteArray pole = ":v# :uses :p# . :p# a :Pole .";
        QCOMPARE(Discovery(vaults + each(0, 6, pole)).definitions(Kind::Group), QStringList{"Jump: 4"});
        QCOMPARE(Discovery(vaults + each(0, 7, pole)).definitions(Kind::Group), QStringList());
    }
};

QTEST_GUILESS_MAIN(PaperConceptsTest)
#include "paperconcepts_test.moc"
