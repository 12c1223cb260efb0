#include "app/gui/example.h"
#include "app/gui/filedialogs.h"
#include "app/gui/mainwindow.h"
#include "app/gui/recentfiles.h"
#include "app/gui/workspace.h"
#include "learners/core/learners.h"
#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/review/decision.h"
#include "tests/support/fixtures.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/banner/banner.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <QWindow>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Acts on the next modal dialog, once it is up.
void whenAsked(const std::function<void(QWidget*)>& answer)
{
    QTimer::singleShot(10, qApp, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            answer(dialog);
        else
            whenAsked(answer);
    });
}

void answerWith(QMessageBox::StandardButton button)
{
    whenAsked(
        [button](QWidget* box) { QTest::mouseClick(qobject_cast<QMessageBox*>(box)->button(button), Qt::LeftButton); });
}

void typeWhenAsked(const QString& text)
{
    whenAsked([text](QWidget* dialog) {
        QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog->focusWidget(), text);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    });
}

} // namespace

class MainWindowTest : public WindowFixture {
    Q_OBJECT

    void drop(const QString& path)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, {}, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent release({}, Qt::CopyAction, &files, {}, {});
        QApplication::sendEvent(m_window.get(), &release);
        settle();
    }

    /// Opens a small file and makes one unsaved change.
    QString openAndEdit()
    {
        QString path = m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class . :Dog a owl:Class ."));
        open(path);
        const Ontology& ontology = document().ontology();
        document().edit(
            ontology.own().effectOf({{zoo(ontology, "Cat"), "owl:disjointWith"_term, zoo(ontology, "Dog")}}), "edit");
        return path;
    }

