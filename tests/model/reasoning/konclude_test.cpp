#include "model/base/files.h"
#include "model/reasoning/konclude.h"
#include "model/reasoning/koncludeprocess.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <csignal>
#include <random>
#include <set>
#include <thread>

using namespace axiomat;
using namespace std::chrono_literals;

namespace {

ReasonerPtr reasonerOf(const QByteArray& axioms)
{
    const test::Scratch scratch;
    const QByteArray text = "Prefix(:=<http://example.org/zoo#>) Ontology(\n" + axioms + ')';
    return Reasoner::of(openOntology(scratch.write("zoo.ofn", text)).ontology);
}

QStringList namesOf(const Reasoner& reasoner, const std::vector<TermId>& entities)
{
    QStringList names;
    for (const TermId entity : entities)
        names << reasoner.ontology()->terms().string(entity).section('#', 1);
    return names;
}

QStringList sorted(QStringList texts)
{
    texts.sort();
    return texts;
}

QStringList textsOf(const Reasoner& reasoner, const std::vector<Taxonomy::Edge>& edges)
{
    QStringList texts;
    for (const Taxonomy::Edge& edge : edges)
        texts << namesOf(reasoner, {edge.child, edge.parent}).join('<');
    return sorted(texts);
}

/// Small ontologies within OWL 2 DL: only t and u are composite, and nothing counts them.
class RandomOntology {
public:
    RandomOntology(unsigned seed, bool staysInEl) : m_random(seed)
    {
        m_forms['C'] = {"%c",
                        "%c",
                        "%c",
                        "%c",
                        "%c",
                        "%c",
                        "%c",
                        "ObjectIntersectionOf(%C %C)",
                        "ObjectSomeValuesFrom(%P %c)",
                        "ObjectSomeValuesFrom(%P %C)",
                        "ObjectSomeValuesFrom(%P %T)"};
        m_forms['X'] = {"SubClassOf(%c %C)",
                        "SubClassOf(%c %C)",
                        "SubClassOf(%c %C)",
                        "SubClassOf(%C %c)",
                        "SubClassOf(%C %c)",
                        "SubClassOf(%C %C)",
                        "EquivalentClasses(%c %C)",
                        "EquivalentClasses(%c %C)",
                        "%R",
                        "%R",
                        "%R",
                        "%D",
                        "%A"};
        m_forms['R'] = {"SubObjectPropertyOf(:r :s)",
                        "SubObjectPropertyOf(%S :t)",
                        "SubObjectPropertyOf(:t :u)",
                        "TransitiveObjectProperty(:t)",
                        "SubObjectPropertyOf(ObjectPropertyChain(%S %S) :t)",
                        "SubObjectPropertyOf(ObjectPropertyChain(:u %S) :u)",
                        "SubObjectPropertyOf(ObjectPropertyChain(:t %S :u) :u)",
                        "ReflexiveObjectProperty(%P)",
                        "ObjectPropertyDomain(%P %C)",
                        "ObjectPropertyRange(%P %C)"};
        m_forms['D'] = {"DisjointClasses(:A ObjectIntersectionOf(:B %C))", "DisjointClasses(:C :D)",
                        "DisjointClasses(:E :F :G)"};
        m_forms['A'] = {"ClassAssertion(%C %I)", "ObjectPropertyAssertion(%P %I %I)"};
        m_forms['c'] = {":A", ":B", ":C", ":D", ":E", ":F", ":G", ":H"};
        m_forms['T'] = {"%c", "owl:Thing"};
        m_forms['S'] = {":r", ":s"};
        m_forms['P'] = {":r", ":s", ":t", ":u"};
        m_forms['I'] = {":a", ":b", ":c"};
        if (seed % 3 == 0) {
            m_forms['C'] << "ObjectHasValue(%P %I)";
            m_forms['A'] << "SameIndividual(:a :b)"
                         << "DifferentIndividuals(:b :c)";
        }
        if (staysInEl)
            return;
        m_forms['P'] << "ObjectInverseOf(%S)";
        m_forms['C'] << "ObjectUnionOf(%c %C)"
                     << "ObjectComplementOf(%C)"
                     << "ObjectAllValuesFrom(%P %C)"
                     << "%N";
        m_forms['N'] = {"ObjectMinCardinality(%n %S %T)", "ObjectMaxCardinality(%n %S %T)",
                        "ObjectExactCardinality(%n %S %T)", "ObjectOneOf(%I %I)"};
        m_forms['n'] = {"0", "1", "2"};
        m_forms['R'] << "FunctionalObjectProperty(%S)"
                     << "InverseFunctionalObjectProperty(%S)"
                     << "InverseObjectProperties(:r :s)"
                     << "SymmetricObjectProperty(%S)";
    }

