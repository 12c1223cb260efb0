#include "learners/mapping/task.h"
#include "model/review/mapping.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QString zooIri = "http://example.org/zoo#";
const QString farmIri = "http://example.org/farm#";
const QByteArray zooBody = R"(
    :Cat a owl:Class . :Dog a owl:Class . :eats a owl:ObjectProperty . :age a owl:DatatypeProperty .
)";

Proposal proposed(const Ontology& ontology, const QString& own, const QString& other, MatchRelation relation,
                  MappingForm form)
{
    const Mapping mapping{{zooIri + own, own}, {farmIri + other, "the " + other}};
    return revisedMapping(ontology, mappingProposal(ontology.terms(), mapping, 0.75), relation, form);
}

OntologyPtr decided(const OntologyPtr& ontology, const Proposal& proposal, Verdict verdict = Verdict::Accepted)
{
    return ontology->applied(decide(*ontology, {&proposal, 1}, {verdict, "annotator-1", "Why not."}));
}

} // namespace

class MappingDecisionTest : public QObject {
    Q_OBJECT

private slots:
    void everyDecisionSurvivesASaveAndIsTakenBackWhole()
    {
        const Scratch scratch;
        for (const char* own : {"Cat", "eats", "age"}) {
            for (int choice = 0; choice < 4 * 2 * 3; ++choice) {
                const OntologyPtr before = ontologyOf(zooBody);
                const auto verdict = Verdict(choice / 8);
                const Proposal proposal =
                    proposed(*before, own, "Other", MatchRelation(choice % 4), MappingForm(choice / 4 % 2));
                const OntologyPtr after = decided(before, proposal, verdict);
                QVERIFY(after->applied(reopen(*after, {proposal.id}))
                            ->own()
                            .about(after->terms().iri(proposal.object))
                            .empty());

                const QString path = scratch.path(QStringList{"a.ofn", "a.owl", "a.ttl", "a.owx", "a.omn"}[choice % 5]);
                createOntologyFile(*after, path);
                const OntologyPtr read = openOntology(path).ontology;
                const std::vector<StoredMapping> stored = readMappings(*read);
                QCOMPARE(stored.size(), 1U);
                QVERIFY(stored[0].mapping == mappingIn(proposal));
                QCOMPARE(stored[0].review.verdict, verdict);
                QCOMPARE(stored[0].review.rationale, "Why not.");
                QCOMPARE(stored[0].confidence, 0.75);
                QCOMPARE(stored[0].form, verdict == Verdict::Accepted ? formIn(proposal.axioms) : MappingForm::Skos);
                QCOMPARE(decidedProposals(*read), QSet{mappingId(read->terms(), proposal.subject, proposal.object)});
                QVERIFY(readMappings(*read->applied(reopen(*read, {proposal.id}))).empty());
            }
        }
    }

    void whatIsNarrowerHasABroadMatchAndIsASubclass()
    {
        const OntologyPtr ontology = ontologyOf(zooBody);
        const auto axiomOf = [&](const char* own, MatchRelation relation, MappingForm form) {
            return QString(proposed(*ontology, own, "X", relation, form).axioms.at(0)).remove(zooIri).remove(farmIri);
        };
        QCOMPARE(axiomOf("Cat", MatchRelation::Narrower, MappingForm::Skos),
                 "AnnotationAssertion(<http://www.w3.org/2004/02/skos/core#broadMatch> <Cat> <X>)");
        QCOMPARE(axiomOf("Cat", MatchRelation::Narrower, MappingForm::Owl), "SubClassOf(<Cat> <X>)");
        QCOMPARE(axiomOf("eats", MatchRelation::Broader, MappingForm::Owl), "SubObjectPropertyOf(<X> <eats>)");
        QCOMPARE(axiomOf("age", MatchRelation::Equivalent, MappingForm::Owl), "EquivalentDataProperties(<X> <age>)");
        QVERIFY(axiomOf("Cat", MatchRelation::Close, MappingForm::Owl).contains("closeMatch"));
    }

