#include "learners/concepts/conceptlearner.h"
#include "learners/concepts/definitionwords.h"
#include "learners/concepts/extension.h"
#include "learners/concepts/instancereader.h"
#include "learners/concepts/namesuggester.h"
#include "model/review/concept.h"
#include "model/review/decision.h"
#include "model/review/finaliris.h"
#include "model/review/subclass.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class ConceptProposalsTest : public QObject {
    Q_OBJECT

private slots:
    void readsAboxesInAnySyntaxAndNamesABadOne()
    {
        const Scratch scratch;
        scratch.write("a.ttl",
                      turtle(":rex a :Dog, :Animal; :eats :bone; :age 3; rdfs:label \"Rex\"; owl:sameAs :tyrant. "));
        scratch.write("more/b.OFN",
                      "Ontology(ClassAssertion(<http://example.org/zoo#Pet> <http://example.org/zoo#tyrant>))");
        scratch.write("bad.ttl", turtle(":rex :eats"));
        scratch.write("notes.txt", "Not an ABox.");
        const OntologyPtr ontology = ontologyOf(":Dog rdfs:subClassOf :Animal.");
        const auto [data, diagnostics, digest] = readInstances(ontology, {scratch.path(".")});
        QCOMPARE(diagnostics.size(), 1U);
        QVERIFY(diagnostics.front().file.endsWith("bad.ttl"));
        QCOMPARE(data.individuals, (std::vector{zoo(*ontology, "bone"), zoo(*ontology, "rex")}));
        QCOMPARE(data.types[1].size(), 3U);
        QCOMPARE(data.directTypes[1].size(), 2U);
        QCOMPARE(data.incoming[0].front().other, 1U);
        QCOMPARE(data.values[1].size(), 1U);
        QCOMPARE(data.documents[0].size(), 1U);
        QCOMPARE(data.documents[1].size(), 2U);
        QVERIFY(errorOf([&] { readInstances(ontology, {scratch.path("bad.ttl")}); }).contains("No ABox"));
    }

    void namesWhatClassesHaveInCommon()
    {
        const OntologyPtr ontology = ontologyOf(":a a :Oak. :b a :Birch.");
        const InstanceData data = readInstances(ontology).data;
        const FoundConcept found{
            .kind = FoundConcept::Kind::Generalisation,
            .definition = make(Construct::ObjectUnionOf, namedClass(data.classes[0]), namedClass(data.classes[1])),
            .classes = data.classes};
        NameSuggester suggester(data,
                                ontologyOf(":Oak rdfs:subClassOf :Broadleaf. :Birch rdfs:subClassOf :Broadleaf."));
        const QStringList names = suggester.take(found);
        QCOMPARE(names.size(), 3);
        QCOMPARE(names.front(), "Broadleaf");
        QVERIFY(QStringList({"tree", "wood"}).contains(names[1]));
        QCOMPARE(names.last(), "birch or oak");
        QVERIFY(!suggester.take(found).contains("Broadleaf"));
    }

    void putsDefinitionsIntoPlainWords()
    {
        const OntologyPtr ontology = ontologyOf(":a a :Person.");
        const auto words = [&](QString definition) {
            definition.replace("Some(", "ObjectSomeValuesFrom(").replace("And(", "ObjectIntersectionOf(");
            definition.replace(QRegularExpression(R"(#(\w+))"), "<http://example.org/zoo#\\1>");
            definition.replace("*", "<http://www.w3.org/2002/07/owl#Thing>");
            return wordsForDefinition(Names(*ontology), definitionOf(ontology->terms(), {.definition = definition}));
        };
        QCOMPARE(words("And(#Person Some(#hasChild Some(#hasChild *)))"), "person with grandchild");
        QCOMPARE(words("And(#Person Some(#hasChild #Male))"), "person with male child");
        QCOMPARE(words("And(#Person Some(#married *))"), "married person");
        QCOMPARE(words("And(#Person Some(#married #Male))"), "person that married male");
        QCOMPARE(words("And(#PersonWithChild Some(#hasSibling *))"), "person with child and sibling");
        QCOMPARE(words("And(#City Some(ObjectInverseOf(#eventToCity) *))"), "city of event");
        QCOMPARE(words("And(#Food Some(#comesFrom #Country))"), "food that comes from country");
        QCOMPARE(words("And(#Food Some(ObjectInverseOf(#goesWith) *))"), "food that something goes with");
        QCOMPARE(words("And(#Soup DataHasValue(#isHot \"true\"))"), "hot soup");
        QCOMPARE(words("And(#House DataHasValue(#hasGarden \"false\"))"), "house without garden");
        QCOMPARE(words("ObjectUnionOf(Some(#P27 *) Some(#P800 *))"), "thing with P27 or P800");
    }

    void statesNothingVacuousOfAGroup()
    {
        const OntologyPtr ontology = ontologyOf("<http://example.org/zoo> a owl:Ontology. :a :eats :b.");
        Proposal group = ConceptProposer(*ontology).propose(
            {"http://example.org/zoo#Eater", "eater"},
            {.kind = ConceptDraft::Kind::Group,
             .definition = "<http://example.org/zoo#Any>",
             .isExact = false,
             .individuals = {"http://example.org/zoo#a", "http://example.org/zoo#b"}});
        group.evidence = {{"trait", "What they share", "They eat."}};
        QVERIFY(group.axioms.filter("SubClassOf").isEmpty());
        const OntologyPtr after = ontology->applied(decide(*ontology, {&group, 1}, {Verdict::Accepted, "annotator-1"}));
        QVERIFY(decidedProposals(*after).contains(group.id));
        QCOMPARE(after->graph().withPredicate("axm:evidence"_term).size(), 1U);
        QCOMPARE(readDecisions(*after).front().evidence, "They eat.");
    }

    void acceptsACompositeWithItsRules()
    {
        const OntologyPtr ontology =
            ontologyOf("<http://example.org/zoo> a owl:Ontology. :n a :KeeperName; :to :g. :g a :Gender.");
        const InstanceData data = readInstances(ontology).data;
        const TermId key = zoo(*ontology, "KeeperName");
        const TermId field = zoo(*ontology, "Gender");
        const FoundConcept found{.kind = FoundConcept::Kind::Composite,
                                 .definition = namedClass(key),
                                 .classes = {key, field},
                                 .members = {1},
                                 .internal = {{key, zoo(*ontology, "to"), field}}};
        const std::vector<Proposal> proposals = proposeConcepts(*ontology, data, {found}, {}, {}, {});
        QCOMPARE(proposals.size(), 1U);
        QCOMPARE(proposals.front().subject, "http://example.org/zoo#Keeper");
        QCOMPARE(proposals.front().axioms.filter("DLSafeRule").size(), 1);
        QVERIFY(proposals.front().axioms.filter("#Keeper> <http://example.org/zoo#KeeperName>").isEmpty());
        const QString gender = "ValuesFrom(<http://example.org/zoo#hasGender>";
        QCOMPARE(proposals.front().axioms.filter("ObjectAll" + gender).size(), 1);
        FoundConcept complete = found;
        complete.definition = make(Construct::ObjectSomeValuesFrom,
                                   leaf(Construct::ObjectProperty, zoo(*ontology, "to")), namedClass(field));
        QCOMPARE(proposeConcepts(*ontology, data, {complete}, {}, {}, {})
                     .front()
                     .axioms.filter("ObjectSome" + gender)
                     .size(),
                 1);
        ConceptDraft classifying = conceptIn(proposals.front());
        classifying.classifies = true;
        QCOMPARE(ConceptProposer(*ontology).renamed(proposals.front(), "warden").id, proposals.front().id);

        const OntologyPtr after = ontology->applied(
            decide(*ontology, std::vector{ConceptProposer(*ontology).revised(proposals.front(), classifying)},
                   {Verdict::Accepted, "annotator-1"}));
        QCOMPARE(after->kindOf(zoo(*after, "hasGender")), Construct::ObjectProperty);
        const InstanceData again = readInstances(after).data;
        QCOMPARE(again.size(), data.size() + 1);
        QVERIFY(after->graph().contains({zoo(*after, "n_Keeper"), zoo(*after, "hasKeeperName"), zoo(*after, "n")}));
        QCOMPARE(membersOf(again, namedClass(zoo(*after, "Keeper"))).size(), 1U);
        QVERIFY(proposeConcepts(*after, again, {found}, {}, {}, {}).empty());
    }

    void aWholeGetsNoIriThatIsInUse()
    {
        const Scratch scratch;
        const OntologyPtr ontology = ontologyOf("<http://example.org/zoo> a owl:Ontology. :KeeperName a owl:Class. "
                                                ":n a :KeeperName. :n_Keeper a owl:ObjectProperty.");
        const InstanceData data = readInstances(ontology, {scratch.write("a.ttl", turtle(":z :to :n_Keeper_2."))}).data;
        const TermId key = zoo(*ontology, "KeeperName");
        const FoundConcept found{
            .kind = FoundConcept::Kind::Composite, .definition = namedClass(key), .classes = {key}, .members = {0}};
        const Proposal learned = proposeConcepts(*ontology, data, {found}, {}, {}, {}).at(0);
        ConceptDraft draft = conceptIn(learned);
        draft.classifies = true;
        const Proposal proposal = ConceptProposer(*ontology, data.ontology).revised(learned, draft);
        QVERIFY(proposal.axioms.filter("ClassAssertion").value(0).endsWith("#n_Keeper_3>)"));

        IdRanges ranges(scratch.path("zoo.ttl"), "annotator-1");
        const auto refusal = [&](const OntologyPtr& now, const std::vector<Proposal>& batch) {
            return errorOf([&] { withFinalIris(*now, batch, ranges); });
        };
        const TermId whole = zoo(*ontology, "n_Keeper_3");
        const OntologyPtr taken = ontology->applied(ontology->own().effectOf({{whole, "rdf:type"_term, key}}));
        QVERIFY(refusal(taken, {proposal}).contains("#n_Keeper_3"));
        const Proposal rival{.id = "rival", .axioms = {"Declaration(Class(<http://example.org/zoo#n_Keeper_3>))"}};
        QVERIFY(refusal(ontology, {proposal, rival}).contains("#n_Keeper_3"));

        const OntologyPtr after =
            ontology->applied(decide(*ontology, {&proposal, 1}, {Verdict::Accepted, "annotator-1"}));
        QCOMPARE(refusal(after, {proposal}), QString());
        QCOMPARE(refusal(after->applied(reopen(*after, {proposal.id})), {proposal}), QString());
        const OntologyPtr populated = readInstances(after, {scratch.path("a.ttl")}).data.ontology;
        QCOMPARE(ConceptProposer(*after, populated).revised(learned, draft).axioms.filter("ClassAssertion"),
                 proposal.axioms.filter("ClassAssertion"));
    }

    void aTermKeepsItsNumberAcrossProposals()
    {
        const Scratch scratch;
        qputenv("XDG_DATA_HOME", scratch.path("data").toLocal8Bit());
        scratch.write(
            "zoo-idranges.owl",
            turtle("@prefix obo: <http://purl.obolibrary.org/obo/>. "
                   ":ranges obo:IAO_0000599 \"http://example.org/ZOO_\". "
                   ":range obo:IAO_0000597 \"0000-0000-0000-0000\"; "
                   "owl:equivalentClass [owl:withRestrictions ([xsd:minInclusive 10] [xsd:maxInclusive 19])]. "));
        IdRanges ranges(scratch.path("zoo.owl"), "https://orcid.org/0000-0000-0000-0000");
        OntologyPtr ontology = ontologyOf(":Animal a owl:Class. :Pet a owl:Class. :Plant a owl:Class.");
        std::vector<Proposal> edges;
        for (const QString parent : {"Animal", "Pet", "Plant"})
            edges.push_back(SubclassProposer(*ontology).propose({"http://example.org/zoo#Cat", "cat"},
                                                                {"http://example.org/zoo#" + parent, parent}));
        ontology = ontology->applied(decide(*ontology, {&edges[2], 1}, {Verdict::Rejected, "annotator-1"}));
        const QString cat = "http://example.org/ZOO_0000010";
        for (const Proposal& edge : {edges[0], edges[1]}) {
            const std::vector<Proposal> numbered = withFinalIris(*ontology, {edge}, ranges);
            QCOMPARE(numbered.front().subject, cat);
            ontology = ontology->applied(decide(*ontology, numbered, {Verdict::Accepted, "annotator-1"}));
        }
        QVERIFY(decidedProposals(*ontology).contains(subclassId(ontology->terms(), cat, edges[2].object)));
    }
};

QTEST_GUILESS_MAIN(ConceptProposalsTest)
#include "conceptproposals_test.moc"
