#include "learners/disjointness/evidence/ontocleanevidence.h"
#include "learners/disjointness/evidence/tagevidence.h"
#include "learners/disjointness/evidence/textevidence.h"
#include "learners/ml/adtree.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <cmath>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray classes = ":Cat a owl:Class . :Dog a owl:Class . :Horse a owl:Class . :Pet a owl:Class ."
                           ":Mammal a owl:Class . :Unicorn a owl:Class . :City a owl:Class . :Port a owl:Class ."
                           ":GuineaPig a owl:Class ; skos:altLabel 'cavy' . :HeadOfState a owl:Class .";

struct Zoo {
    explicit Zoo(const OntologyPtr& ontology = ontologyOf(classes)) : reasoner(Reasoner::of(ontology)) {}

    ClassPair pair(const char* left, const char* right) const
    {
        return {facts.nodeNamed(left), facts.nodeNamed(right)};
    }
    /// -1 if missing, and -2 if the mirror image differs.
    double valueOf(FeatureFamily& family, const char* left, const char* right, std::size_t feature = 0) const
    {
        std::vector<double> values(TextEvidence::features().size(), missingValue);
        std::vector<double> mirrored = values;
        family.measure(pair(left, right), values);
        family.measure(pair(right, left), mirrored);
        if (std::isnan(values[feature]) && std::isnan(mirrored[feature]))
            return -1;
        return values[feature] == mirrored[feature] ? values[feature] : -2;
    }
    QString statementOf(FeatureFamily& family, const char* left, const char* right, std::size_t feature = 0) const
    {
        return family.statement(feature, valueOf(family, left, right, feature), pair(left, right),
                                Names(facts.ontology()));
    }
    TextEvidence reading(const QList<QByteArray>& documents, const Progress& progress = {}) const
    {
        QStringList paths;
        for (const QByteArray& text : documents)
            paths << scratch.write(QString("%1.txt").arg(paths.size()), text);
        return {facts, Corpus::open(paths), progress};
    }
    TagEvidence tagged(const QByteArray& table) const { return {facts, scratch.write("tags.tsv", table), {}}; }

    Scratch scratch;
    ReasonerPtr reasoner;
    ClassFacts facts{*reasoner, {}};
};

