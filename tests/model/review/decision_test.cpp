#include "model/base/files.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using test::zoo;

class DecisionTest : public QObject {
    Q_OBJECT

    static constexpr const char* animals = ":Cat a owl:Class . :Dog a owl:Class .";

    static Axiom catAndDog(const Ontology& o, Construct construct = Construct::DisjointClasses)
    {
        return make(construct, namedClass(zoo(o, "Dog")), namedClass(zoo(o, "Cat")));
    }

    static Proposal proposal(const Ontology& o, Construct construct = Construct::DisjointClasses)
    {
        Proposal made =
            makeProposal(Names(o), ProposalKind::Disjointness, zoo(o, "Cat"), zoo(o, "Dog"), {catAndDog(o, construct)});
        made.confidence = 0.875;
        made.learner = "disjointness";
        made.evidence = {{.statement = "Weak.", .contribution = 0.1}, {.statement = "Strong\f.", .contribution = -2}};
        return made;
    }

    static OntologyPtr decided(const OntologyPtr& o, const Review& review)
    {
        return o->applied(decide(*o, std::array{proposal(*o)}, review));
    }
    static OntologyPtr reopened(const OntologyPtr& o) { return o->applied(reopen(*o, {proposal(*o).id})); }

private slots:
    void theIdIsThatOfTheUnorderedPair()
    {
        const auto o = test::ontologyOf(animals);
        // Stored in users' files, so it must never change.
        QCOMPARE(proposal(*o).id,
                 digestOf("DisjointClasses(<http://example.org/zoo#Cat> <http://example.org/zoo#Dog>)").left(16));
    }

    void aDecisionSurvivesEverySyntax_data()
    {
        QTest::addColumn<QString>("extension");
        for (const SyntaxInfo& info : allSyntaxes()) {
            if (info.writable)
                QTest::newRow(qPrintable(info.id)) << info.extensions.first();
        }
    }

