#include "learners/mapping/repair.h"

#include "model/reasoning/reasoner.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

struct NamedMatch {
    QByteArray source;
    QByteArray target;
    MatchRelation relation = MatchRelation::Equivalent;
};

std::vector<bool> filtered(const QByteArray& source, const QByteArray& target, const std::vector<NamedMatch>& proposed,
                           const std::vector<NamedMatch>& accepted = {})
{
    MappingTask task{.source = ontologyOf(source), .target = ontologyOf(target)};
    const auto resolved = [&](const std::vector<NamedMatch>& named) {
        std::vector<Match> matches;
        matches.reserve(named.size());
        for (const NamedMatch& match : named)
            matches.push_back({{zoo(*task.source, match.source), zoo(*task.target, match.target)}, match.relation});
        return matches;
    };
    task.accepted = resolved(accepted);
    const CoherenceFilter filter = coherenceFilter(task, {});
    std::vector<Match> reversed = resolved(proposed);
    std::ranges::reverse(reversed);
    filter(reversed); // must leave no trace
    return filter(resolved(proposed));
}

constexpr unsigned classCount = 9;
constexpr unsigned propertyCount = 2;

QByteArray anyOf(const QByteArray& stem, unsigned count, std::mt19937& random)
{
    return stem + QByteArray::number(uint(random() % count));
}

/// Each property has a class of things that have it, through which the reasoner tells whether it is empty.
QByteArray randomOntology(const QByteArray& side, std::mt19937& random)
{
    const auto cls = [&] { return anyOf(':' + side + 'C', classCount, random); };
    const auto some = [&](const QByteArray& property, const QByteArray& filler) -> QByteArray {
        return " rdfs:subClassOf [a owl:Restriction; owl:onProperty " + property + "; owl:someValuesFrom " + filler +
               "] .\n";
    };
    QByteArray body;
    for (unsigned index = 0; index < classCount; ++index) {
        body += ':' + side + 'C' + QByteArray::number(index) + " a owl:Class";
        if (index > 2)
            body += "; rdfs:subClassOf " + anyOf(':' + side + 'C', index, random);
        body += " .\n";
    }
    for (unsigned index = 0; index < propertyCount; ++index) {
        const QByteArray property = ':' + side + 'p' + QByteArray::number(index);
        body += property + " a owl:ObjectProperty; rdfs:domain " + cls() + "; rdfs:range " + cls() + " .\n";
        body += property + "Holder a owl:Class;" + some(property, "owl:Thing");
    }
    body += cls() + some(anyOf(':' + side + 'p', propertyCount, random), cls());
    body += cls() + " owl:disjointWith " + cls() + " .\n";
    if (random() % 2 == 0)
        body += cls() + " rdfs:subClassOf [a owl:Class; owl:complementOf " + cls() + "] .\n";
    return body;
}

QByteArray statementsOf(const NamedMatch& match)
{
    const QByteArray below = match.source.contains('p') ? " rdfs:subPropertyOf :" : " rdfs:subClassOf :";
    QByteArray text;
    if (match.relation == MatchRelation::Equivalent || match.relation == MatchRelation::Narrower)
        text += ':' + match.source + below + match.target + " .\n";
    if (match.relation == MatchRelation::Equivalent || match.relation == MatchRelation::Broader)
        text += ':' + match.target + below + match.source + " .\n";
    return text;
}

std::size_t unsatisfiableIn(const QByteArray& body)
{
    return Reasoner::of(ontologyOf(body))->findings().unsatisfiable.size();
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheBetterOfTwoInConflict()
    {
        const QByteArray source = ":Cat a owl:Class; rdfs:subClassOf :Pet .";
        const QByteArray target = ":Feline owl:disjointWith :Toy .";
        QCOMPARE(filtered(source, target, {{"Cat", "Feline"}, {"Pet", "Toy"}, {"Pet", "Toy", MatchRelation::Close}}),
                 (std::vector{true, false, true}));
        QCOMPARE(filtered(source, target, {{"Cat", "Feline"}}, {{"Pet", "Toy"}}), std::vector{false});
        QCOMPARE(filtered(source, ":Feline rdfs:subClassOf :Toy .", {{"Cat", "Feline"}, {"Pet", "Toy"}}),
                 (std::vector{true, true}));
    }

    void followsUnionsAndInverses()
    {
        const QByteArray source = ":Pet owl:disjointUnionOf (:Cat :Dog); owl:disjointWith :Keeper ."
                                  ":eats a owl:ObjectProperty; rdfs:domain [owl:unionOf (:Cat :Dog)] .";
        const QByteArray target = ":Staff a owl:Class . :fedBy a owl:ObjectProperty; rdfs:range :Staff ."
                                  ":feeds a owl:ObjectProperty; owl:inverseOf :fedBy .";
        QCOMPARE(filtered(source, target, {{"Keeper", "Staff"}, {"eats", "feeds"}, {"eats", "fedBy"}}),
                 (std::vector{true, false, true}));
        QCOMPARE(filtered(source, target, {{"Cat", "Staff"}, {"Dog", "Staff"}}), (std::vector{true, false}));
    }

    void agreesWithTheReasoner()
    {
        int dropped = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const QByteArray source = randomOntology("s", random);
            const QByteArray target = randomOntology("t", random);
            std::vector<NamedMatch> matches;
            for (int count = 0; count < 9; ++count) {
                const bool ofClasses = random() % 4 != 0;
                const auto any = [&](const QByteArray& side) {
                    return anyOf(side + (ofClasses ? 'C' : 'p'), ofClasses ? classCount : propertyCount, random);
                };
                matches.push_back({any("s"), any("t"), MatchRelation(random() % 4)});
            }
            const NamedMatch accepted = matches.back();
            QByteArray merged = source + target + statementsOf(accepted);
            const std::size_t before = unsatisfiableIn(merged);
            std::vector<bool> expected;
            for (const NamedMatch& match : matches) {
                expected.push_back(unsatisfiableIn(merged + statementsOf(match)) == before);
                merged += expected.back() ? statementsOf(match) : QByteArray();
                dropped += expected.back() ? 0 : 1;
            }
            QVERIFY2(filtered(source, target, matches, {accepted}) == expected, QByteArray::number(seed));
        }
        QVERIFY(dropped > 30);
    }
};

QTEST_GUILESS_MAIN(RepairTest)
#include "repair_test.moc"
