#include "learners/mapping/recommended/recommended.h"
#include "learners/mapping/repair.h"
#include "model/base/strings.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// "A>B" is a class A below B. Each side has a namespace of its own.
OntologyPtr sideOf(const QString& classes, int side, const QString& more = {})
{
    QString body = "@prefix : <http://example.org/side%1#> . ";
    for (const QString& entry : classes.split(' ', Qt::SkipEmptyParts)) {
        const QStringList names = entry.split('>');
        body += ':' + names.first() + " a owl:Class" + (names.size() > 1 ? " ; rdfs:subClassOf :" + names.last() : "") +
                " . ";
    }
    return ontologyOf((body.arg(side) + more).toUtf8());
}

struct Mapped {
    MappingTask task;
    std::unique_ptr<MappingMethod> method;

    explicit Mapped(MappingTask given, const Arguments& arguments = {})
        : task(std::move(given)),
          method(recommendedMapping(task, resolveArguments(recommendedMappingParameters(), arguments), {}))
    {
    }
    std::vector<Match> matches() const { return method->matches(coherenceFilter(task, {}), {}); }
    QString textOf(const Match& match) const
    {
        return toQString(localName(task.source->terms().text(match.pair.source))) +
               QChar(u"=<>~"[int(match.relation)]) + toQString(localName(task.target->terms().text(match.pair.target)));
    }
    QStringList texts() const
    {
        QStringList all;
        for (const Match& match : matches())
            all.append(textOf(match));
        return all;
    }
};

} // namespace

class MatchingTest : public QObject {
    Q_OBJECT

private slots:
    void matchesVariantsOfAName_data()
    {
        QTest::addColumn<QString>("more");
        for (const char* pair :
             {"StomachBody=Body_of_the_Stomach", "Hindbrain=Hind_Brain", "CranialNerves=cranial-nerve",
              "SponsorLogo=SponzorLogo", "KidneyCapsule=RenalCapsule", "Car=Automobile"})
            QTest::newRow(pair) << "";
        QTest::newRow("ZorbWall=QuuxWall") << ":A rdfs:label 'zorb duct' ; skos:altLabel 'quux duct' . :B rdfs:label "
                                              "'zorb tip' ; skos:altLabel 'quux tip' .";
        QTest::newRow("X1=Gullet")
            << ":X1 <http://www.geneontology.org/formats/oboInOwl#hasRelatedSynonym> [ rdfs:label 'gullet' ] .";
    }
    void matchesVariantsOfAName()
    {
        QFETCH(QString, more);
        const QStringList names = QString(QTest::currentDataTag()).split('=');
        const Mapped mapped(
            {sideOf("Part A B " + names[0] + ">Part", 1, more), sideOf("Part Other " + names[1] + ">Part", 2)});
        QVERIFY2(mapped.texts().contains(names.join('=')), qPrintable(mapped.texts().join(' ')));
    }

    void keepsNumbersAndOrderApart()
    {
        const QStringList texts =
            Mapped({sideOf("Rib1 Rib2 AirToGround GroundToAir", 1), sideOf("Rib2 Rib3 GroundToAir AirToGround", 2)})
                .texts();
        QVERIFY(texts.contains("Rib2=Rib2") && texts.contains("AirToGround=AirToGround") &&
                !texts.contains("Rib1=Rib3"));
    }

    void tellsPropertiesApartByTheirDomains()
    {
        const auto with = [](int side, const char* domain) {
            return sideOf("Person Hotel", side,
                          QString(":name a owl:DatatypeProperty ; rdfs:domain :%1 .").arg(domain));
        };
        QVERIFY(Mapped({with(1, "Person"), with(2, "Person")}).texts().contains("name=name"));
        QVERIFY(!Mapped({with(1, "Person"), with(2, "Hotel")}).texts().contains("name=name"));
    }

    void bridgesByABackground()
    {
        MappingTask task{sideOf("Part Zorb>Part", 1), sideOf("Part Quux>Part", 2)};
        QCOMPARE(Mapped(task).texts(), QStringList{"Part=Part"});
        task.background = sideOf("X", 3, ":X rdfs:label 'zorb' ; skos:altLabel 'quux' .");
        const Mapped mapped(task);
        QVERIFY(mapped.texts().contains("Zorb=Quux"));
    }

    void dropsWhatWouldBeUnsatisfiable()
    {
        const OntologyPtr source = sideOf("Animal Plant Coral>Animal Fish>Animal Tree>Plant", 1);
        const QString classes = "Animal Plant Coral>Plant Fish>Animal Tree>Plant";
        QVERIFY(Mapped({source, sideOf(classes, 2)}).texts().contains("Coral=Coral"));
        const QStringList texts = Mapped({source, sideOf(classes, 2, ":Animal owl:disjointWith :Plant .")}).texts();
        QVERIFY(!texts.contains("Coral=Coral") && texts.contains("Animal=Animal"));
    }

    void proposesNarrowerAndBroaderOnlyOnce()
    {
        const QStringList texts =
            Mapped({sideOf("Boat RiverBoat SailingBoat>Boat Plane", 1), sideOf("Boat Plane CargoPlane", 2)}).texts();
        QVERIFY(texts.contains("RiverBoat<Boat") && texts.contains("Plane>CargoPlane") &&
                !texts.contains("SailingBoat<Boat"));
    }

    void respectsEarlierDecisions()
    {
        MappingTask task{sideOf("Car Auto", 1), sideOf("Car", 2)};
        const auto term = [](const OntologyPtr& side, int number, const char* name) {
            return side->terms().findIri(QString("http://example.org/side%1#%2").arg(number).arg(name));
        };
        task.accepted = {{{term(task.source, 1, "Auto"), term(task.target, 2, "Car")}}};
        task.decided = {task.accepted.front().pair};
        QVERIFY(Mapped(task).texts().isEmpty());
    }

    void explainsTheWholeConfidenceAndFindsTheNearest()
    {
        const Mapped mapped(
            {sideOf("Ship Tanker>Ship Vehicle Tank>Vehicle", 1), sideOf("Ship Tankers>Ship Vehicle APC>Vehicle", 2)});
        const Match match = mapped.matches().front();
        Proposal proposal;
        mapped.method->explain(match, proposal);
        double logOdds = 0;
        for (const Evidence& reason : proposal.evidence)
            logOdds += reason.contribution;
        QVERIFY(std::abs(1 / (1 + std::exp(-logOdds)) - match.confidence) < 1e-6);
        const TermId apc = mapped.task.target->terms().findIri(QString("http://example.org/side2#APC"));
        QCOMPARE(mapped.textOf(mapped.method->nearest(apc, Side::Target, 1, true).at(0)), "Tank~APC");
    }
};

QTEST_GUILESS_MAIN(MatchingTest)
#include "matching_test.moc"
