#include "model/base/files.h"
#include "model/mapping/axiomwriter.h"
#include "model/mapping/structure.h"
#include "model/owl/rendering.h"
#include "model/review/decision.h"
#include "model/syntax/functional.h"
#include "model/syntax/manchester/lineparser.h"
#include "tests/support/fixtures.h"
#include "tests/support/generators.h"

#include <QTest>

using namespace axiomat;
using test::zoo;

class ManchesterTest : public QObject {
    Q_OBJECT

    static constexpr const char* header = "Prefix: : <http://example.org/zoo#>\nOntology: <http://example.org/zoo>\n";

    test::Scratch m_scratch;

    OntologyFile opened(const QByteArray& frames) const
    {
        return openOntology(m_scratch.write("zoo.omn", header + frames));
    }

    static QString shortText(const Terms& terms, const Expression& expression)
    {
        QString text = functionalText(terms, expression);
        for (const char* noise : {"<http://example.org/zoo#", "<http://www.w3.org/2001/XMLSchema#", "<urn:swrl:var#",
                                  "<http://www.w3.org/2003/11/swrlb#", ">"})
            text.remove(noise);
        return text;
    }

    static QString axiomsOf(const Ontology& ontology)
    {
        QStringList texts;
        for (const Axiom& axiom : structureOf(ontology, {}).axioms) {
            if (!axiom.is(Construct::Declaration))
                texts << shortText(ontology.terms(), axiom);
        }
        return texts.join(' ');
    }

private slots:
    void framesAreRead_data()
    {
        QTest::addColumn<QString>("frames");
        QTest::addColumn<QString>("axioms");
        QTest::newRow("precedence") << "Class: A SubClassOf: B that not p some C or inverse q Self"
                                    << "SubClassOf(A ObjectUnionOf(ObjectIntersectionOf(B ObjectComplementOf("
                                       "ObjectSomeValuesFrom(p C))) ObjectHasSelf(ObjectInverseOf(q))))";
        QTest::newRow("later frame") << "Class: A SubClassOf: d min 1 DataProperty: d"
                                     << "SubClassOf(A DataMinCardinality(1 d))";
        QTest::newRow("later use")
            << "Class: A SubClassOf: d min 1 Individual: i Facts: not d 1.5f"
            << R"(SubClassOf(A DataMinCardinality(1 d)) NegativeDataPropertyAssertion(d i "1.5"^^float))";
        QTest::newRow("facets")
            << "Datatype: T EquivalentTo: xsd:double[<5, >= 1] # why\r\n"
            << R"(DatatypeDefinition(T DatatypeRestriction(double maxExclusive "5"^^double minInclusive "1"^^double)))";
        QTest::newRow("nested")
            << "Class: 'a b' Annotations: Annotations: Annotations: n true n 1 n \"Class: x\"@en"
            << R"(AnnotationAssertion(Annotation(Annotation(n "true"^^boolean) n "1"^^integer) n a%20b "Class: x"@en))";
        QTest::newRow("general") << "Class: p some A SubClassOf: B"
                                 << "SubClassOf(ObjectSomeValuesFrom(p A) B)";
        QTest::newRow("key") << "Class: A HasKey: d p DataProperty: d"
                             << "HasKey(A (p) (d))";
        QTest::newRow("rule")
            << "DataProperty: d Rule: d(?x, ?<urn:swrl:var#v>), swrlb:equal(?v, 1) -> (not A)(?x)"
            << R"(DLSafeRule(Body(DataPropertyAtom(d Variable(x) Variable(v)) BuiltInAtom(equal Variable(v) "1"^^integer)) Head(ClassAtom(ObjectComplementOf(A) Variable(x)))))";
    }

    void framesAreRead()
    {
        QFETCH(QString, frames);
        QFETCH(QString, axioms);
        QCOMPARE(axiomsOf(*opened(frames.toUtf8()).ontology), axioms);
    }

