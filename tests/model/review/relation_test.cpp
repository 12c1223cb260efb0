#include "model/owl/rendering.h"
#include "model/review/decision.h"
#include "model/review/rating.h"
#include "model/review/relation.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using test::zoo;

class RelationTest : public QObject {
    Q_OBJECT

    static constexpr const char* animals =
        ":Cat a owl:Class . :Fish a owl:Class . :feedsOn a owl:ObjectProperty . :weighs a owl:DatatypeProperty .";

    static Proposal propose(const Ontology& o, const RelationChoice& choice)
    {
        return RelationProposer(Names(o)).propose(zoo(o, "Cat"), zoo(o, "Fish"), choice);
    }

    static QStringList shown(const Ontology& o, const RelationChoice& choice)
    {
        QStringList lines;
        for (const Axiom& axiom : parseAxioms(o.terms(), propose(o, choice).axioms))
            lines << manchesterText(Names(o), axiom);
        return lines;
    }

private slots:
    void aNewPropertyIsLabelledInTheLanguageOfItsSubject()
    {
        const auto o = test::ontologyOf(QByteArray(animals) + ":Cat rdfs:label \"cat\"@en .");
        QVERIFY(propose(*o, {"hunts"}).axioms.last().endsWith("\"hunts\"@en)"));
    }

    void theChoiceGivesTheAxiomsButNotTheId()
    {
        const auto o = test::ontologyOf(animals);
        const RelationChoice turned{"is caught by", true, RelationChoice::Form::DomainAndRange};
        QCOMPARE(shown(*o, {"Feeds on"}), QStringList{"Cat SubClassOf feedsOn some Fish"});
        QCOMPARE(shown(*o, turned),
                 (QStringList{"isCaughtBy Domain Fish", "isCaughtBy Range Cat", "ObjectProperty: isCaughtBy",
                              "isCaughtBy rdfs:label \"is caught by\""}));
        QCOMPARE(shown(*o, {"weighs"}).first(), "Cat SubClassOf weighs2 some Fish");
        QVERIFY(choiceIn(Names(*o), propose(*o, turned)) == turned);
        QCOMPARE(RelationProposer(Names(*o)).revised(propose(*o, {"hunts"}), turned).subjectLabel, "Fish");
        const Axiom related = parseAxioms(o->terms(), propose(*o, {"related to"}).axioms).front();
        QCOMPARE(plainSentence(Names(*o), related), "Every “Cat” is related to some “Fish”.");
        QCOMPARE(propose(*o, turned).id, relationId(o->terms(), zoo(*o, "Fish"), zoo(*o, "Cat")));
        QVERIFY(test::errorOf([&] { propose(*o, {" ? "}); }).contains("name"));
    }

    void aPropertyMayBeGivenAsInAFile()
    {
        const test::Scratch scratch;
        const OntologyPtr o =
            openOntology(
                scratch.write("zoo.ttl", test::turtle(animals) +
                                             "@prefix ex: <http://example.org/ex#> . ex:eats a owl:ObjectProperty ."))
                .ontology;
        for (const char* name : {"ex:eats", "<http://example.org/ex#eats>"})
            QCOMPARE(shown(*o, {name}), QStringList{"Cat SubClassOf eats some Fish"});
        for (const char* name : {"rdfs:label", "rdfs:subClassOf", ":weighs"})
            QVERIFY(test::errorOf([&] { propose(*o, {name}); }).contains("no object property"));
    }

    void aNewPropertyIsSpeltInHumps()
    {
        const auto o = test::ontologyOf(animals);
        QCOMPARE(shown(*o, {"DNA source of"}).first(), "Cat SubClassOf dnaSourceOf some Fish");
        QCOMPARE(shown(*o, {"IsFondOf"}).first(), "Cat SubClassOf isFondOf some Fish");
        QCOMPARE(shown(*o, {"takes one's"}).first(), "Cat SubClassOf takesOnes some Fish");
        QVERIFY(propose(*o, {"खाता"}).axioms.first().contains("खाता"));
    }

