#include "model/mapping/axiomwriter.h"
#include "model/reasoning/conflicts.h"
#include "model/reasoning/explanation.h"
#include "model/review/decision.h"
#include "model/syntax/functional.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>
#include <random>

using namespace axiomat;

class ReasonerTest : public QObject {
    Q_OBJECT

    /// Functional syntax with ":name" for the names of the zoo.
    static Axiom axiomOf(const Ontology& o, QString text)
    {
        static const QRegularExpression name(R"((?<![\w]):(\w+))");
        return parseFunctionalAxiom(o.terms(), text.replace(name, R"(<http://example.org/zoo#\1>)"));
    }

    static ReasonerPtr reasonerOf(const QByteArray& axioms)
    {
        return Reasoner::of(openOntology(test::Scratch().write(
                                             "zoo.ofn", "Prefix(:=<http://example.org/zoo#>) Ontology(" + axioms + ")"))
                                .ontology);
    }

    static QString listed(const Reasoner& reasoner, const std::vector<TermId>& entities)
    {
        QStringList labels;
        for (const TermId entity : entities)
            labels << Names(*reasoner.ontology()).label(entity);
        return labels.join(' ');
    }

    static QStringList summaryOf(const Reasoner& reasoner)
    {
        const Findings findings = reasoner.findings();
        if (!findings.isConsistent)
            return {"inconsistent"};
        QStringList lines{listed(reasoner, findings.unsatisfiable).split(' ')};
        for (const Taxonomy::Edge& edge : reasoner.hierarchy())
            lines << listed(reasoner, {edge.child, edge.parent});
        lines.sort();
        return lines;
    }

    static QString randomAxiom(std::mt19937& random)
    {
        const auto pick = [&](char prefix, unsigned count) {
            return ':' + QString(prefix) + QString::number(random() % count);
        };
        const std::function<QString(int)> expression = [&](int depth) -> QString {
            switch (random() % (depth > 1 ? 1 : 5)) {
            case 3:
                return "ObjectIntersectionOf(" + QStringList{expression(depth + 1), expression(depth + 1)}.join(' ') +
                       ')';
            case 4: return "ObjectSomeValuesFrom(" + QStringList{pick('r', 3), expression(depth + 1)}.join(' ') + ')';
            default: return pick('C', 14);
            }
        };
        const auto call = [](const QString& name, const QStringList& operands) {
            return name + '(' + operands.join(' ') + ')';
        };
        switch (random() % 20) {
        case 0: return call("DisjointClasses", {expression(0), expression(0)});
        case 1: return call("DisjointClasses", {pick('C', 14), pick('C', 14), pick('C', 14)});
        case 2: return call("SubObjectPropertyOf", {pick('r', 3), pick('r', 3)});
        case 3:
            return call("SubObjectPropertyOf",
                        {call("ObjectPropertyChain", {pick('r', 3), pick('r', 3)}), pick('r', 3)});
        case 4: return call("ObjectPropertyDomain", {pick('r', 3), expression(1)});
        case 5: return call("ClassAssertion", {expression(1), pick('i', 3)});
        case 6: return call("ObjectPropertyAssertion", {pick('r', 3), pick('i', 3), pick('i', 3)});
        case 7:
        case 8: return call("EquivalentClasses", {pick('C', 14), expression(0)});
        default: return call("SubClassOf", {expression(1), expression(0)});
        }
    }

private slots:
    void valuesThatEscapeTheirAxiomsAreAGap_data()
    {
        QTest::addColumn<QString>("triples");
        QTest::addColumn<int>("malformed");
        QTest::newRow("undeclared") << ":p rdfs:domain :A . :x :p :y , 1 ." << 2;
        QTest::newRow("below another") << ":q a owl:ObjectProperty . :p rdfs:subPropertyOf :q . :x :p :y ." << 1;
        QTest::newRow("literal") << ":p a owl:ObjectProperty . :x :p :y , 1 ." << 1;
        QTest::newRow("individual") << ":p a owl:DatatypeProperty . :x :p :y , 1 ." << 1;
        QTest::newRow("both kinds") << ":p a owl:ObjectProperty , owl:DatatypeProperty . :x :p 1 ." << 1;
        QTest::newRow("annotation") << ":p a owl:AnnotationProperty ; rdfs:domain :A . :x :p 1 ; :q 2 ." << 0;
    }

