#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/editing/editsummary.h"
#include "model/editing/entityedits.h"
#include "model/editing/iriedits.h"
#include "model/editing/mentions.h"
#include "model/editing/phrases.h"
#include "model/editing/retirement.h"
#include "model/mapping/structure.h"
#include "model/owl/namedindividuals.h"
#include "model/review/decision.h"
#include "model/storage/portableedits.h"
#include "model/syntax/functional.h"
#include "tests/support/fixtures.h"

#include <QStandardPaths>
#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;
using enum Construct;

namespace {

const QByteArray animals = R"(
    @prefix obo: <http://purl.obolibrary.org/obo/> .
    <http://example.org/zoo> a owl:Ontology ; rdfs:comment "A zoo" .
    obo:IAO_0000115 a owl:AnnotationProperty . :source a owl:AnnotationProperty .
    :eats a owl:ObjectProperty ; rdfs:domain :Animal .
    :Animal a owl:Class . :Food a owl:Class . :Fish a owl:Class ; rdfs:subClassOf :Food .
    :Mammal a owl:Class ; rdfs:subClassOf :Animal ; rdfs:label "mammal"@en .
    :Cat a owl:Class ; rdfs:label "cat"@en , "Katze"@de ; obo:IAO_0000115 "Purrs." ; rdfs:subClassOf :Mammal , _:eater .
    _:eater a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Fish .
    [] a owl:Axiom ; owl:annotatedSource :Cat ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget _:eater ;
       :source "atlas" .
    [] a owl:Axiom ; owl:annotatedSource :Cat ; owl:annotatedProperty obo:IAO_0000115 ; owl:annotatedTarget "Purrs." ;
       :source "lexicon" ; rdfs:seeAlso :Fish .
    :Dog a owl:Class ; rdfs:subClassOf :Mammal . :Cow a owl:Class ; rdfs:subClassOf :Mammal .
    :Pig a owl:Class ; rdfs:subClassOf :Mammal . :Trout a owl:Class ; rdfs:subClassOf :Fish .
    :Hunter a owl:Class ; owl:equivalentClass [ a owl:Class ; owl:intersectionOf
        ( :Animal [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Mammal ] ) ] .
    [] a owl:AllDisjointClasses ; owl:members ( :Mammal :Fish :Stone ) ; :source "school" . :Stone a owl:Class .
    :tom a owl:NamedIndividual , :Cat .
)";

/// An ontology under edit, spoken to in Manchester syntax.
struct Zoo {
    const Ontology& operator*() const { return *now; }
    TermId operator[](const char* name) const { return zoo(*now, name); }
    void apply(const ChangeSet& change) { now = now->applied(change); }
    Axiom axiom(const QString& text) const { return expressionOf(LineParser(Names(*now)).parse(text, Sort::Axiom)); }
    bool states(const QString& text) const { return !headsOf(*now, axiom(text)).empty(); }
    QString id(const QString& text) const { return proposalId(now->terms(), {axiom(text)}); }
    void decideOn(const QStringList& texts, Verdict verdict)
    {
        std::vector<Proposal> proposals;
        for (const QString& text : texts) {
            const Axiom proposed = axiom(text);
            proposals.push_back(
                makeProposal(Names(*now), proposed.is(SubClassOf) ? ProposalKind::Subclass : ProposalKind::Disjointness,
                             proposed[0].term, proposed[1].term, {proposed}));
        }
        apply(decide(*now, proposals, {verdict, "reviewer"}));
    }
    void acceptMammalsAsDisjoint()
    {
        decideOn({"Cat DisjointWith Dog", "Cat DisjointWith Cow", "Cat DisjointWith Pig", "Dog DisjointWith Cow",
                  "Dog DisjointWith Pig", "Cow DisjointWith Pig"},
                 Verdict::Accepted);
    }

    OntologyPtr now = ontologyOf(animals);
};