    void aNewPropertyStaysOutOfBorrowedNamespaces()
    {
        const auto o = test::ontologyOf("<http://example.org/pets> a owl:Ontology . :Cat a owl:Class . "
                                        "<http://xmlns.com/foaf/0.1/Person> a owl:Class .");
        const TermId person = o->terms().findIri(QString("http://xmlns.com/foaf/0.1/Person"));
        const Proposal proposal = RelationProposer(Names(*o)).propose(person, zoo(*o, "Cat"), {"keeps"});
        QVERIFY(proposal.axioms.first().contains("<http://example.org/pets#keeps>"));
    }

    void decisionsAndRatingsSurviveEverySyntax()
    {
        const test::Scratch scratch;
        const OntologyFile turtle = openOntology(scratch.write("source.ttl", test::turtle(animals)));
        for (const SyntaxInfo& syntax : allSyntaxes()) {
            for (const Verdict verdict :
                 syntax.writable ? QList{Verdict::Accepted, Verdict::Rejected} : QList<Verdict>()) {
                const OntologyFile file = openOntology(
                    saveOntologyAs(turtle, turtle.ontology, scratch.path("zoo." + syntax.extensions.first())).path);
                const Proposal proposal = propose(*file.ontology, {"hunts"});
                const OntologyPtr decided =
                    file.ontology->applied(decide(*file.ontology, std::array{proposal}, {verdict, "one"}));
                saveOntology(file, decided->applied(rate(*decided, zoo(*decided, "Fish"), zoo(*decided, "Cat"), "one",
                                                         Relatedness::Related)));

                const OntologyFile again = openOntology(file.path);
                const Ontology& o = *again.ontology;
                const std::size_t added = verdict == Verdict::Accepted ? 1 : 0;
                QCOMPARE(decidedProposals(o), QSet{proposal.id});
                QCOMPARE(readDecisions(o).size(), 1U);
                QCOMPARE(o.statedAxioms().axioms.size(), added);
                QCOMPARE(o.declared(Construct::ObjectProperty).size(), 1 + added);
                QCOMPARE(allRatings(o).at(0).mean(), 0.5);
                saveOntology(again, o.applied(reopen(o, {proposal.id})));
                QVERIFY(openOntology(file.path).ontology->statedAxioms().axioms.empty());
            }
        }
    }

    void reopeningFindsARestrictionThatWasCopied()
    {
        const auto o =
            test::ontologyOf(":Cat rdfs:subClassOf [ owl:onProperty :p ; owl:someValuesFrom :Fish ] . [] a owl:Axiom ; "
                             "owl:annotatedSource :Cat ;"
                             "owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget [ owl:onProperty :p ; "
                             "owl:someValuesFrom :Fish ] ;"
                             "<urn:axiomat:review#status> 'accepted' ; <urn:axiomat:review#proposal> 'id' .");
        QCOMPARE(o->applied(reopen(*o, {"id"}))->own().size(), 0U);
    }

    void ratingsAreAveragedAsInThePaper()
    {
        using enum Relatedness;
        OntologyPtr o = test::ontologyOf(animals);
        const auto after = [&](const char* reviewer, std::optional<Relatedness> rating) {
            o = o->applied(rate(*o, zoo(*o, "Cat"), zoo(*o, "Fish"), reviewer, rating));
            return ratingsOf(*o, zoo(*o, "Fish"), zoo(*o, "Cat")).overall();
        };
        QCOMPARE(after("one", HighlyRelated), HighlyRelated);
        QCOMPARE(after("two", NotRelated), Related);
        QCOMPARE(after("one", Related), NotRelated);
        QCOMPARE(after("two", std::nullopt), Related);
    }
};

QTEST_GUILESS_MAIN(RelationTest)
#include "relation_test.moc"
