#include "learners/handover/acceptedaxioms.h"
#include "learners/handover/reviewreport.h"
#include "learners/handover/robottemplate.h"
#include "learners/handover/verdictimport.h"
#include "model/base/spreadsheet.h"
#include "model/base/table.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace axiomat;
using namespace axiomat::test;
using enum Construct;

class HandoverTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    OntologyPtr m_ontology;
    SharedProposals m_open; ///< cat ≠ dog, cat ≠ fish, cat ≠ pet, and that cats eat fish

    Expression cls(const char* name) const { return namedClass(zoo(*m_ontology, name)); }

    void propose(ProposalKind kind, const char* subject, const char* object, const Axiom& axiom)
    {
        Proposal proposal = makeProposal(Names(*m_ontology), kind, cls(subject).term, cls(object).term, {axiom});
        proposal.learner = "disjointness";
        proposal.confidence = 0.875;
        proposal.evidence = {{"names", "Names", "=SUM(A1) & <i>more</i>"}};
        m_open.push_back(std::make_shared<Proposal>(proposal));
    }

    void record(std::size_t index, Verdict verdict, const QString& rationale = {})
    {
        m_ontology =
            m_ontology->applied(decide(*m_ontology, {m_open[index].get(), 1}, {verdict, "annotator-1", rationale}));
    }

    std::vector<TableRow> rowsOf(const Exported& table, const QStringList& columns) const
    {
        return readTable(m_scratch.write("table.csv", table.bytes), columns);
    }

    /// In `rows`, #0 stands for the id that an exported table gives the first proposal.
    ImportedVerdicts imported(QString rows, const SharedProposals& known) const
    {
        const std::vector<TableRow> ids = rowsOf(queueTable(*m_ontology, {}, m_open, ',', {}), {"id"});
        for (std::size_t index = 0; index < ids.size(); ++index)
            rows.replace('#' + QString::number(index), ids[index].cells[0]);
        const QString path = m_scratch.write("filled.csv", "ID;Verdict;Rationale\n" + rows.toUtf8());
        IdRanges ranges(m_scratch.path("zoo.ttl"), "annotator-2");
        return importVerdicts(m_ontology, readFilledTable(path, {}, {}), {known}, "annotator-2", ranges, {});
    }

