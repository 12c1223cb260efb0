#include "model/annotation/agreement.h"
#include "model/annotation/goldaxioms.h"
#include "model/review/decision.h"
#include "model/review/rating.h"
#include "model/syntax/syntax.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using test::zoo;

namespace {

constexpr auto animals = ":Animal a owl:Class . :Pet a owl:Class . :Stone a owl:Class ."
                         ":Cat a owl:Class ; rdfs:subClassOf :Animal . :Dog a owl:Class ; rdfs:subClassOf :Animal ."
                         ":Puppy a owl:Class ; rdfs:subClassOf :Dog , :Pet .";

PairAnnotation vote(const Ontology& o, const char* first, const char* second, Answer answer, const QString& annotator,
                    Question question = Question::Disjoint)
{
    return {question, zoo(o, first), zoo(o, second), answer, annotator, {}, {}, dateAfter({})};
}

/// Votes on Cat and Dog, from signs such as "++?".
OntologyPtr withVotes(const QString& signs)
{
    const OntologyPtr o = test::ontologyOf(animals);
    std::vector<PairAnnotation> votes;
    for (const QChar sign : signs)
        votes.push_back(
            vote(*o, "Cat", "Dog", allAnswers[QString("+-?").indexOf(sign)], QString::number(votes.size())));
    return o->applied(setAnnotations(*o, votes));
}

QString outcomeOf(const Ontology& o, Majority majority, int minVotes = 1)
{
    const std::vector<GoldPair> gold = goldSet(o, Question::Disjoint, majority, minVotes);
    return gold.empty() ? "?" : gold.front().yes ? "+" : "-";
}

bool isNear(const Coefficient& coefficient, double expected)
{
    return std::abs(coefficient.value.value_or(-9) - expected) < 0.0005;
}

} // namespace

class AnnotationTest : public QObject {
    Q_OBJECT

private slots:
    void aVoteReplacesOnlyItsAnnotatorsOwn()
    {
        const OntologyPtr start = test::ontologyOf(animals);
        OntologyPtr o = start;
        const std::array votes{vote(*o, "Dog", "Cat", Answer::No, "one"), vote(*o, "Cat", "Dog", Answer::No, "two"),
                               vote(*o, "Cat", "Dog", Answer::Yes, " one ")};
        for (const PairAnnotation& each : votes)
            o = o->applied(setAnnotation(*o, each));
        const std::vector<PairAnnotation> read = readAnnotations(*o);
        QCOMPARE(read.size(), 2U);
        QCOMPARE(read[0].answer, Answer::Yes);
        QVERIFY(read[1] == votes[1]);
        QVERIFY(annotationsOf(*o, Question::Disjoint, zoo(*o, "Dog"), zoo(*o, "Cat")) == read);
        for (const PairAnnotation& each : read)
            o = o->applied(withdrawAnnotation(*o, each));
        QVERIFY(readAnnotations(*o).empty());
        QVERIFY(o->own().withPredicate(o->terms().iri(QString("urn:axiomat:review#ratedDisjointWith"))).empty());
    }

    void onlyIsAHasAnOrder()
    {
        const OntologyPtr o = test::ontologyOf(animals);
        for (const Question question : allQuestions) {
            const std::array votes{vote(*o, "Pet", "Dog", Answer::No, "one", question),
                                   vote(*o, "Dog", "Pet", Answer::Yes, "one", question)};
            QCOMPARE(readAnnotations(*o->applied(setAnnotations(*o, votes))).size(),
                     question == Question::IsA ? 2U : 1U);
        }
    }

    void badAnswersAreRefused()
    {
        const OntologyPtr o = test::ontologyOf(animals);
        const auto faultOf = [&](const char* second, const char* annotator) {
            return test::errorOf([&] { setAnnotation(*o, vote(*o, "Cat", second, Answer::Yes, annotator)); });
        };
        QVERIFY(faultOf("Dog", " ").contains("name"));
        QVERIFY(faultOf("Cat", "one").contains("different"));
        QVERIFY(faultOf("Unicorn", "one").contains("no class"));
    }

