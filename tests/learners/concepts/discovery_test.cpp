#include "learners/concepts/extension.h"
#include "learners/concepts/instancereader.h"
#include "learners/concepts/recommended/recommended.h"
#include "model/owl/rendering.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

using Kind = FoundConcept::Kind;

/// The statement for each number from `first` up to `end`, which stands for "#".
QByteArray forEach(int first, int end, const QByteArray& statement)
{
    QByteArray all;
    for (int number = first; number < end; ++number)
        all += QByteArray(statement).replace('#', QByteArray::number(number)) + '\n';
    return all;
}

struct Discovered {
    InstanceData data;
    std::vector<FoundConcept> concepts;

    explicit Discovered(const QByteArray& body)
        : data(readInstances(ontologyOf(body)).data),
          concepts(discoverConcepts(data, resolveArguments(discoveryParameters(), {}), {}))
    {
    }

    /// Their definitions, with the number of members.
    QStringList texts() const
    {
        QStringList all;
        for (const FoundConcept& found : concepts)
            all.append(manchesterText(Names(*data.ontology), found.definition).remove("owl:") + ": " +
                       QString::number(found.members.size()));
        return all;
    }
    /// The classes of each of one kind, sorted.
    QStringList classesOf(Kind kind) const
    {
        QStringList all;
        for (const FoundConcept& found : concepts) {
            QStringList labels;
            for (const TermId cls : found.classes)
                labels.append(Names(*data.ontology).label(cls));
            if (found.kind == kind)
                all.append(labels.join(' '));
        }
        all.sort();
        return all;
    }
};

const QByteArray people = forEach(0, 90, ":p# a :Person .");

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void specialises_data()
    {
        QTest::addColumn<QByteArray>("facts");
        QTest::newRow("Person and (teaches some Thing): 20") << forEach(0, 20, ":p# :teaches :c# .");
        QTest::newRow("Person and (inverse (employs) some Thing): 20") << forEach(0, 20, ":c# :employs :p# .");
        QTest::newRow("Person and (owns some (owns some Thing)): 20")
            << forEach(0, 60, ":p# :owns :c# .") + forEach(0, 20, ":c# :owns :d# .");
        QTest::newRow("Person and (hand value \"left\"): 20")
            << forEach(0, 20, ":p# :hand 'left' .") + forEach(20, 90, ":p# :hand 'right' .");
        QTest::newRow("Person and (pay some xsd:integer[>= 900]): 10")
            << forEach(0, 10, ":p# :pay 90# .") + forEach(10, 90, ":p# :pay # .");
    }
    void specialises()
    {
        QFETCH(QByteArray, facts);
        const QStringList texts = Discovered(people + facts).texts();
        QVERIFY2(texts.contains(QTest::currentDataTag()), qPrintable(texts.join('\n')));
    }

    void mergesNearDuplicatesAndPassesOverExistingClasses()
    {
        const QByteArray teachers = people + forEach(0, 30, ":p# :teaches 'x' .") + forEach(0, 29, ":p# :grades 'y' .");
        const Discovered found(teachers);
        QCOMPARE(found.concepts.size(), 1U);
        QCOMPARE(found.concepts.front().evidence.last().feature, "same-members");
        QVERIFY(Discovered(teachers + forEach(0, 30, ":p# a :Teacher .")).concepts.empty());
    }

    void generalisesClassesThatShareATrait()
    {
        const Discovered found(
            forEach(0, 15, ":a# a :Car ; :wheels 4 . :b# a :Bus ; :wheels 6 . :c# a :Boat . :d# a :Raft ."));
        QCOMPARE(found.classesOf(Kind::Generalisation), QStringList{"Bus Car"});
    }

    void groupsIndividualsWithoutAnyClass()
    {
        std::mt19937 random(4);
        QByteArray facts;
        for (int number = 0; number < 200; ++number) {
            for (int fact = 0; fact < 3; ++fact)
                facts += forEach(number, number + 1,
                                 QByteArray(":i# :") + (number < 120 ? "a" : "b") + QByteArray::number(random() % 5) +
                                     " 'v#' .");
        }
        const Discovered found(facts);
        QVERIFY(found.concepts.size() >= 2 && found.concepts[0].kind == Kind::Group && !found.concepts[0].isExact);
        QCOMPARE(std::minmax({found.concepts[0].members.size(), found.concepts[1].members.size()}),
                 (std::pair<std::size_t, std::size_t>(80, 120)));
    }

    void givesAFieldToTheLowestKeyHoweverRare()
    {
        const Discovered found(
            forEach(0, 600, ":o# a :Order ; :total :m# . :m# a :Money .") +
            forEach(0, 200, ":o# :parcel :k# ; :weight :w# . :k# a :Parcel ; :weighs :w# . :w# a :Weight .") +
            forEach(0, 3, ":r# a :Refund ; :cause :c# . :c# a :Cause ."));
        QCOMPARE(found.classesOf(Kind::Composite), (QStringList{"Order Money", "Parcel Weight", "Refund Cause"}));
    }

    void takesNothingSharedForAField()
    {
        const Discovered found(forEach(0, 20, ":s# a :Soup ; :pot :stockpot .") + ":stockpot a :Pot .");
        QCOMPARE(found.classesOf(Kind::Composite), QStringList());
    }

    void exactDefinitionsGiveTheirMembers()
    {
        std::mt19937 random(9);
        const auto draw = [&](unsigned count) { return QByteArray::number(random() % count); };
        QByteArray facts;
        for (int fact = 0; fact < 150; ++fact) {
            facts += ":i" + draw(120) + " a :C" + draw(3) + " . :i" + draw(120) + " :p" + draw(3) + " :i" + draw(40) +
                     " . :i" + draw(120) + " :size " + draw(50) + " ; :tone '" + draw(3) + "' .";
        }
        const Discovered found(facts);
        QVERIFY(found.concepts.size() > 10);
        QVERIFY(std::ranges::is_sorted(found.concepts, std::greater(), &FoundConcept::confidence));
        for (const FoundConcept& one : found.concepts)
            QVERIFY(!one.isExact || membersOf(found.data, one.definition) == one.members);
    }
};

QTEST_GUILESS_MAIN(DiscoveryTest)
#include "discovery_test.moc"