    void aBorrowedClassStaysWhileAnyMappingNeedsIt()
    {
        OntologyPtr ontology = ontologyOf(zooBody + "<http://example.org/farm#Mine> a owl:Class .");
        const Proposal cat = proposed(*ontology, "Cat", "Pet", MatchRelation::Narrower, MappingForm::Owl);
        const Proposal dog = proposed(*ontology, "Dog", "Pet", MatchRelation::Narrower, MappingForm::Owl);
        const Proposal mine = proposed(*ontology, "Dog", "Mine", MatchRelation::Equivalent, MappingForm::Owl);
        ontology = decided(decided(decided(ontology, cat), dog), mine);
        const TermId pet = ontology->terms().iri(cat.object);
        QVERIFY(!withoutMappingAxioms(ontology)->isClass(pet));
        ontology = ontology->applied(reopen(*ontology, {cat.id, mine.id}));
        QCOMPARE(Names(*ontology).label(pet), "the Pet");
        QVERIFY(ontology->isClass(ontology->terms().iri(mine.object)));
        QVERIFY(!decided(ontology, dog, Verdict::Rejected)->isClass(pet));
    }

    void aSkosPropertyKeepsTheKindThatTheOntologyGivesIt()
    {
        const OntologyPtr before = ontologyOf(zooBody + "skos:exactMatch a owl:ObjectProperty .");
        const OntologyPtr after =
            decided(before, proposed(*before, "Cat", "Puss", MatchRelation::Equivalent, MappingForm::Skos));
        const TermId property = after->terms().iri(skosPropertyOf(MatchRelation::Equivalent));
        QCOMPARE(after->graph().objects(property, "rdf:type"_term), std::vector{"owl:ObjectProperty"_term});
        QCOMPARE(readMappings(*after).size(), 1U);
    }

    void theTaskKnowsWhatIsDecidedStatedOrShared()
    {
        const OntologyPtr farm = ontologyOf(R"(@prefix farm: <http://example.org/farm#> .
            farm:Puss a owl:Class . farm:Pet a owl:Class . farm:Hound a owl:Class . :Stone a owl:Class .
            farm:Old a owl:Class ; owl:deprecated true .)");
        OntologyPtr open =
            ontologyOf(zooBody + ":Stone a owl:Class . <http://example.org/farm#Pet> skos:narrowMatch :Dog .");
        open = decided(open, proposed(*open, "Cat", "Puss", MatchRelation::Equivalent, MappingForm::Owl));
        open =
            decided(open, proposed(*open, "Cat", "Hound", MatchRelation::Close, MappingForm::Owl), Verdict::Rejected);
        const MappingTask task = mappingTaskOf(open, farm);
        QStringList accepted;
        for (const Match& match : task.accepted)
            accepted << Names(*open).label(match.pair.source) + signOf(match.relation) +
                            Names(*farm).label(match.pair.target);
        accepted.sort();
        QCOMPARE(accepted, QStringList({"Cat=Puss", "Dog<Pet", "Stone=Stone"}));
        QCOMPARE(task.decided.size(), 4U);
        QVERIFY(isProposable(task, {zoo(*open, "Dog"), farm->terms().iri(farmIri + "Puss")}));
        QVERIFY(!isProposable(task, {zoo(*open, "Dog"), farm->terms().iri(farmIri + "Old")}));
        QVERIFY(!isProposable(task, {zoo(*open, "Dog"), zoo(*farm, "Stone")}));
        QVERIFY(!isProposable(task, {zoo(*open, "Dog"), "owl:Thing"_term}));
    }

    void aMappingOfAnotherOntologysClassIsRefused()
    {
        const OntologyPtr ontology = ontologyOf(zooBody);
        const Proposal proposal = proposed(*ontology, "Eel", "Eel", MatchRelation::Equivalent, MappingForm::Skos);
        QVERIFY(errorOf([&] { decided(ontology, proposal); }).contains("no class or property"));
    }
};

QTEST_GUILESS_MAIN(MappingDecisionTest)
#include "mappingdecision_test.moc"