    void answersSurviveEverySyntaxAndAssertNothing()
    {
        const test::Scratch scratch;
        const OntologyFile turtle = openOntology(scratch.write("source.ttl", test::turtle(animals)));
        for (const SyntaxInfo& syntax : allSyntaxes()) {
            if (!syntax.writable)
                continue;
            const OntologyFile file = openOntology(
                saveOntologyAs(turtle, turtle.ontology, scratch.path("zoo." + syntax.extensions.first())).path);
            const Ontology& o = *file.ontology;
            std::vector votes{vote(o, "Cat", "Dog", Answer::Yes, "https://example.org/annotator-1"),
                              vote(o, "Cat", "Dog", Answer::Unknown, "two"), vote(o, "Cat", "Dog", Answer::No, "two"),
                              vote(o, "Pet", "Dog", Answer::Yes, "two", Question::IsA)};
            votes[1].rationale = "A \"quoted\" <ä> \\\nsecond line";
            votes[1].tags = QStringList{"context", "role"};
            votes[2].isRuling = true;
            saveOntology(file, o.applied(setAnnotations(o, votes)));

            const OntologyFile again = openOntology(file.path);
            for (PairAnnotation& each : votes) {
                each.first = again.ontology->terms().iri(o.terms().text(each.first));
                each.second = again.ontology->terms().iri(o.terms().text(each.second));
            }
            QVERIFY2(readAnnotations(*again.ontology) == votes, qPrintable(file.path));
            QCOMPARE(again.ontology->statedAxioms().axioms.size(), 4U);
            saveOntology(again, again.ontology->applied(withdrawAnnotation(*again.ontology, votes[1])));
            QCOMPARE(readAnnotations(*openOntology(file.path).ontology).size(), 3U);
        }
    }

    void aRatingIsAVoteOnRelatedness()
    {
        OntologyPtr o = test::ontologyOf(animals);
        PairAnnotation given = vote(*o, "Cat", "Dog", Answer::No, "one", Question::Related);
        given.rationale = "Rivals";
        o = o->applied(setAnnotation(*o, given));
        QCOMPARE(ratingsOf(*o, given.first, given.second).overall(), Relatedness::NotRelated);
        o = o->applied(rate(*o, given.second, given.first, "one", Relatedness::HighlyRelated));
        const PairAnnotation read = readAnnotations(*o).at(0);
        QVERIFY(read.answer == Answer::Yes && read.isStrong && read.rationale == "Rivals");
    }

    void majoritiesFollowThePaper()
    {
        for (const QString row : {"+++ + +", "--+ - ?", "+-? ? ?", "+?? ? ?", "++?? + ?", "+++--- ? ?", "??? ? ?"}) {
            const OntologyPtr o = withVotes(row.section(' ', 0, 0));
            QCOMPARE(outcomeOf(*o, Majority::Half) + ' ' + outcomeOf(*o, Majority::All), row.section(' ', 1));
        }
        QCOMPARE(outcomeOf(*withVotes("++"), Majority::All, 3), "?");
    }

    void theLatestRulingWinsAndTheVotesStay()
    {
        OntologyPtr o = withVotes("++-");
        for (const auto& [answer, adjudicator] : {std::pair(Answer::Yes, "0"), std::pair(Answer::No, "other")}) {
            PairAnnotation ruling = vote(*o, "Dog", "Cat", answer, adjudicator);
            ruling.isRuling = true;
            o = o->applied(setAnnotation(*o, ruling));
        }
        QCOMPARE(outcomeOf(*o, Majority::Half) + outcomeOf(*o, Majority::All), "--");
        QCOMPARE(readAnnotations(*o).size(), 4U);
        QCOMPARE(disagreements(*o, Question::Disjoint).at(0).count(Answer::Yes), 2);
        QVERIFY(isNear(agreementOf(votesByPair(*o, Question::Disjoint)).mean, 2.0 / 3));
    }