    QByteArray axioms() { return expanded(QByteArray("%X\n").repeated(6 + static_cast<int>(m_random() % 12))); }

private:
    QByteArray expanded(QByteArray text)
    {
        for (qsizetype at = 0; (at = text.indexOf('%', at)) >= 0;) {
            const QByteArrayList& forms = m_forms[text[at + 1]];
            text.replace(at, 2, forms[static_cast<qsizetype>(m_random() % forms.size())]);
        }
        return text;
    }

    std::mt19937 m_random;
    std::map<char, QByteArrayList> m_forms;
};

Classification koncludeAlone(const Reasoner& reasoner)
{
    std::vector<const Axiom*> axioms;
    for (const StatedAxiom* premise : reasoner.premises())
        axioms.push_back(&premise->axiom);
    const Ontology& ontology = *reasoner.ontology();
    return classifyWithKonclude(koncludeInput(ontology.terms(), ontology.classes(), axioms, {}), QDeadlineTimer(3s),
                                {});
}

/// What the built-in reasoner gets wrong, or misses although it says that it is complete; empty if nothing.
QString disagreementOn(const Reasoner& reasoner)
{
    const Classification theirs = koncludeAlone(reasoner);
    const Findings ours = reasoner.findings();
    if (!theirs.isConsistent)
        return ours.isConsistent && ours.gaps.empty() ? "missed inconsistency" : "";
    if (!ours.isConsistent)
        return "wrong inconsistency";
    const std::set<TermId> empty(theirs.unsatisfiable.begin(), theirs.unsatisfiable.end());
    if (!std::ranges::all_of(ours.unsatisfiable, [&](TermId cls) { return empty.contains(cls); }))
        return "wrongly unsatisfiable";
    const Taxonomy taxonomy(reasoner.ontology()->classes(), theirs.hierarchy);
    for (const Taxonomy::Edge& edge : reasoner.hierarchy()) {
        if (!empty.contains(edge.child) &&
            !taxonomy.subsumes(taxonomy.nodeOf(edge.parent).value(), taxonomy.nodeOf(edge.child).value()))
            return "wrong subsumption " + textsOf(reasoner, {edge}).front();
    }
    if (!ours.gaps.empty())
        return {};
    if (ours.unsatisfiable.size() != empty.size())
        return "missed unsatisfiable class";
    return textsOf(reasoner, reasoner.hierarchy()) == textsOf(reasoner, theirs.hierarchy) ? "" : "other hierarchy";
}

/// Two pets are too many for a hermit, which only counting shows.
const QByteArray hermits =
    "SubClassOf(:Hermit ObjectMaxCardinality(1 :keeps)) "
    "SubClassOf(:Hermit ObjectSomeValuesFrom(:keeps :Cat)) SubClassOf(:Hermit ObjectSomeValuesFrom(:keeps :Dog)) "
    "DisjointClasses(:Cat :Dog) SubClassOf(:Anchorite :Hermit) SubClassOf(:Cat :Pet) EquivalentClasses(:Pet :Darling) ";

} // namespace

class KoncludeTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QByteArray m_path = qgetenv("PATH");

    void standIn(const QByteArray& script)
    {
        QFile::setPermissions(m_scratch.write("bin/Konclude", "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", m_scratch.path("bin").toUtf8() + ':' + m_path);
    }

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void findsAndExplainsWhatTheBuiltInReasonerMisses()
    {
        const ReasonerPtr reasoner = reasonerOf(hermits);
        QVERIFY(reasoner->findings().isCoherent());
        const DlCheck check = checkWithKonclude(*reasoner, 60s);
        const Findings findings = check.findings.value();
        QVERIFY(findings.isConsistent && findings.gaps.empty());
        QCOMPARE(namesOf(*reasoner, findings.unsatisfiable), QStringList({"Hermit", "Anchorite"}));
        QCOMPARE(findings.rootCount, 1U);
        QCOMPARE(textsOf(*reasoner, check.hierarchy),
                 QStringList({"Cat<Darling", "Cat<Pet", "Darling<Pet", "Pet<Darling"}));
        const auto prover = koncludeProver(reasoner->ontology()->own().sharedTerms(), 60s);
        QCOMPARE(Explainer(reasoner).explain(findings.conclusions().front(), {}, prover).value().reasons.size(), 4U);
    }

    void keepsSubsumptionsThatKoncludeMisses()
    {
        const ReasonerPtr reasoner =
            reasonerOf("SubClassOf(:G ObjectSomeValuesFrom(:s ObjectComplementOf(:D))) TransitiveObjectProperty(:t) "
                       "EquivalentClasses(:A ObjectSomeValuesFrom(ObjectInverseOf(:r) :B)) ReflexiveObjectProperty(:r) "
                       "SubClassOf(:B ObjectSomeValuesFrom(ObjectInverseOf(:r) ObjectAllValuesFrom(:t :D))) "
                       "SubClassOf(:G ObjectIntersectionOf(:B :C))");
        QCOMPARE(textsOf(*reasoner, checkWithKonclude(*reasoner, 60s).hierarchy), QStringList({"B<A", "G<B", "G<C"}));
    }

    void saysWhatItWasNotGiven_data()
    {
        QTest::addColumn<QString>("axioms");
        QTest::addColumn<bool>("isConsistent");
        QTest::addColumn<QString>("gaps");
        QTest::newRow("anonymous") << QString(hermits + "ClassAssertion(:Hermit _:x)") << false << "";
        QTest::newRow("odd names") << "SubClassOf(<urn:猫#Thing> ObjectUnionOf(:B)) EquivalentClasses(:B) "
                                      "DataPropertyAssertion(:d :B \"\\\"猫\\\\\n"
                                      "\"@en-GB) DataPropertyAssertion(:d :B \"1\"^^xsd:boolean) "
                                   << true << "";
        QTest::newRow("facets")
            << "DataPropertyAssertion(:age :a \"2\"^^xsd:int) "
               "DataPropertyRange(:age DatatypeRestriction(xsd:integer xsd:minInclusive \"3\"^^xsd:integer)) "
            << false << "";
        QTest::newRow("date") << "DataPropertyAssertion(:born :a \"2000-01-01\"^^xsd:date) " << true << "Literal (1)";
        QTest::newRow("key") << "HasKey(:Cat (:keeps) ())" << true << "HasKey (1)";
        QTest::newRow("rule") << "DLSafeRule(Body(ClassAtom(:A Variable(:x))) Head(ClassAtom(:B Variable(:x))))" << true
                              << "DLSafeRule (1)";
        QTest::newRow("not simple")
            << "TransitiveObjectProperty(:r) SubObjectPropertyOf(:r :s) FunctionalObjectProperty(:s)" << true
            << "FunctionalObjectProperty (1)";
        QTest::newRow("irregular") << "SubObjectPropertyOf(ObjectPropertyChain(:r :s :r) :s)" << true
                                   << "ObjectPropertyChain (1)";
    }

    void saysWhatItWasNotGiven()
    {
        QFETCH(QString, axioms);
        const DlCheck check = checkWithKonclude(*reasonerOf(axioms.toUtf8()), 60s);
        QCOMPARE(check.whyNotChecked, "");
        QTEST(check.findings.value().isConsistent, "isConsistent");
        QTEST(check.findings.value().gaps.descriptions().join(", "), "gaps");
    }

    void aFailureIsNotChecked_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("why");
        QTest::newRow("missing") << ""
                                 << "could not be started";
        QTest::newRow("slow") << "exec sleep 100"
                              << "time limit";
        QTest::newRow("killed") << "kill -KILL $$"
                                << "crashed";
        QTest::newRow("failing") << "exit 3"
                                 << "status 3";
        QTest::newRow("silent") << "true"
                                << "no answer";
        QTest::newRow("cut short") << "echo '<Ontology>' >result"
                                   << "no answer";
        QTest::newRow("unparsed") << "echo All parsers failed; echo '<Ontology/>' >result"
                                  << "could not read";
    }

    void aFailureIsNotChecked()
    {
        QFETCH(QString, script);
        QFETCH(QString, why);
        if (script.isEmpty())
            qputenv("PATH", m_scratch.path("nowhere").toUtf8());
        else
            standIn(script.toUtf8());
        const DlCheck check = checkWithKonclude(*reasonerOf(hermits), script.contains("sleep") ? 1s : 60s);
        QVERIFY(!check.findings);
        QVERIFY2(check.whyNotChecked.contains(why), qPrintable(check.whyNotChecked));
    }

    void cancellingLeavesNothingBehind()
    {
        const QString trace = m_scratch.path("trace");
        standIn("echo $$ $PWD >trace; mv trace '" + trace.toUtf8() + "'; exec sleep 100");
        const std::stop_source stop;
        const std::jthread canceller([&](const std::stop_token& done) {
            while (!QFile::exists(trace) && !done.stop_requested())
                std::this_thread::sleep_for(5ms);
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, checkWithKonclude(*reasonerOf(hermits), 60s, {stop.get_token(), {}}));
        const QString processAndFolder = readFile(trace).trimmed();
        QCOMPARE(kill(processAndFolder.section(' ', 0, 0).toInt(), 0), -1);
        QVERIFY(!QFile::exists(processAndFolder.section(' ', 1)));
    }

    void theBuiltInReasonerAgrees_data()
    {
        QTest::addColumn<bool>("staysInEl");
        QTest::newRow("EL") << true;
        QTest::newRow("DL") << false;
    }

    void theBuiltInReasonerAgrees()
    {
        QFETCH(bool, staysInEl);
        const unsigned seeds = std::max(40, qEnvironmentVariableIntValue("AXIOMAT_SEEDS"));
        unsigned complete = 0;
        unsigned unanswered = 0;
        QStringList disagreements;
        for (unsigned seed = 0; seed < seeds && 10 * unanswered < seeds; ++seed) {
            const QByteArray axioms = RandomOntology(seed, staysInEl).axioms();
            const ReasonerPtr reasoner = reasonerOf(axioms);
            complete += reasoner->gaps().empty() ? 1 : 0;
            QString fault;
            // Konclude does not finish on every ontology, however small.
            if (const QString error = test::errorOf([&] { fault = disagreementOn(*reasoner); }); !error.isEmpty()) {
                qInfo("seed %u: %s", seed, qPrintable(error));
                ++unanswered;
            }
            if (!fault.isEmpty())
                disagreements << QString("seed %1: %2\n%3").arg(QString::number(seed), fault, axioms);
        }
        for (const QString& disagreement : disagreements)
            qWarning().noquote() << disagreement;
        QVERIFY(disagreements.isEmpty());
        if (10 * unanswered >= seeds)
            QSKIP("Konclude answers too seldom to be compared with.");
        QVERIFY(!staysInEl || 4 * complete > 3 * seeds);
    }
};

QTEST_GUILESS_MAIN(KoncludeTest)
#include "konclude_test.moc"