    void valuesThatEscapeTheirAxiomsAreAGap()
    {
        QFETCH(QString, triples);
        QTEST(Reasoner::of(test::ontologyOf(triples.toUtf8()))->gaps().malformedAxioms, "malformed");
    }

    void suchAGapFollowsEdits()
    {
        const OntologyPtr whole = test::ontologyOf(":A a owl:Class . :p rdfs:domain :A . :x :p :y .");
        const auto term = [&](const char* name) { return test::zoo(*whole, name); };
        for (const Triple& triple :
             {Triple{term("p"), "rdfs:domain"_term, term("A")}, Triple{term("x"), term("p"), term("y")}}) {
            const OntologyPtr part = whole->applied({.removed = {triple}});
            QVERIFY(Reasoner::of(whole)->updated(part)->gaps().empty());
            QCOMPARE(Reasoner::of(part)->updated(whole)->gaps().malformedAxioms, 1);
        }
    }

    void entails_data()
    {
        QTest::addColumn<QByteArray>("axioms");
        QTest::addColumn<QString>("conclusion");
        QTest::addColumn<bool>("isComplete");
        const auto row = [](const char* name, const char* axioms, const char* conclusion, bool isComplete) {
            QTest::newRow(name) << QByteArray(axioms) << QString(conclusion) << isComplete;
        };
        row("definition",
            "EquivalentClasses(:B ObjectIntersectionOf(:C ObjectSomeValuesFrom(:s :D))) SubClassOf(:A :C) "
            "SubClassOf(:A ObjectSomeValuesFrom(:r :E)) SubClassOf(:E :D) SubObjectPropertyOf(:r :s)",
            "SubClassOf(:A :B)", true);
        row("chain",
            "SubObjectPropertyOf(ObjectPropertyChain(:r :s :r) :t) SubClassOf(:A ObjectSomeValuesFrom(:r "
            "ObjectSomeValuesFrom(:s "
            "ObjectSomeValuesFrom(:r :B))))",
            "SubClassOf(:A ObjectSomeValuesFrom(:t :B))", true);
        row("range", "ObjectPropertyRange(:r :R) DisjointClasses(:R :B :C) SubClassOf(:A ObjectSomeValuesFrom(:r :B))",
            "SubClassOf(:A owl:Nothing)", true);
        row("individuals", "ObjectPropertyRange(:r :R) ObjectPropertyAssertion(:r :a :b) SameIndividual(:b :c)",
            "ClassAssertion(:R :c)", true);
        row("data domain", "DataPropertyDomain(:p :A) DataPropertyAssertion(:p :a \"1\")", "ClassAssertion(:A :a)",
            true);
        row("complement", "SubClassOf(:A ObjectComplementOf(:B)) SubClassOf(:C :B)", "DisjointClasses(:A :C)", true);
        row("union",
            "SubClassOf(:A ObjectUnionOf(:B :C :D)) SubClassOf(:B :E) SubClassOf(:C :E) DisjointClasses(:A :D)",
            "SubClassOf(:A :E)", false);
        row("inverse",
            "InverseObjectProperties(:r :s) ObjectPropertyRange(:s :B) SubClassOf(:A ObjectSomeValuesFrom(:r :C))",
            "SubClassOf(:A :B)", false);
        row("universal",
            "SubClassOf(:A ObjectSomeValuesFrom(:r :B)) SubClassOf(:A ObjectAllValuesFrom(:r :C)) DisjointClasses(:B "
            ":C)",
            "SubClassOf(:A owl:Nothing)", false);
        row("functional",
            "FunctionalObjectProperty(:r) ObjectPropertyAssertion(:r :a :b) ObjectPropertyAssertion(:r :a :c) "
            "ClassAssertion(:B :b)",
            "ClassAssertion(:B :c)", false);
    }