    void aDecisionSurvivesEverySyntax()
    {
        QFETCH(QString, extension);
        const test::Scratch scratch;
        const OntologyFile turtle = openOntology(scratch.write("source.ttl", test::turtle(animals)));
        for (const Construct construct : {Construct::DisjointClasses, Construct::SubClassOf}) {
            for (const Verdict verdict : {Verdict::Accepted, Verdict::Rejected, Verdict::Unsure}) {
                const OntologyFile file =
                    openOntology(saveOntologyAs(turtle, turtle.ontology, scratch.path("zoo." + extension)).path);
                const Proposal made = proposal(*file.ontology, construct);
                const Review review{verdict, "https://orcid.org/0000-0000-0000-0000", "Größe & <b>猫</b>\n\"no\"",
                                    QDateTime::fromSecsSinceEpoch(1'800'000'000)};
                saveOntology(file, file.ontology->applied(decide(*file.ontology, std::array{made}, review)));

                const OntologyFile again = openOntology(file.path);
                const std::vector<Decision> decisions = readDecisions(*again.ontology);
                QCOMPARE(decisions.size(), 1U);
                const Decision& read = decisions.front();
                QCOMPARE(
                    (QStringList{read.id, read.review.reviewer, read.review.rationale, read.learner, read.evidence}),
                    (QStringList{made.id, review.reviewer, review.rationale, "disjointness", "Strong .\nWeak."}));
                QCOMPARE(read.axioms, made.axioms);
                QCOMPARE(read.review.verdict, verdict);
                QCOMPARE(read.review.date, review.date);
                QCOMPARE(read.confidence, 0.875);
                QCOMPARE(again.ontology->statedAxioms().axioms.size(), verdict == Verdict::Accepted ? 1U : 0U);

                saveOntology(again, again.ontology->applied(reopen(*again.ontology, {made.id})));
                const OntologyPtr last = openOntology(file.path).ontology;
                QVERIFY(!isDecided(*last, made.id) && last->statedAxioms().axioms.empty());
            }
        }
    }

    void aSiblingGroupIsOneAxiomUntilAPairIsReopened_data() { aDecisionSurvivesEverySyntax_data(); }

    void aSiblingGroupIsOneAxiomUntilAPairIsReopened()
    {
        QFETCH(QString, extension);
        const test::Scratch scratch;
        const OntologyFile turtle = openOntology(
            scratch.write("source.ttl", test::turtle(":A a owl:Class . :B a owl:Class . :C a owl:Class .")));
        const OntologyFile file =
            openOntology(saveOntologyAs(turtle, turtle.ontology, scratch.path("zoo." + extension)).path);
        const Ontology& o = *file.ontology;
        std::vector<Proposal> pairs;
        for (const auto& [a, b] : {std::pair("A", "B"), {"A", "C"}, {"B", "C"}})
            pairs.push_back(
                makeProposal(Names(o), {}, zoo(o, a), zoo(o, b),
                             {make(Construct::DisjointClasses, namedClass(zoo(o, a)), namedClass(zoo(o, b)))}));
        QCOMPARE(
            o.applied(decide(o, std::span(pairs).first(2), {Verdict::Accepted, "one"}))->statedAxioms().axioms.size(),
            2U);

        saveOntology(file, o.applied(decide(o, pairs, {Verdict::Accepted, "one", "Apart."})));
        const OntologyFile grouped = openOntology(file.path);
        QCOMPARE(grouped.ontology->statedAxioms().axioms.size(), 1U);
        QCOMPARE(decidedProposals(*grouped.ontology), (QSet{pairs[0].id, pairs[1].id, pairs[2].id}));

        saveOntology(grouped, grouped.ontology->applied(reopen(*grouped.ontology, {pairs[0].id})));
        const OntologyPtr rest = openOntology(file.path).ontology;
        QCOMPARE(rest->statedAxioms().axioms.size(), 2U);
        QCOMPARE(decidedProposals(*rest), (QSet{pairs[1].id, pairs[2].id}));
        QCOMPARE(readDecisions(*rest).at(0).review.rationale, "Apart.");
    }

    void reopeningKeepsAnAxiomThatWasThereBefore()
    {
        const auto o = reopened(decided(test::ontologyOf(":Dog owl:disjointWith :Cat ."), {Verdict::Accepted, "one"}));
        QCOMPARE(o->statedAxioms().axioms.size(), 1U);
        QVERIFY(readDecisions(*o).empty());
    }

    void aReviewerMayChangeTheirMind()
    {
        const auto o =
            decided(decided(test::ontologyOf(animals), {Verdict::Accepted, "one"}), {Verdict::Rejected, "one"});
        QCOMPARE(readDecisions(*o).size(), 1U);
        QVERIFY(o->statedAxioms().axioms.empty());
    }

    void anotherReviewersDecisionIsNeverOverwritten()
    {
        const auto o =
            decided(decided(test::ontologyOf(animals), {Verdict::Accepted, "one"}), {Verdict::Accepted, "two"});
        QCOMPARE(readDecisions(*o).size(), 2U);
        QVERIFY(test::errorOf([&] { decided(o, {Verdict::Rejected, "two"}); }).contains("one accepted"));
        QCOMPARE(o->statedAxioms().axioms.size(), 1U);
        QVERIFY(reopened(o)->statedAxioms().axioms.empty());
    }

    void aRejectionFollowsARenamedClass()
    {
        const auto o = test::ontologyOf(
            ":Dog <urn:axiomat:review#rejectedDisjointWith> :Cat . [] a owl:Axiom ; owl:annotatedSource :Dog ;"
            "owl:annotatedProperty <urn:axiomat:review#rejectedDisjointWith> ; owl:annotatedTarget :Cat ;"
            "<urn:axiomat:review#status> 'rejected'^^xsd:string ; <urn:axiomat:review#proposal> 'old' .");
        QVERIFY(decidedProposals(*o).contains(proposal(*o).id));
    }

    void dublinCoreIsLeftAloneWhereItIsLogic()
    {
        const auto o =
            decided(test::ontologyOf(QByteArray(animals) + "<http://purl.org/dc/terms/date> a owl:DatatypeProperty ."),
                    {Verdict::Unsure, "one"});
        QVERIFY(o->own().withPredicate("dcterms:date"_term).empty());
        QVERIFY(readDecisions(*o).front().review.date.isValid());
    }

    void aProposalFromAnotherOntologyIsRefused()
    {
        QVERIFY(test::errorOf([] {
                    decided(test::ontologyOf(":Cat a owl:Class ."), {Verdict::Accepted, "one"});
                }).contains("zoo#Dog"));
    }
};

QTEST_GUILESS_MAIN(DecisionTest)
#include "decision_test.moc"
