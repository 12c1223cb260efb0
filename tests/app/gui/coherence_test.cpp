#include "app/gui/mainwindow.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/coherence/faultsbanner.h"
#include "widgets/coherence/summary.h"
#include "widgets/explanation/explanationdialog.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QThread>
#include <QTreeView>
#include <QWindow>
#include <atomic>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QByteArray pets = R"(
    :Cat a owl:Class . :Dog a owl:Class . :Fish a owl:Class . :Stone a owl:Class . :eats a owl:ObjectProperty .
    :CatDog a owl:Class ; rdfs:subClassOf :Cat , :Dog .
    :Puppy a owl:Class ; rdfs:subClassOf :CatDog .
    :Cat rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Fish ] .
    :Hunter a owl:Class ; owl:equivalentClass :Predator ,
        [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Fish ] .
    :Predator a owl:Class .
)";

/// Only a complete reasoner sees that Odd is unsatisfiable, and that Picky is once Fish and Stone are disjoint.
const QByteArray beyondEl = pets + R"(
    :Picky a owl:Class ; rdfs:subClassOf :Cat , [ a owl:Restriction ; owl:onProperty :eats ; owl:maxCardinality 1 ] ,
        [ a owl:Restriction ; owl:onProperty :eats ; owl:someValuesFrom :Stone ] .
    :Odd a owl:Class ; rdfs:subClassOf :Cat , [ a owl:Restriction ; owl:onProperty :eats ; owl:maxCardinality 1 ] ,
        [ a owl:Restriction ; owl:onProperty :eats ; owl:minCardinality 2 ] .
)";

Axiom disjointness(const Ontology& ontology, const char* first, const char* second)
{
    return make(Construct::DisjointClasses, namedClass(zoo(ontology, first)), namedClass(zoo(ontology, second)));
}

Proposal proposalOf(const Document& document, const char* first, const char* second)
{
    const Axiom axiom = disjointness(document.ontology(), first, second);
    return makeProposal(document.names(), ProposalKind::Disjointness, axiom[0].term, axiom[1].term, {axiom});
}

void decideOn(Document& document, const char* first, const char* second, Verdict verdict = Verdict::Accepted)
{
    const std::array proposals{proposalOf(document, first, second)};
    document.edit(decide(document.ontology(), proposals, {verdict, "tester"}), "decide");
}

QStringList rowsOf(const QAbstractItemModel& model, const QModelIndex& parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row)
        rows << model.index(row, 0, parent).data().toString();
    return rows;
}

QString reasonsIn(const QWidget& widget)
{
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>("reason"))
        texts << QTextDocumentFragment::fromHtml(label->text()).toPlainText().simplified();
    return texts.join('\n');
}

/// A document whose complete check is `run`, and starts without delay.
struct Checking {
    Checking(const Scratch& scratch, decltype(CompleteCheck::run) run)
        : document(openOntology(scratch.write("zoo.ttl", turtle(beyondEl))), jobs),
          coherence(document, {std::move(run), {}})
    {
    }

    bool rests() const
    {
        return QTest::qWaitFor([this] { return coherence.isCurrent() && !coherence.isChecking() && jobs.isIdle(); },
                               60'000);
    }

    Jobs jobs;
    Document document;
    Coherence coherence;
};

} // namespace

class CoherenceTest : public WindowFixture {
    Q_OBJECT

    void openZoo(const QByteArray& body)
    {
        showWindow();
        open(m_scratch->write("zoo.ttl", turtle(body)));
    }

    void control(Qt::Key key) { press(key, Qt::ControlModifier); }

    void review(const char* first, const char* second, Verdict verdict = Verdict::Accepted)
    {
        decideOn(document(), first, second, verdict);
        settle();
    }

    /// The first row of that name under owl:Thing.
    QModelIndex topRow(const QString& name) const
    {
        const QAbstractItemModel& model = *part<QTreeView>("classTree")->model();
        return model.index(int(rowsOf(model, model.index(0, 0)).indexOf(name)), 0, model.index(0, 0));
    }

    QString status() const { return part<QAbstractButton>("coherenceStatus")->text(); }
    QString details() const { return part<QLabel>("coherenceDetails")->text(); }
    QStringList faults() const { return rowsOf(*part<QListView>("conclusions")->model()); }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void explainsAFaultAndRetractsItsCause()
    {
        openZoo(pets);
        QCOMPARE(status(), "Coherent");
        review("Cat", "Dog");
        click("coherenceStatus");
        QCOMPARE(m_window->workspace()->currentIndex(), Workspace::CoherenceTab);
        QCOMPARE(m_window->workspace()->tabText(Workspace::CoherenceTab), "Coherence (2)");
        QCOMPARE(faults(), QStringList({"CatDog", "Puppy (derived)"}));
        QVERIFY(reasonsIn(*m_window).contains("Cat DisjointWith Dog zoo.ttl, learned"));

        QTest::keyClick(m_window->windowHandle(), Qt::Key_Down);
        settle();
        click("copyMarkdown");
        QVERIFY(QApplication::clipboard()->text().contains("`Puppy SubClassOf CatDog` (zoo.ttl)"));

        QCOMPARE(m_window->findChildren<QPushButton*>("retract").size(), 1);
        click("retract");
        QCOMPARE(status(), "Coherent");
        QVERIFY(readDecisions(document().ontology()).empty());
        control(Qt::Key_Z);
        QCOMPARE(faults().size(), 2);
    }

