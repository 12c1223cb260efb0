#include "learners/concepts/extension.h"
#include "learners/concepts/instancereader.h"
#include "model/owl/rendering.h"
#include "model/syntax/manchester/lineparser.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

class ExtensionTest : public QObject {
    Q_OBJECT

    const InstanceData m_data = readInstances(ontologyOf(R"(
        :Animal a owl:Class . :Cat a owl:Class ; rdfs:subClassOf :Animal . :Bird a owl:Class ; rdfs:subClassOf :Animal .
        :Fish a owl:Class . :chases a owl:ObjectProperty .
        :age a owl:DatatypeProperty . :tag a owl:DatatypeProperty . :born a owl:DatatypeProperty .
        :a a :Cat ; :chases :c, :d ; :age "03"^^xsd:int ; :tag "ab"@en-GB .
        :b a :Cat ; :chases :b ; :age 7.5 ; :born "2020-05-01T00:00:00Z"^^xsd:dateTime .
        :c a :Bird ; :age 12 ; :tag "abc" .
        :d a :Bird ; :chases :c .
        :e a :Cat .
    )"))
                                    .data;
    const Names m_names{*m_data.ontology};

    Expression parsed(const QString& text) const
    {
        const ParsedLine line = LineParser(m_names).parse(text, Sort::ClassExpression);
        if (!line.expression)
            throw Error(line.error);
        return *line.expression;
    }

private slots:
    void findsMembers_data()
    {
        QTest::addColumn<QString>("members");
        for (const auto& [definition, members] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"owl:Thing", "abcde"},
                 {"owl:Nothing", ""},
                 {"Fish", ""},
                 {"Animal and not Cat", "cd"},
                 {"Bird or {a}", "acd"},
                 {"chases some Bird", "ad"},
                 {"chases some (chases some Bird)", "a"},
                 {"chases only Bird", "acde"},
                 {"inverse chases some Cat", "bcd"},
                 {"chases value d", "a"},
                 {"chases Self", "b"},
                 {"chases min 2", "a"},
                 {"chases min 0", "abcde"},
                 {"chases max 1 Bird", "bcde"},
                 {"inverse chases exactly 1", "bd"},
                 {"age value 3", "a"},
                 {"age some xsd:integer", "ac"},
                 {"age some xsd:decimal[> 3, <= 12]", "bc"},
                 {"age only xsd:integer[< 5]", "ade"},
                 {"age some (not xsd:integer)", "b"},
                 {"age some {12, 7.5}", "bc"},
                 {"age exactly 0", "de"},
                 {"tag some xsd:string[pattern \"a.c\", length 3]", "c"},
                 {"tag some rdf:PlainLiteral[langRange \"en\"]", "a"},
                 {"born some xsd:dateTime[> \"2020-05-01T01:00:00+02:00\"^^xsd:dateTime]", "b"}})
            QTest::newRow(definition) << members;
    }

    void findsMembers()
    {
        QString found;
        for (const Individual member : membersOf(m_data, parsed(QTest::currentDataTag())))
            found += m_names.label(m_data.individuals[member]);
        QTEST(found, "members");
    }

    void tellsWhichConditionFails()
    {
        const Expression definition = parsed("Cat and (chases some Bird)");
        QStringList found;
        for (const auto& [individual, condition] : nearMissesOf(m_data, definition))
            found << m_names.label(m_data.individuals[individual]) + ": " +
                         manchesterText(m_names, conditionsOf(definition)[condition]);
        QCOMPARE(found, QStringList({"b: chases some Bird", "d: Cat", "e: chases some Bird"}));
        QVERIFY(nearMissesOf(m_data, parsed("Cat")).empty());
    }

    void sharesAreThoseOfTheTraitsMembers()
    {
        const std::vector<Individual> birds = membersOf(m_data, parsed("Bird"));
        const std::vector<Distinction> distinctions = distinctionsOf(m_data, birds, 100);
        QCOMPARE(distinctions.front().trait, parsed("Bird"));
        double lastGap = 1;
        for (const auto& [trait, memberShare, otherShare] : distinctions) {
            const std::vector<Individual> having = membersOf(m_data, trait);
            std::vector<Individual> both;
            std::ranges::set_intersection(having, birds, std::back_inserter(both));
            QCOMPARE(memberShare, double(both.size()) / 2);
            QCOMPARE(otherShare, double(having.size() - both.size()) / 3);
            const double gap = std::abs(memberShare - otherShare);
            QVERIFY(gap <= lastGap);
            lastGap = gap;
        }
        QCOMPARE(distinctionsOf(m_data, birds, 2).size(), 2U);
    }
};

QTEST_GUILESS_MAIN(ExtensionTest)
#include "extension_test.moc"