private slots:
    void init()
    {
        startAfresh();
        showWindow();
    }

    void cleanup() { m_window.reset(); }

    void learnsReviewsSavesAndReopens()
    {
        click("learnButton");
        const QString path = document().file().path;
        const QByteArray original = readFile(path);
        part<QAction>("learn-disjointness")->trigger();
        click("startRun");
        QCOMPARE(m_window->workspace()->currentIndex(), Workspace::ReviewTab);

        typeWhenAsked("tester");
        press(Qt::Key_A);
        QVERIFY(m_window->isWindowModified());
        press(Qt::Key_E);
        QTest::keyClicks(QApplication::focusWidget(), "Some are both.");
        press(Qt::Key_Return);
        press(Qt::Key_R);
        const auto decisionsTab = [&] { return m_window->workspace()->tabText(Workspace::DecisionsTab); };
        QCOMPARE(decisionsTab(), "Decisions (2)");

        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(decisionsTab(), "Decisions (0)");
        QVERIFY(!m_window->isWindowModified());
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(readFile(path).startsWith(original));

        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!m_window->workspace());
        auto* recent = part<QTreeView>("recentFiles");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualRect(recent->model()->index(0, 0)).center());
        settle();
        QCOMPARE(decisionsTab(), "Decisions (2)");
        for (const Decision& decision : readDecisions(document().ontology())) {
            const bool accepted = decision.review.verdict == Verdict::Accepted;
            QCOMPARE(decision.review.reviewer, "tester");
            QCOMPARE(decision.review.rationale, accepted ? "" : "Some are both.");
            const Ontology& ontology = document().ontology();
            const auto answers =
                document().reasoner().latest()->entails(parseAxioms(ontology.terms(), decision.axioms));
            QCOMPARE(answers.at(0) == Entailment::Yes, accepted);
        }
    }

    void createsAnOntology()
    {
        const auto type = [](QWidget* dialog, const QString& text) {
            auto* field = dialog->findChild<QLineEdit*>();
            // Typing a path would open the list of completions, which takes the next Return.
            field->setText(text);
            QTest::keyClick(field, Qt::Key_Return);
        };
        whenAsked([&](QWidget* fileDialog) {
            type(fileDialog, m_scratch->path("plants"));
            whenAsked([&](QWidget* iriDialog) {
                type(iriDialog, "no IRI");
                whenAsked([&](QWidget* again) { type(again, "urn:x:plants"); });
            });
        });
        press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(document().file().path, m_scratch->path("plants.ttl"));
        QCOMPARE(document().ontology().terms().string(document().ontology().header()), "urn:x:plants");
        QCOMPARE(m_window->workspace()->currentIndex(), Workspace::CorpusTab);
    }

    void leavesAChangedExampleAlone()
    {
        const QString first = copyOfExample();
        QCOMPARE(copyOfExample(), first);
        QVERIFY(openOntology(first).warnings.empty());
        writeFileAtomically(first, "# changed");
        QVERIFY(copyOfExample() != first);
        QCOMPARE(readFile(first), "# changed");
    }

    void opensDroppedOntologiesAndRunFiles()
    {
        drop(copyOfExample());
        const RunResult run = runLearner(*allLearners().front(), document().file(), document().ontology(), {}, {});
        drop(m_scratch->write("run.json", runFileText(run)));
        QCOMPARE(m_window->workspace()->tabText(Workspace::ReviewTab),
                 QString("Review (%1)").arg(run.proposals.size()));
        drop(m_scratch->write("broken.json", "{"));
        QVERIFY(part<Banner>()->text().contains("broken.json"));
    }

    void keepsTheDocumentIfAnotherCannotBeOpened()
    {
        open(copyOfExample());
        open(m_scratch->write("broken.ttl", "@prefix : <urn:x#> .\n:a :b :c .\n:a :b .\n"));
        QVERIFY(part<Banner>()->text().contains("broken.ttl:3:"));
        QCOMPARE(document().file().path, copyOfExample());

        m_window->files().open(m_scratch->write("zoo.ttl", turtle(":Cat a owl:Class .")));
        QVERIFY(!m_window->workspace());
        m_window->files().cancelOpening();
        settle();
        QVERIFY(m_window->workspace()->isVisible());
        QCOMPARE(recentFiles(), QStringList{copyOfExample()});
    }

    void asksBeforeUnsavedWorkGoes()
    {
        const QString path = openAndEdit();
        answerWith(QMessageBox::Cancel);
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(m_window->isWindowModified());
        answerWith(QMessageBox::Discard);
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!m_window->workspace() && leftJournals().empty());
        QVERIFY(!readFile(path).contains("disjointWith"));

        openAndEdit();
        answerWith(QMessageBox::Save);
        press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!m_window->isVisible());
        QVERIFY(readFile(path).contains("disjointWith"));
    }

    void quitsOnlyOnceASaveHasEnded()
    {
        const QString path = openAndEdit();
        m_window->files().save();
        QVERIFY(!m_window->close());
        settle();
        QVERIFY(!m_window->isVisible());
        QVERIFY(readFile(path).contains("disjointWith"));
    }

    void closesWhileJobsRun()
    {
        open(copyOfExample());
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::mouseClick(part<QAbstractButton>("startRun"), Qt::LeftButton);
        QVERIFY(!m_window->jobs().isIdle());
        m_window->files().close();
        settle();
        QVERIFY(part<QAbstractButton>("openButton")->isVisible());
    }

    void offersSaveAsAfterAFailedSave()
    {
        const QString path = openAndEdit();
        writeFileAtomically(path, "# changed by another program\n");
        answerWith(QMessageBox::Save);
        press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(m_window->isVisible() && m_window->isWindowModified());
        QVERIFY(part<Banner>()->isAlarming());

        typeWhenAsked("rescued");
        click("remedy");
        QVERIFY(readFile(m_scratch->path("rescued.ttl")).contains("disjointWith"));
        QCOMPARE(readFile(path), "# changed by another program\n");
        QVERIFY(m_window->isVisible() && !m_window->isWindowModified() && !part<Banner>()->isAlarming());
        QVERIFY(m_window->windowTitle().startsWith("rescued.ttl"));
    }

    void reloadsAChangedFileWithTheUnsavedWorkAndTheQueue()
    {
        open(copyOfExample());
        QSettings().setValue("reviewer", "tester");
        press(Qt::Key_L, Qt::ControlModifier);
        click("startRun");
        press(Qt::Key_A);
        const QString path = document().file().path;
        const QString queue = m_window->workspace()->tabText(Workspace::ReviewTab);
        const QByteArray theirs = readFile(path) + "<urn:theirs> a owl:Class .\n";
        writeFileAtomically(path, theirs);
        QTRY_VERIFY(part<Banner>("diskChange")->isVisible());

        click("reloadChanged");
        QVERIFY(!part<Banner>("diskChange")->isVisible() && m_window->isWindowModified());
        QCOMPARE(m_window->workspace()->tabText(Workspace::ReviewTab), queue);
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(path).startsWith(theirs));
        QCOMPARE(readDecisions(*openOntology(path).ontology).size(), 1U);
    }

    void offersBackWhatAKilledProcessLeft()
    {
        const QString path = openAndEdit();
        const QFileInfo journal = QDir(m_scratch->path("data/axiomat/journals")).entryInfoList(QDir::Files).value(0);
        const QByteArray left = readFile(journal.filePath());
        m_window.reset();
        writeFileAtomically(journal.filePath(), left);

        showWindow();
        click("openUnsaved");
        QVERIFY(!m_window->isWindowModified());
        click("restore");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(path).contains("disjointWith"));
        QVERIFY(journal.dir().isEmpty());
    }

    void findsAndGoesBack()
    {
        open(copyOfExample());
        for (const char* name : {"lemon", "spud"}) {
            press(Qt::Key_F, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), name);
            press(Qt::Key_Return);
        }
        QCOMPARE(part<QTreeView>("classTree")->currentIndex().data(), "potato");
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(part<QTreeView>("classTree")->currentIndex().data(), "lemon");
    }

    void remembersViewAndDocks()
    {
        open(copyOfExample());
        auto* languages = part<QMenu>("languageMenu");
        emit languages->aboutToShow();
        QCOMPARE(languages->actions().at(1)->text(), "German (de)");
        languages->actions().at(1)->trigger();
        part<QAction>("darkTheme")->trigger();
        m_window->addDockWidget(Qt::RightDockWidgetArea, part<QDockWidget>("classesDock"));
        QVERIFY(m_window->close());

        applyTheme(Theme::Light);
        showWindow();
        open(copyOfExample());
        QCOMPARE(document().languages().front(), "de");
        QVERIFY(isDark(m_window->palette()));
        QCOMPARE(m_window->dockWidgetArea(part<QDockWidget>("classesDock")), Qt::RightDockWidgetArea);
        part<QAction>("resetLayout")->trigger();
        QCOMPARE(m_window->dockWidgetArea(part<QDockWidget>("classesDock")), Qt::LeftDockWidgetArea);
    }

    void saveAsSuggestsOwlForAnOboFile()
    {
        const test::Scratch scratch;
        whenAsked([](QWidget* dialog) { QTest::keyClick(dialog->focusWidget(), Qt::Key_Return); });
        QCOMPARE(askWhereToSave(nullptr, {{scratch.write("zoo.obo", {}), Syntax::Obo}}), scratch.path("zoo.owl"));
    }
};

QTEST_MAIN(MainWindowTest)
#include "mainwindow_test.moc"