    void retractsAllDecisionsBehindAGroup()
    {
        openZoo(pets);
        const std::array proposals{proposalOf(document(), "Cat", "Dog"), proposalOf(document(), "Cat", "Fish"),
                                   proposalOf(document(), "Dog", "Fish")};
        document().edit(decide(document().ontology(), proposals, {Verdict::Accepted, "tester"}), "decide");
        settle();
        control(Qt::Key_5);
        QCOMPARE(part<QPushButton>("retract")->text(), "Retract (reopens 3 decision(s))");
        click("retract");
        QCOMPARE(status(), "Coherent");
        QVERIFY(readDecisions(document().ontology()).empty());
        control(Qt::Key_Z);
        QCOMPARE(readDecisions(document().ontology()).size(), 3U);
        QCOMPARE(faults().size(), 2);
    }

    void namesTheIndividualsOfAnInconsistency()
    {
        openZoo(pets + ":tom a owl:NamedIndividual , :Fish , :Stone .");
        review("Fish", "Stone");
        QCOMPARE(status(), "Inconsistent");
        control(Qt::Key_5);
        QVERIFY(part<QLabel>("conclusion")->text().contains("“tom”"));
    }

    void marksProposedAxioms()
    {
        openZoo(pets);
        const ReasonerPtr assuming =
            document().reasoner().latest()->assuming(std::array{disjointness(document().ontology(), "Cat", "Dog")});
        ExplanationDialog dialog(document(), assuming, assuming->findings().conclusions(), m_window.get());
        dialog.show();
        settle();
        QVERIFY(reasonsIn(dialog).contains("Cat DisjointWith Dog proposed"));
        QVERIFY(!dialog.findChild<QPushButton*>("retract"));
    }

    void switchesTheTreeAndKeepsItsPlace()
    {
        openZoo(pets);
        auto* tree = part<QTreeView>("classTree");
        const QAbstractItemModel& model = *tree->model();
        tree->expand(topRow("Dog"));
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(topRow("Cat")).center());
        click("inferredTree");
        QVERIFY(part<QAction>("showInferred")->isChecked());
        QCOMPARE(tree->currentIndex().data().toString(), "Cat");
        QVERIFY(tree->currentIndex().parent().data().toString().contains(" ≡ "));
        QVERIFY(tree->isExpanded(topRow("Dog")));

        const QSignalSpy rebuilds(&model, &QAbstractItemModel::layoutChanged);
        const QSignalSpy inferences(&m_window->workspace()->coherence(), &Coherence::inferenceChanged);
        review("Cat", "Stone", Verdict::Rejected);
        QCOMPARE(inferences.size(), 0);
        review("Fish", "Stone");
        QCOMPARE(rebuilds.size(), 0);