private slots:
    void init()
    {
        m_ontology = ontologyOf(R"(<http://example.org/zoo> a owl:Ontology. :Pet a owl:Class; rdfs:label "pet".
            :Cat a owl:Class; rdfs:label "cat"; rdfs:subClassOf :Pet. :Dog a owl:Class; rdfs:label "<b>dog</b> %1".
            :Fish a owl:Class; rdfs:label "sea fish". :eats a owl:ObjectProperty; rdfs:label "feeds on".)");
        m_open.clear();
        for (const char* other : {"Dog", "Fish", "Pet"})
            propose(ProposalKind::Disjointness, "Cat", other, make(DisjointClasses, cls("Cat"), cls(other)));
        const Expression eats = leaf(ObjectProperty, zoo(*m_ontology, "eats"));
        propose(ProposalKind::Relation, "Cat", "Fish",
                make(SubClassOf, cls("Cat"), make(ObjectSomeValuesFrom, eats, cls("Fish"))));
    }

    void theModuleHoldsOnlyWhatWasAccepted()
    {
        const QString path = m_scratch.path("module.ofn");
        QVERIFY(errorOf([&] { acceptedModule(*m_ontology, {}, path, {}); }).contains("No axiom"));
        record(0, Verdict::Rejected);
        record(3, Verdict::Accepted, "Seen at the harbour");
        const QByteArray bytes = acceptedModule(*m_ontology, {}, path, {}).bytes;
        const OntologyPtr extract = openOntology(m_scratch.write("module.ofn", bytes)).ontology;
        QCOMPARE(extract->terms().string(extract->header()), "http://example.org/zoo/accepted");
        QCOMPARE(extract->classes().size(), 2U);
        QCOMPARE(Names(*extract).label(zoo(*extract, "Fish")), "sea fish");
        const std::vector<Decision> decisions = readDecisions(*extract);
        QCOMPARE(decisions.size(), 1U);
        QCOMPARE(decisions.front().axioms, m_open[3]->axioms);
        QCOMPARE(decisions.front().review.rationale, "Seen at the harbour");
        QVERIFY(
            errorOf([&] { acceptedModule(*m_ontology, "http://example.org/zoo", path, {}); }).contains("another IRI"));
    }

    void theTemplateHasAnAxiomARow()
    {
        record(0, Verdict::Rejected);
        record(1, Verdict::Accepted, "=1+1");
        record(3, Verdict::Accepted);
        const Exported table = robotTemplate(Names(*m_ontology), '\t', {});
        QVERIFY(table.omissions.empty());
        const QList<QByteArray> lines = table.bytes.split('\n');
        const QList<QByteArray> patterns = lines[1].split('\t');
        const auto cell = [&](int line, const char* pattern) {
            return lines[line].split('\t').value(patterns.indexOf(pattern));
        };
        QCOMPARE(cell(2, "ID"), "http://example.org/zoo#Cat");
        QCOMPARE(cell(2, "\"DC %\""), "\"'sea fish'\"");
        QCOMPARE(cell(2, "\">A rdfs:comment\""), "\" =1+1\"");
        QCOMPARE(cell(3, "\"SC %\""), "\"('feeds on' some 'sea fish')\"");
        QVERIFY(table.bytes.contains("#eats\towl:ObjectProperty\t\"feeds on\""));
        QVERIFY(!table.bytes.contains("Dog"));
    }

    void theTemplateUsesNoSharedLabel()
    {
        const TermId label = m_ontology->terms().literal("sea fish");
        m_ontology = m_ontology->applied(m_ontology->own().effectOf({{cls("Dog").term, "rdfs:label"_term, label}}));
        record(3, Verdict::Accepted);
        const Exported table = robotTemplate(Names(*m_ontology), ',', {});
        QVERIFY(table.bytes.contains("('feeds on' some 'Fish')"));
        QVERIFY(table.summary.contains("--input"));
    }

    void textStaysText()
    {
        const Exported table = queueTable(*m_ontology, {}, m_open, ',', {});
        QVERIFY(table.bytes.contains(",\"'=SUM(A1)"));
        QCOMPARE(rowsOf(table, {"evidence", "confidence"}).front().cells,
                 QStringList({"=SUM(A1) & <i>more</i>", "88"}));
        record(0, Verdict::Unsure, "<u>why</u> %2");
        const QByteArray page = reviewReport(*m_ontology, {}, "<s>.ttl", {m_open[1]}, {}).bytes;
        for (const char* markup : {"<b>dog", "<i>", "<u>", "<s>"})
            QVERIFY2(!page.contains(markup), markup);
        QVERIFY(page.contains("&lt;b&gt;dog&lt;/b&gt; %1") && page.contains("&lt;u&gt;why&lt;/u&gt; %2"));
    }

    void theReportCountsMoreThanItLists()
    {
        const QByteArray page = reviewReport(*m_ontology, {}, "zoo.ttl", SharedProposals(130, m_open[1]), {}).bytes;
        QCOMPARE(page.count("<code>"), 100);
        QVERIFY(page.contains("<b>130</b>Open") && page.contains("and 30 more"));
    }

    void importsVerdictsButNoConflict()
    {
        const ImportedVerdicts result = imported("#0;No.;Hybrids\n#1;;\n#2;yes\n#3;Ja;\"a;b\"\np-0;?\n", m_open);
        QCOMPARE(result.recorded(), 2);
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(result.conflicts.front().line, 4);
        QCOMPARE(result.remarks.back().line, 6);
        m_ontology = m_ontology->applied(result.change);
        QStringList recorded;
        for (const Decision& each : readDecisions(*m_ontology))
            recorded << each.id + idOf(each.review.verdict) + each.review.rationale;
        QVERIFY(recorded.contains(m_open[0]->id + "rejectedHybrids") &&
                recorded.contains(m_open[3]->id + "accepteda;b"));

        const ImportedVerdicts again = imported("#0;yes\n#3;yes\n", m_open);
        QVERIFY(again.change.empty());
        QCOMPARE(again.recordedBefore, 1);
        QCOMPARE(again.remarks.front().line, 2);
    }

    void passesOverProposalsThatHaveChanged()
    {
        Proposal revised = *m_open[3];
        revised.axioms.front().replace("#eats", "#fears");
        m_ontology = m_ontology->applied(m_ontology->own().effectOf({}, m_ontology->own().about(cls("Dog").term)));
        const ImportedVerdicts result =
            imported("#0;no\n#1;no\n#3;yes\n", {m_open[0], m_open[1], std::make_shared<Proposal>(revised)});
        QCOMPARE(result.recorded(), 1);
        QCOMPARE(result.remarks.size(), 2U);
        QCOMPARE(result.remarks.back().line, 4);
    }

    void refusesWhatItCannotUnderstand()
    {
        const auto refusal = [&](const QString& rows) { return errorOf([&] { imported(rows, m_open); }); };
        QVERIFY(refusal("#0;yes\n#1;x\n").contains("filled.csv:3"));
        QVERIFY(refusal("#0;yes\n#0;no\n").contains("Line 2"));
        QVERIFY(refusal(";yes\n").contains("no id"));
        QVERIFY(refusal("#0;\n").contains("No row"));
        QVERIFY(refusal("p-1234;yes\n").contains("known proposal"));
        QVERIFY(errorOf([&] { readFilledTable(m_scratch.write("filled.xlsx", "PK"), {}, {}); }).contains("as CSV"));
        QVERIFY(errorOf([] { separatorFor("queue.xlsx"); }).contains(".csv"));
    }
};

QTEST_GUILESS_MAIN(HandoverTest)
#include "handover_test.moc"