OntologyPtr withTag(const OntologyPtr& ontology, const char* cls, MetaProperty property, std::optional<MetaTag> tag)
{
    return ontology->applied(setMetaTag(*ontology, zoo(*ontology, cls), property, tag));
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void hearstPatternsGiveOverlapAndSubsumption()
    {
        const Zoo zoo;
        TextEvidence text = zoo.reading({"We keep pets such as cats and hamsters. A hamster is a mammal. "
                                         "Dogs bark. Hamburg is a large city. They saw ports such as Hamburg."});
        // The hamster has a rating of 1/3 under each, and the cat 1/2 under Pet.
        QCOMPARE(zoo.valueOf(text, "Pet", "Mammal", TextEvidence::CommonKinds), (1.0 / 9) / (2.0 / 3 + 0.5));
        QCOMPARE(zoo.valueOf(text, "City", "Port", TextEvidence::CommonInstances), (1.0 / 9) / (2.0 / 3));
        QCOMPARE(zoo.valueOf(text, "City", "Port", TextEvidence::CommonKinds), -1);
        QCOMPARE(zoo.valueOf(text, "Pet", "Cat", TextEvidence::KindOfOther), 0.5);
        QCOMPARE(zoo.valueOf(text, "Pet", "Dog", TextEvidence::KindOfOther), 0);
        QVERIFY(zoo.statementOf(text, "Pet", "Cat", TextEvidence::KindOfOther).contains("“Cat” a kind of “Pet”"));
        QVERIFY(zoo.statementOf(text, "City", "Port", TextEvidence::CommonInstances).contains("“Hamburg”"));
        QCOMPARE(text.passages(zoo.pair("City", "Port")).size(), 2);
        for (std::size_t feature = 0; feature < TextEvidence::features().size(); ++feature)
            QCOMPARE(zoo.valueOf(text, "Pet", "Unicorn", feature), -1);
    }

    void listsFollowEquation7()
    {
        const Zoo zoo;
        TextEvidence text = zoo.reading({"Nothing here.", "Café owners came. We saw cats, small dogs and horses. "
                                                          "It is either a cat or a dog. Cat food and pet food sell. "
                                                          "They met heads of state and guinea pigs."});
        QCOMPARE(zoo.valueOf(text, "Cat", "Dog", TextEvidence::Enumerations), 0.25);
        QCOMPARE(zoo.valueOf(text, "Cat", "Dog", TextEvidence::Alternatives), 0.5);
        QCOMPARE(zoo.valueOf(text, "HeadOfState", "GuineaPig", TextEvidence::Enumerations), 0.5);
        QCOMPARE(zoo.valueOf(text, "Cat", "GuineaPig", TextEvidence::Enumerations), 0);
        QCOMPARE(zoo.valueOf(text, "Cat", "Pet", TextEvidence::Enumerations), -1);

        const QList<Passage> passages = text.passages(zoo.pair("Horse", "Cat"));
        QCOMPARE(passages, (QList<Passage>{{.text = "We saw cats, small dogs and horses.",
                                            .highlights = {{7, 4}, {28, 6}},
                                            .path = zoo.scratch.path("1.txt"),
                                            .title = passages.value(0).title,
                                            .offset = 19}}));
    }

    void contextsFollowThePapersWeights()
    {
        const Zoo zoo;
        TextEvidence text =
            zoo.reading({"The cat has milk and fish. There is more milk. There is a barn.", "It is a cat.",
                         "The dogs have milk and bones.", "It is a dog.", "The horse has milk."});
        // Cat: milk 2 log 2, fish log 2. Dog: milk log 2, bone log 2. The barn shares no sentence with a class.
        QVERIFY(std::abs(zoo.valueOf(text, "Cat", "Dog", TextEvidence::Context) - 2 / std::sqrt(10)) < 1e-6);
        QCOMPARE(zoo.valueOf(text, "Cat", "Horse", TextEvidence::Context), -1);
    }

    void readingCanBeCancelled()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Zoo().reading({"Cats and dogs."}, {stop.get_token(), {}}));
    }

    void tagsFollowEquation3_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("unquoted") << QByteArray(
            "resource\ttag\n\"A\" film\tCats\n\"A\" film\tguinea-pig\n"
            "\"A\" film\tcavies\n\"b\tcat\n\"b\tdog\nc\tGuineaPigs\nc\tfunny\nc\t\n");
        QTest::newRow("spreadsheet") << QByteArray("\xEF\xBB\xBFMy tags\r\n\r\nTag;user;Resource\r\nCAT;u;\"a;1\"\r\n"
                                                   "guinea_pigs;u;\"a;1\"\r\ncat;u;b\r\ndogs;u;b\r\nguineapig;u;c\r\n");
        QTest::newRow("line break") << QByteArray("resource\ttag\nb\tcat\n\"a\n1\"\tcat\na 1\tcavy\nb\tdog\nc\tcavy\n");
        QTest::newRow("quoted") << QByteArray(
            "My tags\r\"Tag\"\t\"Resource\"\r\"cat\"\ta\r\rCavy\ta\rcat\tb\rdog\tb\rcavy\tc");
    }

    void tagsFollowEquation3()
    {
        QFETCH(QByteArray, table);
        const Zoo zoo;
        TagEvidence tags = zoo.tagged(table);
        QCOMPARE(zoo.valueOf(tags, "Cat", "GuineaPig"), 1.0 / (4 + 3));
        QCOMPARE(zoo.valueOf(tags, "Dog", "GuineaPig"), 0);
        QCOMPARE(zoo.valueOf(tags, "Cat", "Unicorn"), -1);
        QVERIFY(zoo.statementOf(tags, "Cat", "Dog").contains("tagged 1 resource"));
    }

    void badTagTablesNameTheCause()
    {
        QVERIFY(errorOf([] { Zoo().tagged("film\tword\na\tcat\n"); }).contains("tags.tsv:1: The table needs a header"));
        QVERIFY(errorOf([] { Zoo().tagged("resource\ttag\n"); }).contains("no row"));
    }

    void ontoCleanTagsAreInheritedButForMinus()
    {
        using enum MetaTag;
        OntologyPtr ontology = ontologyOf(":Cat rdfs:subClassOf :Animal . :Clay rdfs:subClassOf :Matter ."
                                          ":Firm rdfs:subClassOf :Agent . :Golem rdfs:subClassOf :Animal , :Clay .");
        ontology = withTag(ontology, "Animal", MetaProperty::Unity, Carries);
        ontology = withTag(ontology, "Matter", MetaProperty::Unity, Anti);
        ontology = withTag(ontology, "Agent", MetaProperty::Unity, Lacks);
        ontology = withTag(ontology, "Firm", MetaProperty::Identity, Anti);
        const Zoo zoo(ontology);
        OntoCleanEvidence tags(zoo.facts);
        QCOMPARE(zoo.valueOf(tags, "Cat", "Clay"), 1);
        QCOMPARE(zoo.valueOf(tags, "Cat", "Agent"), 0);
        QCOMPARE(zoo.valueOf(tags, "Cat", "Firm"), -1);
        QCOMPARE(zoo.valueOf(tags, "Golem", "Agent"), -1);
        QVERIFY(zoo.statementOf(tags, "Clay", "Cat").contains("each “Cat” is a whole"));

        const Zoo byIdentity(withTag(ontology, "Agent", MetaProperty::Identity, Carries));
        OntoCleanEvidence conflicting(byIdentity.facts);
        QCOMPARE(byIdentity.valueOf(conflicting, "Agent", "Firm"), -1);
        const Zoo opposed(withTag(ontology, "Animal", MetaProperty::Identity, Carries));
        OntoCleanEvidence opposite(opposed.facts);
        QCOMPARE(opposed.valueOf(opposite, "Cat", "Firm"), 1);
    }

    void removingTheLastTagLeavesNoTrace()
    {
        const OntologyPtr plain = ontologyOf(classes);
        OntologyPtr edited = plain;
        for (const MetaTag tag : metaTags) {
            edited = withTag(edited, "Cat", MetaProperty::Unity, tag);
            QCOMPARE(ownMetaTag(*edited, zoo(*plain, "Cat"), MetaProperty::Unity), tag);
        }
        QVERIFY(withTag(edited, "Cat", MetaProperty::Unity, {})->own().triples() == plain->own().triples());
    }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidence_test.moc"