        review("Cat", "Dog");
        QCOMPARE(topRow("owl:Nothing").row(), 0);
        QCOMPARE(rowsOf(model, topRow("owl:Nothing")), QStringList({"CatDog", "Puppy"}));
        QVERIFY(rowsOf(model, topRow("Dog")).isEmpty());
        control(Qt::Key_I);
        QVERIFY(part<QAbstractButton>("assertedTree")->isChecked());
        QCOMPARE(model.index(0, 0, topRow("Dog")).data(Qt::ForegroundRole).value<QColor>(),
                 colorOf(Tone::Negative, tree->palette()));
    }

    void explainsAnInferredSuperclass()
    {
        openZoo(pets);
        auto* tree = part<QTreeView>("classTree");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(topRow("Cat")).center());
        settle();
        auto* description = part<QTextBrowser>("description");
        QVERIFY(description->toPlainText().simplified().contains("Hunter inferred ?"));
        QTextCursor mark = description->document()->find("?");
        mark.setPosition(mark.selectionStart());
        QTest::mouseClick(description->viewport(), Qt::LeftButton, {}, description->cursorRect(mark).center());
        settle();
        const auto* dialog = part<ExplanationDialog>();
        QVERIFY(dialog);
        QCOMPARE(dialog->findChild<QLabel*>("conclusion")->text(), "“Cat” is a subclass of “Hunter”.");
        QVERIFY(reasonsIn(*dialog).contains("Cat SubClassOf eats some Fish"));
    }

    void checksCompletelyOnRequestAndAfterAccepts()
    {
        openZoo(beyondEl);
        QCOMPARE(status(), "No fault found (incomplete check)");
        QVERIFY(details().contains("ObjectMaxCardinality"));
        control(Qt::Key_R);
        QCOMPARE(faults(), QStringList{"Odd"});
        QVERIFY(details().contains("Checked by Konclude."));
        QVERIFY(part<FaultsBanner>()->isHidden());

        const QWidget* focus = QApplication::focusWidget();
        review("Fish", "Stone");
        QVERIFY(!details().contains("Checked by Konclude."));
        QVERIFY(faults().contains("Odd"));
        QTRY_VERIFY_WITH_TIMEOUT(part<FaultsBanner>()->text().contains("“Picky”"), 60'000);
        QCOMPARE(QApplication::focusWidget(), focus);
        click("explainFault");
        QCOMPARE(part<QListView>("conclusions")->currentIndex().data().toString(), "Picky");
        QVERIFY(reasonsIn(*m_window).contains("Picky SubClassOf eats some Stone"));
        control(Qt::Key_Z);
        QVERIFY(!faults().contains("Picky"));
    }

    void derivesFromTheFaultsOfAnEarlierCompleteCheck()
    {
        const OntologyPtr before = ontologyOf(beyondEl + ":Odder a owl:Class ; rdfs:subClassOf :Odd , :Stone .");
        const auto term = [&](const char* name) { return zoo(*before, name); };
        const ReasonerPtr reasoner = Reasoner::of(before);
        const InferencePtr checked =
            completed(*inferenceOf(reasoner, nullptr, {}),
                      {Findings{.unsatisfiable = {term("Odd"), term("Odder")}, .rootCount = 1}});
        const OntologyPtr after =
            before->applied(before->own().effectOf({{term("Cat"), "owl:disjointWith"_term, term("Stone")}}));
        const Findings findings = inferenceOf(reasoner->updated(after), checked, {})->findings;
        QCOMPARE(findings.unsatisfiable, std::vector({term("Odd"), term("Odder")}));
        QCOMPARE(findings.rootCount, 1U);
    }

    void blamesNoOldFaultOnAnAccept()
    {
        Checking checking(*m_scratch, CompleteCheck().run);
        const QSignalSpy alarms(&checking.coherence, &Coherence::faultsFound);
        QVERIFY(checking.rests());
        decideOn(checking.document, "Dog", "Stone");
        QVERIFY(checking.rests());
        QCOMPARE(checking.coherence.inference()->faultCount(), 1U);
        QCOMPARE(alarms.size(), 0);
    }

    void triesAgainOnlyOnRequestAfterAFailure()
    {
        std::atomic<int> runs = 0;
        Checking checking(*m_scratch, [&runs](const Reasoner&, const Progress&) {
            ++runs;
            return DlCheck{.whyNotChecked = "Out of time."};
        });
        for (const char* other : {"Dog", "Fish", "Cat"}) {
            QVERIFY(checking.rests());
            decideOn(checking.document, other, "Stone");
        }
        QVERIFY(checking.rests());
        QCOMPARE(runs.load(), 1);
        QVERIFY(summaryOf(checking.coherence).details.contains("Not checked by Konclude: Out of time."));
        checking.coherence.checkCompletely();
        QVERIFY(checking.rests());
        QCOMPARE(runs.load(), 2);
    }

    void dropsASupersededCheckBeforeTheNextStarts()
    {
        std::atomic<int> runs = 0;
        std::atomic<bool> mayEnd = false;
        Checking checking(*m_scratch, [&](const Reasoner&, const Progress&) {
            const bool isFirst = ++runs == 1;
            while (!mayEnd)
                QThread::msleep(1);
            return DlCheck{Findings{.isConsistent = !isFirst}};
        });
        const auto letEnd = qScopeGuard([&mayEnd] { mayEnd = true; });
        const QSignalSpy alarms(&checking.coherence, &Coherence::faultsFound);
        QVERIFY(checking.rests());
        decideOn(checking.document, "Dog", "Stone");
        QTRY_COMPARE(runs.load(), 1);
        decideOn(checking.document, "Cat", "Stone");
        QCOMPARE(summaryOf(checking.coherence).headline, "Checking…");
        QTRY_VERIFY(checking.coherence.isCurrent());
        QCOMPARE(runs.load(), 1);
        mayEnd = true;
        QVERIFY(checking.rests());
        QCOMPARE(summaryOf(checking.coherence).headline, "Coherent");
        QCOMPARE(alarms.size(), 0);
    }
};

QTEST_MAIN(CoherenceTest)
#include "coherence_test.moc"