/// All that the file says, with a line for each triple that is part of no axiom.
QStringList contentsOf(const Ontology& ontology)
{
    const Terms& terms = ontology.terms();
    const Structure structure = structureOf(ontology, {});
    QStringList lines{terms.string(structure.iri), terms.string(structure.versionIri)};
    for (const auto* expressions : {&structure.axioms, &structure.annotations}) {
        for (const Expression& each : *expressions)
            lines << functionalText(terms, each).remove("http://example.org/zoo#");
    }
    for (const Triple& triple : structure.unmapped)
        lines << "orphan " + terms.string(triple.predicate);
    // Manchester syntax cannot use OWL's own properties without a frame.
    lines.removeIf([](const QString& line) {
        return line.startsWith("Declaration(AnnotationProperty(<http://www.w3.org/2002/07/owl#") ||
               line.startsWith("Declaration(AnnotationProperty(<http://www.w3.org/2000/01/rdf-schema#");
    });
    lines.sort();
    return lines;
}

/// Throws Error if the edit that it draws cannot be made.
ChangeSet randomEdit(const Ontology& ontology, std::mt19937& random)
{
    Terms& terms = ontology.terms();
    const auto any = [&](const auto& items) { return items[random() % items.size()]; };
    const TermId cls = any(ontology.classes());
    const TermId other = any(ontology.classes());
    const QString word =
        any(QStringList{"näme ", "a \"b\" <c> & ", "two\nlines \\", "猫"}) + QString::number(random() % 1000);
    const TermId fresh = terms.iri("http://example.org/zoo#N" + std::to_string(random() % 1000));
    const Expression some = make(ObjectSomeValuesFrom, leaf(ObjectProperty, zoo(ontology, "eats")), namedClass(other));
    const Axiom axiom = make(any(std::array{SubClassOf, EquivalentClasses, DisjointClasses}), namedClass(cls),
                             any(std::array{namedClass(other), some, make(ObjectUnionOf, some, namedClass(other))}));
    const Axiom stated = any(ontology.statedAxioms().axioms).axiom;
    const Triple note{cls, any(annotationChoices(Names(ontology))).property,
                      textValue(terms, word, any(QStringList{"", "de"}))};
    const TermId definition = ontology.own().object(zoo(ontology, "Cat"), "obo:IAO_0000115"_term);
    const Triple defined{zoo(ontology, "Cat"), "obo:IAO_0000115"_term, definition};
    IdRanges none({}, {});
    switch (random() % 14) {
    case 0: return addEntity(ontology, Class, word, {cls}, none);
    case 1: return relabel(Names(ontology), cls, word);
    case 2: return changeIri(ontology, cls, fresh);
    case 3: return moveClass(ontology, cls, statedParents(ontology, cls), other);
    case 4: return deprecateEntity(ontology, cls, random() % 2 ? other : noTerm, word);
    case 5: return deleteEntity(ontology, cls);
    case 6: return addAnnotation(ontology, {random() % 2 ? cls : ontology.header(), note.predicate, note.object});
    case 7: return replaceAnnotation(ontology, defined, {defined.subject, defined.predicate, note.object});
    case 8: return removeAnnotation(ontology, {cls, "rdfs:label"_term, Names(ontology).labelLiteral(cls)});
    case 9: return addAxiom(ontology, axiom);
    case 10: return replaceAxiom(ontology, stated, axiom);
    case 11: return removeAxiom(ontology, stated);
    case 12: return makeSiblingsDisjoint(ontology, cls);
    default:
        return setOntologyIri(ontology, random() % 2 ? fresh : ontology.header(),
                              terms.iri("urn:v:" + std::to_string(random() % 9)));
    }
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void editsKeepAnnotationsOfAxioms()
    {
        Zoo z;
        Terms& terms = z.now->terms();
        z.apply(replaceAxiom(*z, z.axiom("Cat SubClassOf eats some Fish"), z.axiom("Cat SubClassOf eats some Trout")));
        z.apply(replaceAnnotation(*z, {z["Cat"], "obo:IAO_0000115"_term, terms.literal("Purrs.")},
                                  {z["Cat"], "obo:IAO_0000115"_term, textValue(terms, "Meows.", "en")}));
        const QStringList contents = contentsOf(*z);
        QVERIFY(contents.filter("atlas").join(' ').contains("<Trout>"));
        QVERIFY(contents.filter("lexicon").join(' ').contains("\"Meows.\"@en"));
        QCOMPARE(contents.size(), contentsOf(*Zoo()).size());
    }

    void renamingKeepsOtherLanguages()
    {
        Zoo z;
        z.apply(relabel(Names(*z, {"de"}), z["Cat"], " Haus  katze "));
        QCOMPARE(Names(*z, {"de"}).label(z["Cat"]), "Haus katze");
        QCOMPARE(Names(*z).label(z["Cat"]), "cat");
    }

    void refusesWhatWouldGoWrong()
    {
        const Zoo z;
        IdRanges none({}, {});
        QVERIFY(errorOf([&] { moveClass(*z, z["Animal"], {}, z["Cat"]); }).contains("cycle"));
        QVERIFY(errorOf([&] { changeIri(*z, z["Cat"], z["Dog"]); }).contains("in use"));
        QVERIFY(errorOf([&] { relabel(Names(*z), z["Cat"], "mammal"); }).contains("already"));
        QVERIFY(errorOf([&] { relabel(Names(*z), z["Cat"], "Dog"); }).contains("already"));
        QVERIFY(errorOf([&] { addEntity(*z, ObjectProperty, "eats", {}, none); }).contains("already"));
        QVERIFY(errorOf([&] { addEntity(*z, Class, "cat", {}, none); }).contains("already"));
        QVERIFY(errorOf([&] { addEntity(*z, Class, "dog", {}, none); }).contains("already"));
        QVERIFY(errorOf([&] { addAxiom(*z, z.axiom("Cat SubClassOf eats some Fish")); }).contains("already"));
        QVERIFY(errorOf([&] { addAxiom(*z, z.axiom("Cat DisjointWith Cat")); }).contains("two sides"));
        QVERIFY(errorOf([&] { textValue(z.now->terms(), "x", "no tag"); }).contains("language"));
        QVERIFY(errorOf([&] { iriValue(*z, "http://a b"); }).contains("no IRI"));
    }

    void deletingReattachesChildrenAndLeavesNothingBehind()
    {
        Zoo z;
        z.apply(deleteEntity(*z, z["Fish"]));
        QVERIFY(z.states("Trout SubClassOf Food"));
        const QStringList contents = contentsOf(*z);
        QCOMPARE(contents.filter("Fish") + contents.filter("orphan") + contents.filter("atlas"), QStringList());
        QVERIFY(contents.filter("school").join(' ').endsWith("<Mammal> <Stone>)"));
        QCOMPARE(contents.filter("lexicon").size(), 1);
    }

    void anExpressionThatIsSharedStays()
    {
        Zoo z{ontologyOf(animals + ":Dog rdfs:subClassOf _:eater .")};
        z.apply(removeAxiom(*z, z.axiom("Cat SubClassOf eats some Fish")));
        QVERIFY(z.states("Dog SubClassOf eats some Fish"));
        QCOMPARE(contentsOf(*z).filter("orphan"), QStringList());
    }

    void deprecatesAsOboDoes()
    {
        Zoo z;
        z.apply(deprecateEntity(*z, z["Cat"], z["Dog"], "A duplicate."));
        QVERIFY(z.now->isDeprecated(z["Cat"]));
        QCOMPARE(Names(*z).label(z["Cat"]), "obsolete cat");
        QCOMPARE(Names(*z).definition(z["Cat"]), "OBSOLETE. Purrs.");
        QVERIFY(z.states("tom Type Dog"));
        QVERIFY(contentsOf(*z).filter("IAO_0100001").join(' ').contains("<Cat> <Dog>"));
        QVERIFY(std::ranges::none_of(axiomsMentioning(*z, z["Cat"]),
                                     [](const StatedAxiom& each) { return isLogicalAxiom(each.axiom.construct); }));

        z.apply(deprecateEntity(*z, z["Mammal"], z["Dog"], {}));
        QVERIFY(z.states("Dog SubClassOf Animal") && z.states("Cow SubClassOf Dog"));
        QVERIFY(z.states("Hunter EquivalentTo Animal and eats some Dog"));
    }

    void decisionsFollowANewIri()
    {
        Zoo z;
        z.decideOn({"Dog SubClassOf Fish", "Dog DisjointWith Food"}, Verdict::Rejected);
        z.apply(changeIri(*z, z["Fish"], iriValue(*z, ":Pisces")));
        z.apply(changeIri(*z, z["Dog"], iriValue(*z, ":Canis")));
        QVERIFY(decidedProposals(*z).contains({z.id("Canis SubClassOf Pisces"), z.id("Canis DisjointWith Food")}));
        QCOMPARE(contentsOf(*z).filter("<Fish>") + contentsOf(*z).filter("<Dog>"), QStringList());
    }

    void aDecisionGoesWithItsAxiom()
    {
        Zoo z;
        z.decideOn({"Dog SubClassOf Hunter", "Cow DisjointWith Hunter"}, Verdict::Accepted);
        const ChangeSet change = replaceAxiom(*z, z.axiom("Dog SubClassOf Hunter"), z.axiom("Dog SubClassOf Food"));
        QCOMPARE(summaryOf(*z, change).reopened, 1);
        z.apply(change);
        QCOMPARE(readDecisions(*z).size(), 1U);
        z.apply(removeAxiom(*z, z.axiom("Hunter DisjointWith Cow")));
        QCOMPARE(contentsOf(*z).filter("axiomat"), QStringList());
    }

    void anAcceptedGroupKeepsItsOtherPairs()
    {
        Zoo z;
        z.acceptMammalsAsDisjoint();
        Zoo whole = z;
        z.apply(deleteEntity(*z, z["Pig"]));
        QCOMPARE(readDecisions(*z).size(), 3U);
        QVERIFY(z.states("Cat DisjointWith Dog"));
        whole.apply(removeAxiom(*whole, whole.axiom("DisjointClasses: Cat, Dog, Cow, Pig")));
        QCOMPARE(contentsOf(*whole).filter("axiomat"), QStringList());
    }

    void importsAndOboFilesAreReadOnly()
    {
        const Scratch scratch;
        scratch.write("base.ttl", turtle(animals));
        const Zoo z{
            openOntology(scratch.write("top.ttl", turtle("<urn:top> a owl:Ontology ; owl:imports <base.ttl> .")))
                .ontology};
        QVERIFY(errorOf([&] { removeAxiom(*z, z.axiom("Dog SubClassOf Mammal")); }).contains("base.ttl"));
        QVERIFY(errorOf([&] { relabel(Names(*z), z["Cat"], "puss"); }).contains("base.ttl"));
        QVERIFY(errorOf([&] { deleteEntity(*z, z["Cat"]); }).contains("base.ttl"));
        QVERIFY(errorOf([&] { changeIri(*z, z["Cat"], iriValue(*z, ":Puss")); }).contains("base.ttl"));

        const OntologyFile obo =
            openOntology(scratch.write("x.obo", "format-version: 1.2\n\n[Term]\nid: X:1\nname: one\n"));
        const ChangeSet change = relabel(Names(*obo.ontology), obo.ontology->classes().front(), "two");
        QVERIFY(errorOf([&] { checkCanBeSaved(obo, change); }).contains("another syntax"));
    }

    void countsUndeclaredIndividuals()
    {
        QCOMPARE(namedIndividuals(*ontologyOf(animals + ":rex a :Dog ; :eats :bone .")).size(), 3U);
    }

    void randomEditsUndoReplayAndSave_data()
    {
        QTest::addColumn<QString>("name");
        for (const SyntaxInfo& syntax : allSyntaxes()) {
            if (syntax.writable)
                QTest::newRow(qPrintable(syntax.id)) << "zoo." + syntax.extensions.front();
        }
    }

    void randomEditsUndoReplayAndSave()
    {
        QFETCH(const QString, name);
        Zoo z;
        z.acceptMammalsAsDisjoint();
        z.decideOn({"Dog SubClassOf Fish"}, Verdict::Rejected);
        for (unsigned seed = 1; seed <= 20; ++seed) {
            const Scratch scratch;
            createOntologyFile(*z, scratch.path(name));
            const OntologyFile file = openOntology(scratch.path(name));
            const OntologyPtr reread = openOntology(file.path).ontology;
            EditReplay replay(reread->own());
            std::mt19937 random(seed);
            OntologyPtr now = file.ontology;
            std::vector<ChangeSet> changes;
            for (int step = 0; step < 8; ++step) {
                if (!errorOf([&] { changes.push_back(randomEdit(*now, random)); }).isEmpty())
                    continue;
                const OntologyPtr before = std::exchange(now, now->applied(changes.back()));
                replay.add(portableEdit(before->own(), now->own()));
            }
            const QStringList expected = contentsOf(*now);
            QCOMPARE(expected.filter("orphan"), QStringList());
            QCOMPARE(contentsOf(*reread->applied(replay.result().change)), expected);
            QCOMPARE(errorOf([&] { saveOntology(file, now); }), QString());
            QCOMPARE(contentsOf(*openOntology(file.path).ontology), expected);
            for (auto change = changes.rbegin(); change != changes.rend(); ++change)
                now = now->applied(change->inverted());
            QVERIFY(now->own().triples() == file.ontology->own().triples());
        }
    }

    void theHeaderIsSaved_data() { randomEditsUndoReplayAndSave_data(); }

    void theHeaderIsSaved()
    {
        QFETCH(const QString, name);
        const Scratch scratch;
        createOntologyFile(*Zoo(), scratch.path(name));
        const auto iri = [](const Ontology& o, const char* text) { return o.terms().iri(std::string_view(text)); };
        const auto comment = [](const Ontology& o, const char* text) {
            return Triple{o.header(), "rdfs:comment"_term, o.terms().literal(text)};
        };
        const std::vector<std::function<ChangeSet(const Ontology&)>> edits{
            [&](const Ontology& o) { return removeAnnotation(o, comment(o, "A zoo")); },
            [&](const Ontology& o) { return addImport(o, iri(o, "urn:one")); },
            [&](const Ontology& o) { return addAnnotation(o, comment(o, "A park")); },
            [&](const Ontology& o) { return addImport(o, iri(o, "urn:two")); },
            [&](const Ontology& o) { return setOntologyIri(o, iri(o, "urn:park"), iri(o, "urn:park:2")); },
            [&](const Ontology& o) { return replaceAnnotation(o, comment(o, "A park"), comment(o, "A\nfarm")); },
            [&](const Ontology& o) { return removeImport(o, iri(o, "urn:one")); },
            [&](const Ontology& o) { return setOntologyIri(o, o.header(), noTerm); }};
        for (const auto& edit : edits) {
            const OntologyFile file = openOntology(scratch.path(name));
            const OntologyPtr edited = file.ontology->applied(edit(*file.ontology));
            QCOMPARE(errorOf([&] { saveOntology(file, edited); }), QString());
            const OntologyPtr saved = openOntology(file.path).ontology;
            QCOMPARE(contentsOf(*saved), contentsOf(*edited));
            QCOMPARE(saved->own().about(saved->header()).size(), edited->own().about(edited->header()).size());
        }
    }

    void aManchesterHeaderGetsTheFramesThatProtegeNeeds()
    {
        const Scratch scratch;
        const OntologyFile file = openOntology(scratch.write("zoo.omn", "Ontology: <urn:zoo>\nClass: <urn:cat>\n"));
        const Ontology& before = *file.ontology;
        const Triple title{before.header(), "dcterms:title"_term, before.terms().literal("Zoo")};
        QVERIFY(saveOntology(file, before.applied(addAnnotation(before, title)))
                    .bytes.contains("AnnotationProperty: <http://purl.org/dc/terms/title>"));
    }

    void newEntitiesAreNumberedFromTheOwnersRange()
    {
        const Scratch scratch;
        scratch.write("zoo-idranges.owl", R"(Prefix: obo: <http://purl.obolibrary.org/obo/>
            Ontology: <urn:ranges> Annotations: obo:IAO_0000599 "http://purl.obolibrary.org/obo/ZOO_"
            Datatype: <urn:range:1> Annotations: obo:IAO_0000597 "curator" EquivalentTo: xsd:integer[> 8000, <= 8999])");
        const Zoo z;
        IdRanges ranges(scratch.path("zoo.owl"), "curator");
        QCOMPARE(z.now->terms().string(entityMadeBy(addEntity(*z, Class, "lynx", {z["Cat"]}, ranges))),
                 "http://purl.obolibrary.org/obo/ZOO_0008001");
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
