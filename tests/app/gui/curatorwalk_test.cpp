// A curator prepares a pull request with disjointness axioms. The steps build on each other, so run them all.

#include "app/gui/workspace.h"
#include "model/base/files.h"
#include "model/editing/mentions.h"
#include "model/review/decision.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/imports/importsbanner.h"
#include "widgets/review/evidenceview.h"
#include "widgets/review/reviewer.h"
#include "widgets/review/reviewpage.h"
#include "widgets/review/reviewqueue.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTcpServer>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>
#include <QTreeWidget>
#include <QWindow>

using namespace axiomat;
using namespace axiomat::test;

namespace {

const QString ids = "http://purl.obolibrary.org/obo/ZOO_";
const QString orcid = "0000-0000-0000-0001";
const QStringList families{"bird", "fish", "insect", "mammal", "reptile", "snail", "spider", "worm", "crab", "frog"};
const QStringList garments{"coat", "dress", "glove", "hat", "shoe"};

/// Some 5,100 numbered classes: a branch of animals, a few garments of which two overlap, and very many samples.
QByteArray classesText()
{
    QString text = "@prefix obo: <http://purl.obolibrary.org/obo/> .\n"
                   "@prefix oboInOwl: <http://www.geneontology.org/formats/oboInOwl#> .\n"
                   "obo:IAO_0000115 a owl:AnnotationProperty . oboInOwl:hasExactSynonym a owl:AnnotationProperty .\n";
    QHash<QString, QString> iris{{"thing", "<urn:zoo:thing>"}};
    const auto add = [&](const QString& label, const QString& parent, const QString& more = {}) {
        iris[label] = '<' + ids + QString::number(iris.size()).rightJustified(7, '0') + '>';
        text +=
            QString(
                "%1 a owl:Class ; rdfs:label '%2' ; obo:IAO_0000115 'What counts as %2.' ; rdfs:subClassOf %3 %4 .\n")
                .arg(iris[label], label, iris[parent], more);
    };
    add("animal", "thing", "; oboInOwl:hasExactSynonym 'beast'");
    for (const QString& family : families) {
        add(family, "animal", family == "fish" ? "; owl:disjointWith " + iris["bird"] : QString());
        for (const QString habitat : {"desert ", "forest ", "river "})
            add(habitat + family, family);
    }
    add("obsolete dragon", "animal", "; owl:deprecated true");
    add("garment", "thing");
    for (const QString& garment : garments)
        add(garment, "garment");
    add("coatdress", "coat", ", " + iris["dress"]);
    for (int batch = 0; batch < 100; ++batch) {
        add(QString("batch %1").arg(batch), "thing");
        for (int sample = 0; sample < 50; ++sample)
            add(QString("sample %1-%2").arg(batch).arg(sample), QString("batch %1").arg(batch));
    }
    return text.toUtf8();
}

const QByteArray catalog = "<catalog xmlns='urn:oasis:names:tc:entity:xmlns:xml:catalog'>\n"
                           "<uri name='http://example.org/bridge' uri='imports/bridge.ttl'/>\n"
                           "<uri name='http://example.org/upper' uri='imports/top.ttl'/>\n"
                           "</catalog>\n";

const QByteArray idRanges =
    "Prefix: obo: <http://purl.obolibrary.org/obo/>\n"
    "Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>\n"
    "Ontology: <urn:ranges>\n"
    "Annotations: obo:IAO_0000599 \"http://purl.obolibrary.org/obo/ZOO_\", obo:IAO_0000596 7\n"
    "AnnotationProperty: obo:IAO_0000596\n"
    "AnnotationProperty: obo:IAO_0000597\n"
    "AnnotationProperty: obo:IAO_0000599\n"
    "Datatype: <urn:ranges:1> Annotations: obo:IAO_0000597 \"curator-2\" EquivalentTo: xsd:integer[> 10000, <= 19999]\n"
    "Datatype: <urn:ranges:2> Annotations: obo:IAO_0000597 \"curator-1\" EquivalentTo: xsd:integer[> 20000, <= "
    "29999]\n";

/// By path.
QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[path] = readFile(path);
    }
    return files;
}

} // namespace