    /// The worked example of Wikipedia's article "Fleiss' kappa": 14 raters, 10 subjects, 5 categories.
    void kappaIsAsPublished()
    {
        const Agreement agreement = agreementOf(std::vector<std::vector<int>>{{0, 0, 0, 0, 14},
                                                                              {0, 2, 6, 4, 2},
                                                                              {0, 0, 3, 5, 6},
                                                                              {0, 3, 9, 2, 0},
                                                                              {2, 2, 8, 1, 1},
                                                                              {7, 7, 0, 0, 0},
                                                                              {3, 2, 6, 3, 0},
                                                                              {2, 5, 3, 2, 2},
                                                                              {6, 5, 2, 1, 0},
                                                                              {0, 2, 2, 3, 7}});
        QVERIFY(isNear(agreement.kappa, 0.210));
        QVERIFY(isNear(agreement.mean, 74.0 / 140));
    }

    /// Krippendorff 2011, "Computing Krippendorff's Alpha-Reliability", example C: four observers, missing data.
    void alphaIsAsPublished()
    {
        const Agreement agreement = agreementOf(std::vector<std::vector<int>>{{3},
                                                                              {0, 3, 1},
                                                                              {0, 0, 4},
                                                                              {0, 0, 4},
                                                                              {0, 4},
                                                                              {1, 1, 1, 1},
                                                                              {0, 0, 0, 4},
                                                                              {3, 1},
                                                                              {0, 4},
                                                                              {0, 0, 0, 0, 3},
                                                                              {2},
                                                                              {0, 0, 1}});
        QCOMPARE(agreement.votes, 40);
        QVERIFY(isNear(agreement.alpha, 0.743));
        const double chance = (3 * 3 + 3.25 * 3.25 + 2.5 * 2.5 + 1.25 * 1.25 + 1) / (11 * 11);
        QVERIFY(isNear(agreement.kappa, (9.0 / 11 - chance) / (1 - chance)));
    }

    void undefinedAgreementSaysWhy()
    {
        const Agreement lone = agreementOf(votesByPair(*withVotes("+"), Question::Disjoint));
        QVERIFY(!lone.mean.value && lone.alpha.whyUndefined.contains("two votes"));
        const Agreement same = agreementOf(votesByPair(*withVotes("+++"), Question::Disjoint));
        QVERIFY(isNear(same.mean, 1) && !same.kappa.value && !same.alpha.value);
        QVERIFY(same.kappa.whyUndefined.contains("the same"));
    }

    void applyingLeavesOutWhatWouldDoHarm()
    {
        const OntologyPtr o = test::ontologyOf(animals);
        const auto pair = [&](const char* first, const char* second, bool yes) {
            return GoldPair{zoo(*o, first), zoo(*o, second), yes};
        };
        const std::vector gold{pair("Cat", "Dog", true), pair("Dog", "Pet", true), pair("Animal", "Stone", true),
                               pair("Cat", "Stone", false)};
        const GoldAxioms result = goldAxioms(*Reasoner::of(o), Question::Disjoint, gold, "one");
        QCOMPARE(result.accepted.size(), 1U);
        QCOMPARE(result.conflicts.size(), 2U);
        QVERIFY(result.conflicts[1].reason.contains("Puppy"));
        const OntologyPtr applied = o->applied(result.change);
        QCOMPARE(applied->statedAxioms().axioms.size(), 5U);
        const GoldAxioms again = goldAxioms(*Reasoner::of(applied), Question::Disjoint, gold, "one");
        QVERIFY(again.entailed == 1 && again.change.empty());

        const OntologyPtr rejected = o->applied(decide(*o, result.accepted, {Verdict::Rejected, "two"}));
        QVERIFY(goldAxioms(*Reasoner::of(rejected), Question::Disjoint, gold, "one").change.empty());

        const GoldAxioms isA = goldAxioms(*Reasoner::of(o), Question::IsA,
                                          {pair("Animal", "Cat", true), pair("Pet", "Animal", true),
                                           pair("Dog", "Stone", true), pair("Puppy", "Stone", false)},
                                          "one");
        QCOMPARE(isA.conflicts.size(), 2U);
        QCOMPARE(isA.accepted.size(), 1U);
        QCOMPARE(isA.accepted[0].subjectLabel, "Pet");
    }
};

QTEST_GUILESS_MAIN(AnnotationTest)
#include "annotation_test.moc"
