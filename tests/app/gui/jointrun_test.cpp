#include "app/gui/example.h"
#include "app/gui/workspace.h"
#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/editing/annotationedits.h"
#include "model/owl/hierarchy.h"
#include "model/review/decision.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/banner/banner.h"
#include "widgets/review/reviewpage.h"
#include "widgets/review/reviewqueue.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTableView>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

QString keyOf(const Proposal& proposal)
{
    return proposal.learner + ' ' + proposal.id + ' ' + QString::number(proposal.confidence, 'f', 6);
}

} // namespace

class JointRunTest : public WindowFixture {
    Q_OBJECT

    const ReviewQueue& queue() const { return part<ReviewPage>()->queue(); }

    QStringList listed() const
    {
        QStringList keys;
        for (int row = 0; row < queue().rowCount(); ++row)
            keys << keyOf(*queue().proposal(queue().entryAt(row)));
        keys.sort();
        return keys;
    }

    /// What the command on the clipboard proposes.
    QStringList proposedByClipboard() const
    {
        QStringList keys;
        const QString printed =
            m_scratch->write("printed.json", inShell(QApplication::clipboard()->text(), "/").output);
        for (const Proposal& proposal : readRunFile(printed).proposals)
            keys << keyOf(proposal);
        keys.sort();
        return keys;
    }

    QString learnOnExample()
    {
        QString path = copyOfExample();
        open(path);
        press(Qt::Key_L, Qt::ControlModifier);
        click("startRun");
        return path;
    }

    void restart(const QString& path)
    {
        m_window.reset();
        showWindow();
        open(path);
    }

    /// Makes the first proposal of a kind about a subject the current card.
    Proposal reveal(ProposalKind kind, const QString& subject)
    {
        for (int row = 0; row < queue().rowCount(); ++row) {
            if (Proposal each = *queue().proposal(queue().entryAt(row));
                each.kind == kind && each.subjectLabel.contains(subject)) {
                part<ReviewPage>()->reveal(each.id);
                m_window->workspace()->showTab(Workspace::ReviewTab);
                settle();
                return each;
            }
        }
        return {};
    }

    void chooseFromMenu(QMenu* menu, int index)
    {
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(index)).center());
        settle();
    }