class CuratorWalkTest : public WindowFixture {
    Q_OBJECT

    QString text(const QString& label) const { return part<ReviewPage>()->findChild<QLabel*>(label)->text(); }
    const ReviewQueue& queue() const { return part<ReviewPage>()->queue(); }
    std::vector<ProposalPtr> openProposals() const
    {
        return queue().proposals(queue().openEntries(0, std::size_t(queue().openCount()), [](int) { return true; }));
    }

    /// Each decision as "proposal verdict reviewer rationale".
    QStringList verdicts() const
    {
        QStringList lines;
        for (const Decision& each : readDecisions(document().ontology()))
            lines << QStringList{each.id, idOf(each.review.verdict), each.review.reviewer, each.review.rationale}.join(
                ' ');
        lines.sort();
        return lines;
    }

    bool isAsserted(const QStringList& axioms) const
    {
        const Ontology& ontology = document().ontology();
        return !headsOf(ontology, parseAxioms(ontology.terms(), axioms).front()).empty();
    }

    /// Into whatever has the focus; '\r' is Enter.
    void type(const QString& keys)
    {
        for (const QChar key : keys) {
            QWidget* modal = QApplication::activeModalWidget();
            if (modal)
                QTest::keyClick(modal->focusWidget(), key.toLatin1());
            else
                QTest::keyClick(m_window->windowHandle(), key.toLatin1());
            if (key == '\r')
                settle();
        }
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void find(const QString& name)
    {
        press(Qt::Key_F, Qt::ControlModifier);
        type(name);
        type("\r");
    }

    /// Opens the form from the context menu of the selected class.
    void learnInBranch(const QString& learner)
    {
        auto* tree = part<QTreeView>("classTree");
        const QPoint row = tree->visualRect(tree->currentIndex()).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, row, tree->viewport()->mapToGlobal(row));
        QApplication::sendEvent(tree->viewport(), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions()) {
            if (action->text().contains("Branch: " + learner))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        settle();
    }

    QString m_path;
    QTcpServer m_server; ///< where the missing import would come from
    QMap<QString, QByteArray> m_checkout;
    QStringList m_verdicts;

private slots:
    void initTestCase()
    {
        startAfresh();
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        const QByteArray header = "<http://purl.obolibrary.org/obo/zoo.owl> a owl:Ontology ; owl:imports "
                                  "<http://example.org/bridge>, <http://127.0.0.1:" +
                                  QByteArray::number(m_server.serverPort()) + "/missing.owl> .\n";
        m_scratch->write("checkout/catalog-v001.xml", catalog);
        m_scratch->write("checkout/zoo-idranges.owl", idRanges);
        m_scratch->write(
            "checkout/imports/bridge.ttl",
            turtle("<http://example.org/bridge> a owl:Ontology ; owl:imports <http://example.org/upper> ."));
        m_scratch->write("checkout/imports/top.ttl",
                         turtle("<http://example.org/upper> a owl:Ontology . "
                                "<urn:zoo:thing> a owl:Class ; rdfs:label 'material thing' ."));
        m_path = m_scratch->path("checkout/zoo-edit.owl");
        createOntologyFile(*ontologyOf(header + classesText()), m_path);
        m_checkout = filesIn(m_scratch->path("checkout"));
        showWindow();
    }

    void cleanupTestCase() { m_window.reset(); }

    void step1OpensWithoutDownloadingAndSavesNothing()
    {
        open(m_path);
        QVERIFY(document().ontology().classes().size() > 5000);
        const QAbstractItemModel& tree = *part<QTreeView>("classTree")->model();
        QCOMPARE(tree.index(0, 0, tree.index(0, 0)).data().toString(), "material thing");
        QVERIFY(part<ImportsBanner>()->text().contains("/missing.owl"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(filesIn(m_scratch->path("checkout")) == m_checkout);
        QVERIFY(!m_server.hasPendingConnections());
    }

    void step2SignsInAndFindsAClassByItsSynonym()
    {
        QTimer::singleShot(0, this, [this] {
            QTest::keyClicks(part<QLineEdit>("reviewerName"), orcid);
            QTest::keyClicks(part<QLineEdit>("idOwner"), "curator-1\r");
        });
        part<QAction>("reviewer")->trigger();
        settle();
        QCOMPARE(currentReviewer(), "https://orcid.org/" + orcid);
        find("beast");
        QCOMPARE(document().names().label(m_window->workspace()->browser().selected()), "animal");
    }

    void step3CancelsARunAndLearnsInTheBranch()
    {
        // The click comes before the event loop can deliver a result, however quick the run is.
        const auto cancelling = connect(&m_window->jobs(), &Jobs::started, this, [this](JobId, const QString& title) {
            auto* jobs = part<QTreeWidget>("jobList");
            if (title == "Disjointness")
                QTest::mouseClick(jobs->viewport(), Qt::LeftButton, {},
                                  jobs->visualRect(jobs->model()->index(0, 3)).center());
        });
        learnInBranch("Disjointness");
        type("\r");
        disconnect(cancelling);
        QCOMPARE(part<QTreeWidget>("jobList")->topLevelItem(0)->text(1), "Cancelled");
        QCOMPARE(queue().openCount(), 0);

        learnInBranch("Disjointness");
        type("\r");
        QVERIFY(part<ReviewPage>()->isVisible());
        QVERIFY2(queue().openCount() > 30, qPrintable(QString::number(queue().openCount())));
        QSet<QSet<QString>> pairs;
        for (const ProposalPtr& proposal : openProposals()) {
            const QSet<QString> kinds{proposal->subjectLabel.section(' ', -1), proposal->objectLabel.section(' ', -1)};
            QVERIFY(std::ranges::all_of(kinds, [](const QString& kind) { return families.contains(kind); }));
            QVERIFY(kinds != QSet<QString>({"bird", "fish"}));
            pairs << QSet<QString>{proposal->subject, proposal->object};
        }
        QCOMPARE(pairs.size(), queue().openCount());
    }

    void step4ReadsTheFirstProposal()
    {
        const ProposalPtr first = openProposals().front();
        QCOMPARE(text("sentence"),
                 QString("Nothing can be both “%1” and “%2”.").arg(first->subjectLabel, first->objectLabel));
        QVERIFY(text("manchester").contains("DisjointWith"));
        QVERIFY(text("subjectBox").contains("What counts as " + first->subjectLabel));
        QVERIFY(text("objectBox").contains("What counts as " + first->objectLabel));
        QVERIFY(text("subjectBox").contains("animal") && text("objectBox").contains("animal"));
        QVERIFY(text("figures").contains("Up to 16"));
        QVERIFY(part<ReviewPage>()->findChild<EvidenceView*>()->isVisible());
        const auto [against, inFavour] = std::ranges::minmax(first->evidence, {}, &Evidence::contribution);
        QVERIFY(against.contribution < 0 && inFavour.contribution > 0);
    }

    void step5DecidesThirtyByKeyboardAndUndoesOne()
    {
        type("eThey differ in their bones.\r");
        for (int count = 0; count < 29; ++count)
            type(QString("aru").at(count % 3));
        const OntologyPtr before = document().snapshot();
        type("a");
        QCOMPARE(verdicts().size(), 30);
        QCOMPARE(verdicts().filter("accepted https://orcid.org/" + orcid + " They differ in their bones.").size(), 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().ontology().own().changesSince(before->own()).empty());
        type("a");
        QCOMPARE(verdicts().filter("accepted").size(), 11);
    }

    void step6AcceptsASiblingGroupButForItsOverlap()
    {
        find("garment");
        press(Qt::Key_M, Qt::ControlModifier);
        // Coat is the first line, and dress the last column.
        for (int column = 0; column < 3; ++column)
            press(Qt::Key_Right);
        const QWidget* matrix = part<QWidget>("matrixPage");
        QVERIFY(matrix->findChild<QLabel*>("pairDetails")->text().contains("share a subclass"));
        QVERIFY(matrix->findChild<QTextBrowser*>("impactDetails")->toPlainText().contains("coatdress"));
        type("aw");
        QCOMPARE(verdicts().size(), 30);
        QWidget* explanation = QApplication::activeModalWidget();
        QVERIFY(explanation);
        QTest::mouseClick(explanation->findChild<QAbstractButton*>("copyMarkdown"), Qt::LeftButton);
        const QString markdown = QApplication::clipboard()->text();
        QVERIFY2(markdown.contains("`coatdress SubClassOf coat`") && markdown.contains("`coatdress SubClassOf dress`"),
                 qPrintable(markdown));
        QTest::keyClick(explanation, Qt::Key_Escape);
        settle();

        const int steps = document().undoStack().count();
        press(Qt::Key_A, Qt::ControlModifier);
        type("a");
        QCOMPARE(verdicts().size(), 39);
        QCOMPARE(document().undoStack().count(), steps + 1);
        QVERIFY(m_window->workspace()->tabText(Workspace::CoherenceTab).endsWith("(0)"));
    }

    void step7NumbersANewClassFromTheCuratorsRange()
    {
        find("animal");
        learnInBranch("Taxonomy");
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QWidget*>("term"), "mountian bird");
        click("startRun");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY2(text("sentence").contains("mountian bird"), qPrintable(text("sentence")));
        type("n");
        type("forest bird\r");
        QVERIFY(part<QLabel>("formError")->text().contains("already"));
        part<QLineEdit>("termLabel")->selectAll();
        type("mountain bird\r");
        QVERIFY(text("sentence").contains("mountain bird"));
        type("a");
        const Names names = document().names();
        const TermId made = names.findClass("mountain bird");
        QCOMPARE(document().ontology().terms().string(made), ids + "0020001");
        QVERIFY(document().ontology().own().contains({made, "rdfs:subClassOf"_term, names.findClass("bird")}));
    }

    void step8GetsEveryDecisionBackAfterAKill()
    {
        m_verdicts = verdicts();
        QCOMPARE(m_verdicts.size(), 40);
        // A killed process leaves the files as they are now.
        const QMap<QString, QByteArray> left = filesIn(m_scratch->path("data"));
        m_window.reset();
        for (auto file = left.begin(); file != left.end(); ++file)
            writeFileAtomically(file.key(), file.value());
        showWindow();
        click("openUnsaved");
        QVERIFY(part<Banner>("recovery")->text().contains("40 decision"));
        click("restore");
        QCOMPARE(verdicts(), m_verdicts);
    }

    void step9SavesOnlyTheChangesAndExportsATemplate()
    {
        press(Qt::Key_S, Qt::ControlModifier);
        QMap<QString, QByteArray> saved = filesIn(m_scratch->path("checkout"));
        const QByteArray before = m_checkout[m_path];
        const QByteArray after = std::exchange(saved[m_path], before);
        QVERIFY(saved == m_checkout);
        QVERIFY(after.startsWith(before.left(before.lastIndexOf("</rdf:RDF>"))));
        QCOMPARE(after.mid(before.size()).count("<axm:status>"), 40);

        part<QAction>("exportTemplate")->trigger();
        type("\r");
        const QByteArray table = readFile(m_scratch->path("checkout/zoo-edit-template.tsv"));
        QVERIFY(table.split('\n').at(1).startsWith("ID\t") && table.contains("DC %") && table.contains("SC %"));
        QVERIFY(table.contains("0020001") && table.contains("mountain bird"));
    }

    void step10KeepsEveryVerdictThroughAnotherSyntax()
    {
        const QString other = m_scratch->path("checkout/zoo-edit.ofn");
        QCOMPARE(cli({"convert", m_path, other}).status, 0);
        open(other);
        QCOMPARE(verdicts(), m_verdicts);
        find("beast");
        learnInBranch("Disjointness");
        type("\r");
        QVERIFY(queue().openCount() > 0);
        const RunResult run = m_window->workspace()->place().runs.back();
        for (const Decision& decision : readDecisions(document().ontology())) {
            QCOMPARE(std::ranges::count(run.proposals, decision.id, &Proposal::id), 0);
            QCOMPARE(isAsserted(decision.axioms.filter("DisjointClasses") + decision.axioms.filter("SubClassOf")),
                     decision.review.verdict == Verdict::Accepted);
        }
        QVERIFY(!m_server.hasPendingConnections());
    }
};

QTEST_MAIN(CuratorWalkTest)
#include "curatorwalk_test.moc"