    void aFrameCountsInEveryPieceOfALongFile()
    {
        const QByteArray filler = QByteArray("Class: Filler\n").repeated(50'000);
        QCOMPARE(axiomsOf(*opened("Class: A SubClassOf: d max 1\n" + filler + "DataProperty: d").ontology),
                 "SubClassOf(A DataMaxCardinality(1 d))");
        QVERIFY(test::errorOf([&] {
                    opened(filler + "Class: A SubClassOf: p min x\nClass: B\n");
                }).contains(":50003: Expected a number, but found “x”"));
    }

    void soDoesAUseWithData()
    {
        const OntologyFile file =
            opened("Class: A SubClassOf: B, d max 1\n" + QByteArray("Class: Filler\n").repeated(50'000) +
                   "Class: B SubClassOf: d some xsd:int");
        const Ontology& o = *file.ontology;
        QVERIFY(!o.own().contains({zoo(o, "d"), "rdf:type"_term, "owl:ObjectProperty"_term}));
        saveOntology(file, o.applied(o.own().effectOf({}, {{zoo(o, "A"), "rdfs:subClassOf"_term, zoo(o, "B")}})));
        QCOMPARE(axiomsOf(*openOntology(file.path).ontology),
                 "SubClassOf(A DataMaxCardinality(1 d)) SubClassOf(B DataSomeValuesFrom(d int))");
    }

    void inversesInBothFramesAreOneAxiom()
    {
        const OntologyFile file = opened("ObjectProperty: q InverseOf: p\nObjectProperty: p InverseOf: q\n");
        const Ontology& o = *file.ontology;
        const Triple stated{zoo(o, "q"), "owl:inverseOf"_term, zoo(o, "p")};
        QCOMPARE(o.own().withPredicate(stated.predicate), std::vector{stated});
        const OntologyFile both =
            saveOntology(file, o.applied(o.own().effectOf({{stated.object, stated.predicate, stated.subject}})));
        QVERIFY(!saveOntology(both, o.applied(o.own().effectOf({}, {stated}))).bytes.contains("InverseOf"));
    }

    void deepNestingIsRefused()
    {
        for (const QByteArray level : {"(", "not ", "p some ", "Annotations: "}) {
            QVERIFY(test::errorOf([&] {
                        opened("Class: A SubClassOf: " + level.repeated(50'000) + "B");
                    }).contains("nested more than"));
        }
    }

    void whatProtegeWouldNotReadIsRefusedByName()
    {
        for (const char* body :
             {":Stray rdfs:label 'x' .",
              "[ a owl:Class ; owl:complementOf :Stray ] rdfs:subClassOf [ a owl:Class ; owl:complementOf :B ] ."}) {
            const OntologyFile file = openOntology(m_scratch.write("source.ttl", test::turtle(body)));
            QVERIFY(test::errorOf([&] {
                        saveOntologyAs(file, file.ontology, m_scratch.path("out.omn"));
                    }).contains(":Stray"));
        }
    }

    void aRemovalRewritesOnlyItsFrameAndKeepsComments()
    {
        const OntologyFile file = opened("Class: A SubClassOf: B, # why\n C\n# kept\nClass:   :C\n");
        const Ontology& o = *file.ontology;
        saveOntology(file, o.applied(o.own().effectOf({}, {{zoo(o, "A"), "rdfs:subClassOf"_term, zoo(o, "B")}})));
        QCOMPARE(readFile(file.path),
                 header +
                     QByteArray("# why\nClass: A\n\n    SubClassOf: \n        :C\n# kept\nClass:   :C\n\nClass: B\n"));
    }

    void aDecisionUsesTheFilesSpellingAndLeavesNoFrameBehind()
    {
        const OntologyFile file = opened("Class: Cat\nClass: <http://example.org/zoo#Dog>\n");
        const Ontology& o = *file.ontology;
        const Proposal proposal =
            makeProposal(Names(o), ProposalKind::Disjointness, zoo(o, "Cat"), zoo(o, "Dog"),
                         {make(Construct::DisjointClasses, namedClass(zoo(o, "Cat")), namedClass(zoo(o, "Dog")))});
        const OntologyFile decided =
            saveOntology(file, o.applied(decide(o, std::array{proposal}, {Verdict::Accepted, "one"})));
        QVERIFY(decided.bytes.startsWith(file.bytes));
        QCOMPARE(decided.bytes.count("<http://example.org/zoo#Dog>"), 2);
        const OntologyFile reopened =
            saveOntology(decided, decided.ontology->applied(reopen(*decided.ontology, {proposal.id})));
        QCOMPARE(reopened.bytes.count("Class:"), 2);
    }

    void whatIsShownCanBeTyped()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const auto terms = std::make_shared<Terms>();
            test::Generator random(*terms, seed);
            constexpr std::array labels{"some", "it's [a]", "12", "Domain", "a\\b c", "Class:", "?x", "'"};
            std::vector<Triple> triples;
            std::size_t count = 0;
            for (const Axiom& declaration : random.declarations()) {
                AxiomWriter(*terms, triples).add(declaration);
                if (count < labels.size())
                    triples.push_back({declaration[0].term, "rdfs:label"_term, terms->literal(labels.at(count++))});
            }
            std::vector<Axiom> axioms;
            for (const Construct construct : test::axiomConstructs()) {
                axioms.push_back(random.axiom(construct));
                axioms.back().annotations.clear();
                AxiomWriter(*terms, triples).add(axioms.back());
            }
            const Ontology ontology(Graph(terms, triples));
            const Names names(ontology);
            const LineParser parser(names);
            for (const Axiom& axiom : axioms) {
                // The generator's built-ins are classes too, which the text cannot tell apart.
                if (shortText(*terms, axiom).contains("BuiltInAtom"))
                    continue;
                const QString text = manchesterText(names, axiom);
                const ParsedLine line = parser.parse(text, Sort::Axiom);
                QVERIFY2(line.expression, qPrintable(text + ": " + line.error));
                // A string is shown the same with and without its datatype.
                QCOMPARE(shortText(*terms, *line.expression), shortText(*terms, axiom).remove("^^string"));
            }
        }
    }

    void aTypingErrorHasItsPosition()
    {
        const auto o = test::ontologyOf(":Cat a owl:Class ; rdfs:label 'große Katze' . :eats a owl:ObjectProperty ."
                                        ":A a owl:Class ; rdfs:label 'twin' . :B a owl:Class ; rdfs:label 'twin' .");
        const LineParser parser{Names(*o)};
        QVERIFY(parser.parse("Cat and eats some owl:Thing", Sort::ClassExpression).expression);
        const ParsedLine unknown = parser.parse("'große Katze' DisjointWith eats some Fish", Sort::Axiom);
        QCOMPARE(unknown.errorPosition, 37);
        QVERIFY(unknown.error.contains("Fish"));
        QVERIFY(parser.parse("twin", Sort::ClassExpression).error.contains("several"));
    }
};

QTEST_GUILESS_MAIN(ManchesterTest)
#include "manchester_test.moc"