    void entails()
    {
        QFETCH(QByteArray, axioms);
        QFETCH(QString, conclusion);
        QFETCH(bool, isComplete);
        const ReasonerPtr reasoner = reasonerOf(axioms);
        const Ontology& o = *reasoner->ontology();
        QCOMPARE(reasoner->gaps().empty(), isComplete);
        QCOMPARE(reasoner->entails(std::array{axiomOf(o, conclusion), axiomOf(o, "SubClassOf(:B :A)")}),
                 (std::vector{Entailment::Yes, isComplete ? Entailment::No : Entailment::Unknown}));
    }

    void incrementalResultsEqualThoseFromScratch()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            QString start =
                "Declaration(ObjectProperty(:r0)) Declaration(ObjectProperty(:r1)) Declaration(ObjectProperty(:r2))";
            for (int count = 0; count < 6; ++count)
                start += randomAxiom(random);
            ReasonerPtr reasoner = reasonerOf(start.toUtf8());
            std::vector<ChangeSet> history;
            for (int step = 0; step < 14; ++step) {
                const Ontology& before = *reasoner->ontology();
                ChangeSet change;
                if (!history.empty() && random() % 4 == 0) {
                    change = history.back().inverted();
                    history.pop_back();
                } else {
                    std::vector<Triple> triples;
                    AxiomWriter(before.terms(), triples).add(axiomOf(before, randomAxiom(random)));
                    change = history.emplace_back(before.own().effectOf(triples));
                }
                reasoner = reasoner->updated(before.applied(change));
                QCOMPARE(summaryOf(*reasoner), summaryOf(*Reasoner::of(reasoner->ontology())));
            }
        }
    }

    void explanationsAreMinimal()
    {
        int explained = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            QString axioms;
            for (int count = 0; count < 22; ++count)
                axioms += randomAxiom(random);
            const ReasonerPtr reasoner = reasonerOf(axioms.toUtf8());
            const Explainer explainer(reasoner);
            for (const Axiom& conclusion : reasoner->findings().conclusions()) {
                const std::optional<Explanation> explanation = explainer.explain(conclusion);
                QVERIFY(explanation);
                for (std::size_t omitted = 0; omitted <= explanation->reasons.size(); ++omitted) {
                    std::vector<const Axiom*> kept;
                    for (const Reason& reason : explanation->reasons) {
                        if (&reason != explanation->reasons.data() + omitted)
                            kept.push_back(&reason.axiom);
                    }
                    QCOMPARE(provesFrom(kept, conclusion, {}), omitted == explanation->reasons.size());
                }
                ++explained;
            }
        }
        QVERIFY(explained > 30);
    }

    void consequencesNameWhatIsNewlyBroken()
    {
        const ReasonerPtr reasoner = reasonerOf(
            "SubClassOf(:Root :A) SubClassOf(:Root :B) SubClassOf(:Below :Root) SubClassOf(:Old owl:Nothing) "
            "SubClassOf(:Owner ObjectSomeValuesFrom(:r :Root)) ClassAssertion(:A :x) ClassAssertion(:C :x) "
            "ObjectPropertyAssertion(:r :y :x)");
        const auto of = [&](const char* axiom) {
            return reasoner->consequencesOf(std::array{axiomOf(*reasoner->ontology(), axiom)});
        };
        QCOMPARE(listed(*reasoner, of("DisjointClasses(:A :B)").unsatisfiable), "Root Below Owner");
        QCOMPARE(of("DisjointClasses(:A :B)").rootCount, 1U);
        QCOMPARE(listed(*reasoner, of("DisjointClasses(:A :C)").individuals), "x");
        const Consequences cycle = of("SubClassOf(:Root :Below)");
        QCOMPARE(listed(*reasoner, {cycle.merged.at(0).first, cycle.merged.at(0).second}), "Below Root");
        QVERIFY(!of("DisjointClasses(:B :C)").isHarmful());
        QCOMPARE(listed(*reasoner, reasoner->findings().unsatisfiable), "Old");
    }

    void anIndividualIsNotBlamedForItsNeighbour()
    {
        const ReasonerPtr reasoner = reasonerOf(
            "DisjointClasses(:A :B) ClassAssertion(:A :x) ClassAssertion(:B :x) ObjectPropertyAssertion(:r :y :x) "
            "ClassAssertion(ObjectAllValuesFrom(:r :C) :y) ClassAssertion(ObjectUnionOf(:D :E) :y)");
        QCOMPARE(listed(*reasoner, reasoner->findings().individuals), "x");
    }

    void whatHasNoMeaningIsAGap()
    {
        const auto gapsIn = [](const QByteArray& body) {
            return Reasoner::of(test::ontologyOf(":p a owl:DatatypeProperty . " + body))->gaps().malformedAxioms;
        };
        QCOMPARE(gapsIn(":x :p 1 , -2.5 , 1e3 , true , 'x' , '7'^^xsd:int , 'INF'^^xsd:float ."), 0);
        QCOMPARE(gapsIn(":x :p 'x'^^xsd:integer , '1.5'^^xsd:unsignedByte , 'yes'^^xsd:boolean , '1,5'^^xsd:decimal ."),
                 4);
        QCOMPARE(gapsIn("[] owl:members (:A :B) ."), 1);
    }

    void aCycleIsFoundBesideAnEquivalence()
    {
        const ReasonerPtr reasoner = reasonerOf("SubClassOf(:A :B) SubClassOf(:C :B)");
        const std::array axioms{axiomOf(*reasoner->ontology(), "EquivalentClasses(:A :C)"),
                                axiomOf(*reasoner->ontology(), "SubClassOf(:B :A)")};
        QVERIFY(!reasoner->consequencesOf(std::span(axioms).first(1)).isHarmful());
        QVERIFY(reasoner->consequencesOf(axioms).isHarmful());
    }

    void aBatchIsCheckedAsAWhole()
    {
        const ReasonerPtr reasoner = reasonerOf("SubClassOf(:X :A) SubClassOf(:Y :C) SubClassOf(:Y :D)");
        std::vector<std::vector<Axiom>> batch;
        for (const char* text :
             {"SubClassOf(:X :B)", "DisjointClasses(:A :C)", "DisjointClasses(:A :B)", "DisjointClasses(:C :D)"})
            batch.push_back({axiomOf(*reasoner->ontology(), text)});
        const std::vector<Conflict> conflicts = conflictsIn(*reasoner, batch);
        QCOMPARE(conflicts.size(), 2U);
        QCOMPARE(conflicts[0].members, std::vector<std::size_t>{3});
        QCOMPARE(conflicts[1].members, (std::vector<std::size_t>{0, 2}));
    }

    void aRejectionDoesNotReclassifyAndAnAcceptanceCanBeTraced()
    {
        const ReasonerPtr reasoner =
            reasonerOf("AnnotationAssertion(rdfs:label :X \"*x*\") SubClassOf(:X :A) SubClassOf(:X :B)");
        const Ontology& o = *reasoner->ontology();
        const std::array proposals{
            makeProposal(Names(o), {}, test::zoo(o, "A"), test::zoo(o, "B"), {axiomOf(o, "DisjointClasses(:A :B)")})};
        const auto after = [&](Verdict verdict) {
            return reasoner->updated(o.applied(decide(o, proposals, {verdict, "one"})));
        };
        QVERIFY(after(Verdict::Rejected)->isSameLogicAs(*reasoner));

        const ReasonerPtr broken = after(Verdict::Accepted);
        QVERIFY(broken->updated(reasoner->ontology())->isSameLogicAs(*reasoner));
        const Explanation explanation = *Explainer(broken).explain(broken->findings().conclusions().at(0));
        QCOMPARE(explanation.reasons.back().proposals, QStringList{proposals[0].id});
        QCOMPARE(
            markdownOf(Names(o), explanation, "/data/zoo.ofn"),
            "**“\\*x\\*” can have no members.**\n\n1. `*x* SubClassOf A` (zoo.ofn)\n2. `*x* SubClassOf B` (zoo.ofn)\n"
            "3. `A DisjointWith B` (zoo.ofn, learned)\n");
    }
};

QTEST_GUILESS_MAIN(ReasonerTest)
#include "reasoner_test.moc"