private slots:
    void init()
    {
        startAfresh();
        QSettings().setValue("reviewer", "tester");
        showWindow();
    }

    void cleanup() { m_window.reset(); }

    void oneQueueHoldsAllKinds()
    {
        learnOnExample();
        QCOMPARE(m_window->workspace()->currentIndex(), Workspace::ReviewTab);
        auto* chooser = part<QComboBox>("queueLearner");
        QVERIFY(chooser->isVisible());
        QCOMPARE(chooser->count(), 6);
        QVERIFY(!part<QWidget>("taxonomyBar")->isVisible());
        QSet<ProposalKind> kinds;
        for (int index = 1; index < 6; ++index) {
            QTest::keyClick(chooser, Qt::Key_Down);
            settle();
            const QStringList before = listed();
            QCOMPARE(before.filter(chooser->currentData().toString() + ' '), before);
            QCOMPARE(part<QComboBox>("measure")->findText("Bits explained") >= 0, chooser->currentData() == "concepts");
            QCOMPARE(part<QWidget>("taxonomyBar")->isVisible(), chooser->currentData() == "taxonomy");
            kinds << queue().proposal(queue().entryAt(0))->kind;
            m_window->workspace()->showTab(Workspace::ReviewTab);
            press(Qt::Key_A);
            QVERIFY(listed().size() < before.size());
            QVERIFY(chooser->currentText().endsWith(QString("(%1)").arg(listed().size())));
        }
        QCOMPARE(kinds.size(), 5);
        QCOMPARE(m_window->workspace()->tabText(Workspace::DecisionsTab), "Decisions (5)");
    }

    void theQueueHasTheOrderOfTheLearners()
    {
        learnOnExample();
        QStringList order;
        for (int row = 0; row < queue().rowCount(); ++row)
            order << queue().proposal(queue().entryAt(row))->learner;
        order.removeDuplicates();
        QCOMPARE(order, QStringList({"disjointness", "taxonomy", "relations", "mappings", "concepts"}));
    }

    void newNamesReachTheQueueAndOutliveTheProgram()
    {
        const QString path = learnOnExample();
        const auto subjectOf = [this](const Proposal& old) {
            return queue().proposal(queue().entryWithId(old.id))->subjectLabel;
        };
        const Proposal term = reveal(ProposalKind::Subclass, "lime");
        press(Qt::Key_N);
        part<QLineEdit>("termLabel")->setText("key lime");
        QTest::keyClick(part<QLineEdit>("termLabel"), Qt::Key_Return);
        settle();
        const Proposal pair = reveal(ProposalKind::Disjointness, "dish");
        document().edit(relabel(document().names(), document().ontology().terms().iri(pair.subject), "course"),
                        "rename");
        QCOMPARE(subjectOf(pair), "course");
        m_window->files().save();
        settle();

        restart(path);
        QCOMPARE(subjectOf(pair), "course");
        QCOMPARE(subjectOf(term), "key lime");
    }

    void decidedMappingsFollowTheLanguageOfLabels()
    {
        learnOnExample();
        reveal(ProposalKind::Mapping, "cup");
        press(Qt::Key_A);
        document().setLanguages({"de"});
        m_window->workspace()->showTab(Workspace::DecisionsTab);
        settle();
        QVERIFY(part<QTableView>("decisionList")->model()->index(0, 1).data().toString().contains("Tasse"));
    }

    void anAcceptedConceptStandsUnderItsParent()
    {
        learnOnExample();
        const Proposal general = reveal(ProposalKind::Concept, "alcohol");
        press(Qt::Key_A);
        const Ontology& ontology = document().ontology();
        QCOMPARE(assertedParents(ontology, ontology.terms().iri(general.subject)),
                 std::vector{document().names().findClass("beverage")});
    }

    void saysWhatALearnerLacksUntilItHasIt()
    {
        open(m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class .")));
        press(Qt::Key_L, Qt::ControlModifier);
        for (const QString id : {"relations", "mappings", "concepts"}) {
            QVERIFY(part<QLabel>("status-" + id)->text().contains("Needs"));
            QVERIFY(!part<QAbstractButton>("run-" + id)->isEnabled());
        }
        for (const char* box : {"run-disjointness", "run-taxonomy"})
            QTest::keyClick(part<QAbstractButton>(box), Qt::Key_Space);
        settle();
        QVERIFY(!part<QAbstractButton>("startRun")->isEnabled());

        QTest::keyClicks(part<QLineEdit>("target"),
                         m_scratch->write("pets.ttl", turtle("<urn:pets#Cat> a owl:Class .")));
        settle();
        QVERIFY(part<QAbstractButton>("run-mappings")->isChecked());
        click("startRun");
        QVERIFY(!listed().isEmpty());
        QCOMPARE(listed().filter("mappings "), listed());
    }

    void openProposalsOutliveTheProgram()
    {
        const QString path = learnOnExample();
        auto* chooser = part<QComboBox>("queueLearner");
        chooser->setCurrentIndex(chooser->findData("mappings"));
        press(Qt::Key_R);
        press(Qt::Key_S, Qt::ControlModifier);
        chooser->setCurrentIndex(0);
        const QStringList before = listed();
        restart(path);
        QCOMPARE(listed(), before);

        part<QAction>("clearQueue")->trigger();
        click("confirmClear");
        QCOMPARE(listed(), QStringList());
        restart(path);
        QCOMPARE(listed(), QStringList());
        QCOMPARE(m_window->workspace()->tabText(Workspace::DecisionsTab), "Decisions (1)");
    }

    void aNewRunOpensAtItsOwnProposals()
    {
        const QString path = copyOfExample();
        for (const Learner* learner : {allLearners().back(), allLearners().front()}) {
            restart(path);
            m_window->workspace()->learn(*learner);
            click("startRun");
        }
        press(Qt::Key_R);
        QCOMPARE(readDecisions(document().ontology()).at(0).learner, "disjointness");
    }

    void aDamagedRunCostsOnlyItself()
    {
        const QString path = learnOnExample();
        QDirIterator kept(m_scratch->path("data/axiomat/queues"), {"*.json"}, QDir::Files,
                          QDirIterator::Subdirectories);
        writeFileAtomically(kept.next(), "{");
        restart(path);
        QCOMPARE(part<QComboBox>("queueLearner")->count(), 5);
        QVERIFY(std::ranges::any_of(m_window->findChildren<Banner*>(), &Banner::isVisible));
    }

    void theFormsCommandGivesTheSameProposals()
    {
        open(copyOfExample());
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClick(part<QAbstractButton>("run-relations"), Qt::Key_Space);
        click("copyCommand");
        click("startRun");
        QVERIFY(listed().size() > 100 && listed().filter("relations ").isEmpty());
        QCOMPARE(proposedByClipboard(), listed());
    }

    void theMenuRepeatsEachRunAfterARestart()
    {
        restart(learnOnExample());
        QStringList proposed;
        for (int index = 0; index < 5; ++index) {
            chooseFromMenu(part<QMenu>("commandMenu"), index);
            proposed << proposedByClipboard();
        }
        proposed.sort();
        QCOMPARE(proposed, listed());
    }

    void aCommandKeepsOptionsAndOddNames()
    {
        open(m_scratch->write("it's $mine/zoo.ttl", turtle(":Big a owl:Class ; rdfs:label \"big 'cat'\" ."
                                                           ":Lion a owl:Class ; rdfs:subClassOf :Big ."
                                                           ":Tiger a owl:Class ; rdfs:subClassOf :Big ."
                                                           ":Oak a owl:Class . :Stone a owl:Class .")));
        m_window->workspace()->learn(*allLearners().front(), zoo(document().ontology(), "Big"));
        settle();
        QWidget* least = part<QWidget>("min-confidence");
        least->setFocus();
        QTest::keyClick(least, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(least, "0.05");
        click("copyCommand");
        click("startRun");
        QVERIFY(QApplication::clipboard()->text().contains("--min-confidence 0.05"));
        QCOMPARE(listed().size(), 1);
        QCOMPARE(proposedByClipboard(), listed());
    }
};

QTEST_MAIN(JointRunTest)
#include "jointrun_test.moc"
