#include "model/exchange/alignment.h"
#include "model/exchange/sssom.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

MappingSet randomSet(unsigned seed)
{
    std::mt19937 random(seed);
    const auto any = [&](const QStringList& choices) { return choices[qsizetype(random() % choices.size())]; };
    const auto text = [&] {
        QString made = "x";
        for (auto count = random() % 5; count > 0; --count)
            made += any({"\t", "\n", "\"", "|", "\\", ",", ";", "#", ": ", "é", "猫", "<", "&"});
        return made + 'y';
    };
    const auto iri = [&] {
        return any({"http://purl.obolibrary.org/obo/NO_", "http://example.org/zoo#", "http://example.com/zoo#",
                    "urn:skos:", "http://example.org/a?b=1&c=/", "http://example.org/é/"}) +
               QString::number(random() % 1000);
    };
    MappingSet set;
    for (auto count = 1 + random() % 6; count > 0; --count) {
        set.rows.push_back(
            {.mapping = {{iri(), any({text(), "", "-ase"})}, {iri(), text()}, MatchRelation(random() % 4)},
             .isRejected = random() % 3 == 0,
             .confidence = random() % 2 ? std::optional(double(random() % 1001) / 1000) : std::nullopt,
             .justification = any({"LexicalMatching", "ManualMappingCuration"}),
             .tool = any({text(), "no", ""}),
             .reviewers = QStringList{iri(), text(), text()}.mid(0, qsizetype(random() % 4)),
             .date = QDate(2020, 1, 1 + int(random() % 2)),
             .comment = any({text(), ""})});
    }
    return set;
}

const QByteArray head = "# curie_map:\n#   a: http://example.org/a#\n# mapping_tool: matcher\n"
                        "subject_id\tpredicate_id\tobject_id\tmapping_justification\tconfidence\n";

QString faultOfRow(const QByteArray& row)
{
    return errorOf([&] { parseSssom(head + row, {}); });
}

} // namespace

class MappingFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void sssomRoundTrips()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const MappingSet set = randomSet(seed);
            const QByteArray text = sssomText(set, {});
            QVERIFY2(std::ranges::is_permutation(parseSssom(text, {}).rows, set.rows), text);
        }
    }

    void alignmentRoundTripsWhatItCanHold()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const MappingSet set = randomSet(seed);
            std::vector<Correspondence> expected;
            for (const Correspondence& row : set.rows) {
                const Mapping& mapping = row.mapping;
                if (!row.isRejected && mapping.relation != MatchRelation::Close)
                    expected.push_back({.mapping = {{mapping.subject.iri}, {mapping.object.iri}, mapping.relation},
                                        .confidence = row.confidence.value_or(1)});
            }
            Omissions omissions;
            const QByteArray text = alignmentText(set, {}, omissions);
            QVERIFY2(parseAlignment(text).rows == expected, text);
            QCOMPARE(omissions.diagnostics().empty(), expected.size() == set.rows.size());
        }
    }

    void writesCanonicalSssom()
    {
        const MappingSet set{{{.mapping = {{"http://purl.obolibrary.org/obo/HP_1"},
                                           {"http://example.org/zoo#Cat"},
                                           MatchRelation::Narrower},
                               .isRejected = true,
                               .confidence = 0.12345,
                               .tool = "Axiomat"}}};
        QCOMPARE(sssomText(set, {.id = "urn:set", .license = "urn:licence"}),
                 "#curie_map:\n#  HP: http://purl.obolibrary.org/obo/HP_\n#  zoo: http://example.org/zoo#\n"
                 "#mapping_set_id: urn:set\n#license: urn:licence\n#mapping_tool: Axiomat\n"
                 "subject_id\tpredicate_id\tpredicate_modifier\tobject_id\tmapping_justification\tconfidence\n"
                 "HP:1\tskos:broadMatch\tNot\tzoo:Cat\tsemapv:UnspecifiedMatching\t0.123\n");
    }

    void readsSssomAsOthersWriteIt()
    {
        const QByteArray text = head + "a:x\tsssom:superClassOf\ta:y\tsemapv:LexicalMatching\t0.5\n"
                                       "a:x\tskos:relatedMatch\ta:z\tsemapv:LexicalMatching\t\n"
                                       "a:x\tskos:exactMatch\tsssom:NoTermFound\tsemapv:LexicalMatching\t\n";
        const MappingSet set = parseSssom(text, {});
        QCOMPARE(set.rows.size(), 1U);
        QCOMPARE(set.rows[0].mapping.relation, MatchRelation::Broader);
        QCOMPARE(set.rows[0].tool, "matcher");
        QCOMPARE(set.omissions.diagnostics().size(), 2U);
        QVERIFY(parseSssom(QByteArray(text).replace('\t', ';').replace("\n", ";;\r\n"), {}).rows == set.rows);
        QVERIFY(parseSssom(text.sliced(text.indexOf("subject_id")),
                           "curie_map: {a: 'http://example.org/a#'}\nmapping_tool: matcher")
                    .rows == set.rows);
    }

    void refusesBrokenSssom()
    {
        QVERIFY(faultOfRow("b:x\tskos:exactMatch\ta:y\tsemapv:LexicalMatching\n").contains("not declared"));
        QVERIFY(faultOfRow("http://b/x\tskos:exactMatch\ta:y\tsemapv:LexicalMatching\n").contains("prefix:name"));
        QVERIFY(faultOfRow("a:x\tskos:exactMatch\ta:y\n").contains("mapping_justification"));
        QVERIFY(faultOfRow("a:x\tskos:exactMatch\ta:y\tsemapv:LexicalMatching\t7\n").contains("from 0 to 1"));
        QVERIFY(errorOf([] { parseSssom("#a: [\npredicate_id\n", {}); }).contains("YAML"));
    }

    void readsAlignmentsAsPublished()
    {
        const auto cell = [](const QByteArray& relation) -> QByteArray {
            return "<map><Cell cid='1'><measure rdf:datatype='xsd:float'>0.5</measure><relation>" + relation +
                   "</relation><entity2 rdf:resource='urn:b'/><entity1 rdf:resource='urn:a'/></Cell></map>";
        };
        const MappingSet set =
            parseAlignment("<rdf:RDF><Alignment>" + cell("&lt;") + cell("%") + "</Alignment></rdf:RDF>");
        QCOMPARE(set.rows.size(), 1U);
        QVERIFY((set.rows[0].mapping == Mapping{{"urn:a"}, {"urn:b"}, MatchRelation::Narrower}));
        QVERIFY(set.omissions.diagnostics().at(0).cause.endsWith('%'));
        QVERIFY(errorOf([] { parseAlignment("<Alignment><level>2EDOAL</level></Alignment>"); }).contains("EDOAL"));
        QVERIFY(!errorOf([&] { parseAlignment("<Alignment>" + cell("=")); }).isEmpty());
    }
};

QTEST_GUILESS_MAIN(MappingFormatsTest)
#include "mappingformats_test.moc"
