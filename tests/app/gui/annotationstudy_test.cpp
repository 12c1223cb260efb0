#include "learners/annotation/studysheets.h"
#include "learners/evaluation/report.h"
#include "model/annotation/confusion.h"
#include "model/base/files.h"
#include "model/review/decision.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/windowfixture.h"
#include "widgets/banner/banner.h"
#include "widgets/hierarchy/classbrowser.h"
#include "widgets/review/reviewpage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <QWindow>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// Ten families of twenty-four kinds.
QByteArray zooText()
{
    QString body = "<http://example.org/zoo> a owl:Ontology .\n";
    for (int family = 0; family < 10; ++family) {
        body += QString(":Family%1 a owl:Class ; rdfs:comment 'Defined <b>as</b> family %1.' .\n").arg(family);
        for (int kind = 0; kind < 24; ++kind) {
            body +=
                QString(":Kind%1x%2 a owl:Class ; rdfs:subClassOf :Family%1 ; rdfs:comment 'Defined <b>as</b> %2.' .\n")
                    .arg(family)
                    .arg(kind);
        }
    }
    return turtle(body.toUtf8());
}

/// Types into the next modal dialog, once it is up, and presses Enter.
void typeWhenAsked(const QString& text)
{
    QTimer::singleShot(10, qApp, [text] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog)
            return typeWhenAsked(text);
        // All at once, since a file dialog completes what is typed.
        qobject_cast<QLineEdit*>(dialog->focusWidget())->setText(text);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        if (dialog->isVisible())
            qFatal("The dialog did not take %s", qPrintable(text));
    });
}

} // namespace

class AnnotationStudyTest : public WindowFixture {
    Q_OBJECT

private:
    template <typename Part>
    Part* shown(const QString& name) const
    {
        for (Part* candidate : m_window->findChildren<Part*>(name)) {
            if (candidate->isVisible())
                return candidate;
        }
        qFatal("%s is not in sight", qPrintable(name));
    }

    QString text(const QString& label) const { return shown<QLabel>(label)->text(); }
    QString report() const { return part<Banner>("studyBanner")->text(); }
    std::vector<PairAnnotation> annotations() const { return readAnnotations(document().ontology()); }
    QString packet(int number) const
    {
        return m_scratch->path(QString("zoo-disjoint-packets/annotator-%1.axpacket").arg(number));
    }

    QString cell(const QString& table, int row, const QString& heading) const
    {
        const QAbstractItemModel* model = shown<QTableView>(table)->model();
        for (int column = 0; column < model->columnCount(); ++column) {
            if (model->headerData(column, Qt::Horizontal) == heading)
                return model->index(row, column).data().toString();
        }
        return "no such column";
    }

    void type(const QString& keys)
    {
        for (const QChar key : keys)
            QTest::keyClick(m_window->windowHandle(), key.toLatin1());
        settle();
    }

    void choose(const QString& action)
    {
        part<QAction>(action)->trigger();
        settle();
    }

    void clickRow(int row)
    {
        auto* table = shown<QTableView>("pairList");
        const QModelIndex index = table->model()->index(row, 0);
        table->scrollTo(index);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
    }

    /// Replaces the text of the open form's first field, unless `first` is empty, and presses Enter.
    void submit(const QString& first = {})
    {
        QWidget* field = QApplication::activeModalWidget()->focusWidget();
        if (!first.isEmpty()) {
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, first);
        }
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }

    void addPair(const QString& first, const QString& second)
    {
        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        shown<QLineEdit>("firstClass")->setText(first);
        shown<QLineEdit>("secondClass")->setText(second);
        press(Qt::Key_Return);
    }

    void makePackets()
    {
        choose("drawSample");
        submit();
        choose("makePackets");
        submit();
    }

    void merge(const QStringList& paths)
    {
        typeWhenAsked('"' + paths.join("\" \"") + '"');
        press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    }

    QByteArray exported(const QString& name, const std::function<void()>& ask)
    {
        typeWhenAsked(m_scratch->path(name));
        ask();
        return readFile(m_scratch->path(name + ".tsv"));
    }

    void restart(const QString& path)
    {
        QVERIFY(m_window->close());
        showWindow();
        open(path);
    }

    void step2MakesPackets()
    {
        makePackets();
        QCOMPARE(text("answeredCount"), "0 of 300 answered");
        QVERIFY(report().contains("Wrote 6 packet"));
        QVERIFY(!document().isModified());
        m_tables["sample"] = exported("sample", [this] { choose("exportSample"); });
        for (int number = 1; number <= 6; ++number)
            m_blankPackets << readFile(packet(number));
    }

    /// The first annotator has no ontology, stops, resumes, corrects, and returns a half-finished packet.
    void step3AnswersAPacket()
    {
        restart(packet(1));
        QVERIFY(!m_window->files().document() && m_window->windowTitle().contains("annotator-1"));
        QVERIFY(text("firstBox").contains("Defined &lt;b&gt;as"));
        QVERIFY(!text("standing").contains('%'));
        type("yn3eyes or no\ru");
        restart(packet(1));
        QCOMPARE(text("answeredCount"), "3 of 150 answered");
        QVERIFY(text("standing").contains("Pair 4 of"));
        clickRow(0);
        type("n");
        QVERIFY(text("standing").contains("Pair 4 of"));
        const Packet first = readPacket(packet(1));
        QCOMPARE(first.items[0].answer, Answer::No);
        QCOMPARE(first.items[2].answer, Answer::Unknown);
        QCOMPARE(first.items[2].rationale, "yes or no");
        QCOMPARE(first.items[2].tags, QStringList{allConfusions()[2].id});

        open(packet(2));
        type(QString(150, 'y'));
        QVERIFY(text("allAnswered").contains("annotator-2.axpacket"));
    }

    void step4MergesTheReturns()
    {
        QStringList returns{packet(1), packet(2)};
        for (int number = 3; number <= 6; ++number) {
            Packet other = readPacket(packet(number));
            for (std::size_t item = 0; item < other.items.size(); ++item) {
                const PacketItem& pair = other.items[item];
                const bool overlaps = pair.first.label.section('x', 0, 0) == pair.second.label.section('x', 0, 0);
                other.setAnswer(item, {overlaps != (item % 10 == 0) ? Answer::No : Answer::Yes}, "as I <see> it");
            }
            savePacket(other, packet(number));
            returns << packet(number);
        }
        Packet foreign = readPacket(packet(1));
        foreign.ontologyIri = "http://example.org/farm";
        for (PacketItem& item : foreign.items) {
            item.first.iri.replace("zoo", "farm");
            item.second.iri.replace("zoo", "farm");
        }
        returns << m_scratch->path("farm.axpacket");
        savePacket(foreign, returns.back());

        open(m_zoo);
        merge(returns);
        QCOMPARE(annotations().size(), 753U);
        QCOMPARE(shown<QTableView>("returns")->model()->rowCount(), 7);
        QVERIFY(report().contains("753") && report().contains("farm.axpacket"));
        merge({packet(2)});
        QVERIFY(report().contains("Merged 0"));
        QCOMPARE(document().undoStack().count(), 1);
    }

    void step5MeasuresAndRules()
    {
        const Sheet agreement = agreementSheet(document().ontology(), Question::Disjoint);
        for (const int row : {0, 1}) {
            for (int column = 0; column < 6; ++column) {
                QCOMPARE(cell("agreement", row, agreement.columns[column].title),
                         Sheet::cellText(agreement.rows[row][column]));
            }
        }
        m_tables["agreement"] = exported("agreement", [this] { choose("export-agreement"); });

        choose("rulings");
        const PairVotes disputed = disagreements(document().ontology(), Question::Disjoint).front();
        type("nb");
        for (const PairAnnotation& vote : disputed.votes)
            QVERIFY(text("votes").contains(vote.annotator) && text("votes").contains(vote.rationale.toHtmlEscaped()));
        const PairAnnotation ruling =
            annotationsOf(document().ontology(), Question::Disjoint, disputed.first, disputed.second).back();
        QVERIFY(ruling.isRuling && ruling.answer == Answer::No && ruling.annotator == "researcher");
        m_ruledPair = {document().ontology().terms().string(disputed.first),
                       document().ontology().terms().string(disputed.second)};
    }

    void step6BuildsGoldSetsAndEvaluates()
    {
        choose("goldSets");
        const auto gold = [this](Majority majority) {
            return goldSet(document().ontology(), Question::Disjoint, majority);
        };
        QCOMPARE(shown<QTableView>("goldPairs")->model()->rowCount(), int(gold(Majority::Half).size()));
        QTest::keyClick(shown<QComboBox>("majority"), Qt::Key_Down);
        settle();
        QVERIFY(gold(Majority::All).size() < gold(Majority::Half).size());
        QCOMPARE(shown<QTableView>("goldPairs")->model()->rowCount(), int(gold(Majority::All).size()));
        m_tables["gold"] = exported("gold", [this] { click("exportGold"); });
        m_tables["majorities"] = exported("majorities", [this] { click("exportSizes"); });

        click("evaluateGold");
        click("startExperiment");
        const QAbstractItemModel& figures = *shown<QTableView>("figures")->model();
        QCOMPARE(figures.index(0, 0).data().toInt(), int(gold(Majority::All).size()));
        QStringList measures;
        for (int row = 0; row < figures.rowCount(); ++row)
            measures << figures.headerData(row, Qt::Vertical).toString();
        for (const char* measure : {"Precision +", "Recall −", "F +", "F −", "Majority baseline", "Random baseline"})
            QVERIFY2(measures.contains(measure), measure);

        click("evaluate");
        QTest::keyClick(shown<QCheckBox>("hierarchy"), Qt::Key_Space);
        click("startExperiment");
        QCOMPARE(figures.headerData(2, Qt::Horizontal).toString(), "Siblings\n#1");
        QCOMPARE(figures.headerData(3, Qt::Horizontal).toString(), "Siblings\n#2");
        click("exportTables");
        auto* folder = shown<QLineEdit>("fileNameEdit");
        folder->setText(m_scratch->path({}));
        QTest::keyClick(folder, Qt::Key_Return);
        settle();
    }

    void step7RepeatsItOnTheCommandLineAndApplies()
    {
        const QString copy = m_scratch->write("again/zoo.ttl", zooText());
        const auto study = [&](const QString& command, const QStringList& arguments = {}) {
            const test::Outcome outcome = cli(QStringList{"study", command, copy} + arguments);
            return outcome.status == 0 ? outcome.output : outcome.errors.toUtf8();
        };
        QCOMPARE(study("sample", {"--siblings", "100", "--random", "200", "--seed", "1"}), m_tables["sample"]);
        study("packets", {m_scratch->path("sample.tsv"), "--annotators", "6", "--votes", "3", "--seed", "1", "--folder",
                          m_scratch->path("again/packets")});
        for (int number = 1; number <= 6; ++number) {
            QCOMPARE(readFile(m_scratch->path("again/packets/" + QFileInfo(packet(number)).fileName())),
                     m_blankPackets[number - 1]);
            study("merge", {packet(number)});
        }
        QCOMPARE(study("agreement"), m_tables["agreement"]);
        study("rule", m_ruledPair + QStringList{"no", "--adjudicator", "researcher"});
        QCOMPARE(study("majorities"), m_tables["majorities"]);
        QCOMPARE(study("gold", {"--majority", "100"}), m_tables["gold"]);
        const QString tables = m_scratch->path("again/tables");
        QCOMPARE(
            cli({"evaluate", "disjointness", copy, "--majority", "100", "--without", "hierarchy", "--tables", tables})
                .status,
            0);
        for (const QString& path : tablePaths(tables))
            QCOMPARE(readFile(m_scratch->path("evaluation-1/" + QFileInfo(path).fileName())), readFile(path));
        QVERIFY(!readFile(copy).contains("owl:disjointWith"));

        choose("goldSets");
        QVERIFY(decidedProposals(document().ontology()).isEmpty());
        click("applyGold");
        const qsizetype asserted = decidedProposals(document().ontology()).size();
        QVERIFY(asserted > 0 && report().contains(QString("asserted: %1.").arg(asserted)));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(decidedProposals(document().ontology()).isEmpty());
        QCOMPARE(annotations().size(), 754U);
    }

    QString m_zoo;
    QMap<QString, QByteArray> m_tables; ///< as the workbench exported them
    QList<QByteArray> m_blankPackets;
    QStringList m_ruledPair;

private slots:
    void init()
    {
        startAfresh();
        QSettings().setValue("reviewer", "researcher");
        m_zoo = m_scratch->write("zoo.ttl", zooText());
        showWindow();
        open(m_zoo);
    }

    void cleanup() { m_window.reset(); }

    void step1ReachesAProposalFromTheExample()
    {
        press(Qt::Key_W, Qt::ControlModifier);
        click("learnButton");
        click("learnTool");
        click("startRun");
        QVERIFY(part<ReviewPage>()->isVisible() && part<ReviewPage>()->openCount() > 0);
        QVERIFY(!text("sentence").isEmpty());
        type("r");
        QCOMPARE(readDecisions(document().ontology()).size(), 1U);
    }

    void steps2To7RunAWholeStudy()
    {
        for (const auto step :
             {&AnnotationStudyTest::step2MakesPackets, &AnnotationStudyTest::step3AnswersAPacket,
              &AnnotationStudyTest::step4MergesTheReturns, &AnnotationStudyTest::step5MeasuresAndRules,
              &AnnotationStudyTest::step6BuildsGoldSetsAndEvaluates,
              &AnnotationStudyTest::step7RepeatsItOnTheCommandLineAndApplies}) {
            (this->*step)();
            if (QTest::currentTestFailed())
                return;
        }
    }

    void answersAreUndoableEdits()
    {
        QSettings().remove("reviewer");
        choose("drawSample");
        submit("5");
        QVERIFY(text("standing").contains('%'));
        click("blind");
        QVERIFY(!text("standing").contains('%'));

        typeWhenAsked("annotator-9");
        type("y");
        type("eplainly\r0n");
        QCOMPARE(text("answeredCount"), "2 of 205 answered");
        QCOMPARE(document().undoStack().count(), 2);
        QCOMPARE(annotations().front().annotator, "annotator-9");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(annotations().size(), 1U);
        QVERIFY(text("standing").contains("Pair 2 of"));
        QCOMPARE(shown<QPlainTextEdit>("rationaleField")->toPlainText(), "plainly");

        // A rationale that is still being typed for an answered pair is saved too.
        type("belate");
        press(Qt::Key_S, Qt::ControlModifier);
        restart(m_zoo);
        QCOMPARE(annotations().front().rationale, "late");
        m_window->workspace()->browser().setFocus();
        QTabBar* tabs = m_window->workspace()->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(Workspace::AnnotateTab).center());
        settle();
        QCOMPARE(text("answeredCount"), "1 of 205 answered");
        QVERIFY(text("standing").contains("Pair 2 of") && !text("standing").contains('%'));
        press(Qt::Key_1, Qt::ShiftModifier);
        type("u");
        QCOMPARE(std::ranges::count(annotations(), QStringList{allConfusions()[0].id}, &PairAnnotation::tags), 1);
    }

    void asksAboutAnyPair()
    {
        m_window->workspace()->browser().select(zoo(document().ontology(), "Family3"));
        auto* tree = m_window->workspace()->browser().findChild<QTreeView*>("classTree");
        emit tree->customContextMenuRequested(tree->visualRect(tree->currentIndex()).center());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_A);
        settle();
        QCOMPARE(shown<QLineEdit>("firstClass")->text(), "Family3");
        QVERIFY(shown<QLineEdit>("secondClass")->hasFocus());

        addPair("Family3", "Unicorn");
        QVERIFY(report().contains("Unicorn"));
        addPair("Family3", "family3");
        QVERIFY(report().contains("two different"));

        QTest::keyClick(part<QComboBox>("studyQuestion"), Qt::Key_Down);
        addPair("Kind2x1", "Family1");
        QCOMPARE(text("question"), questionText(Question::IsA, "Kind2x1", "Family1"));
        type("n");
        QTest::keyClick(part<QComboBox>("studyQuestion"), Qt::Key_Down);
        addPair("Kind2x1", "Family1");
        type("h");
        const std::vector<PairAnnotation> given = annotations();
        QCOMPARE(given.size(), 2U);
        QVERIFY(given[0].question == Question::IsA && given[0].first == zoo(document().ontology(), "Kind2x1"));
        QVERIFY(given[1].question == Question::Related && given[1].isStrong);
        choose("votes");
        QVERIFY(text("otherQuestions").endsWith(titleOf(Question::IsA)));
    }

    void tradesTablesWithASpreadsheet()
    {
        const QString table = m_scratch->write("mine.csv", "Class1;Class2;Answer\r\nFamily1;Family2;Not disjoint\r\n");
        merge({table});
        QVERIFY(annotations().empty() && report().contains("mine.csv"));
        QTest::keyClicks(shown<QLineEdit>("tableAnnotator"), "annotator-7");
        merge({table});
        QCOMPARE(cell("annotatorVotes", 0, "Annotator"), "annotator-7");
        QCOMPARE(cell("annotatorVotes", 0, "Not disjoint"), "1");

        choose("annotatePair");
        typeWhenAsked(table);
        choose("importSample");
        QCOMPARE(text("answeredCount"), "0 of 1 answered");
        QVERIFY(exported("sample", [this] { choose("exportSample"); }).contains("zoo#Family2"));
    }

    void saysWhyPacketsCannotBeMade()
    {
        choose("makePackets");
        QVERIFY(report().contains("none yet"));
        choose("drawSample");
        submit();
        choose("makePackets");
        submit("annotator-a, annotator-b");
        QVERIFY(!text("formError").isEmpty());
        QVERIFY(!QFileInfo::exists(m_scratch->path("zoo-disjoint-packets")));
        submit("annotator-a, annotator-b; annotator-c");
        QVERIFY(report().contains("Wrote 3 packet"));
    }

    void anAnswerThatIsNotWrittenDoesNotCount()
    {
        makePackets();
        open(packet(1));
        QVERIFY(QDir(m_scratch->path("zoo-disjoint-packets")).removeRecursively());
        type("y");
        QVERIFY(text("answerError").contains("not kept"));
        QCOMPARE(text("answeredCount"), "0 of 150 answered");

        open(m_scratch->write("broken.axpacket", "{"));
        QVERIFY(part<Banner>()->isAlarming() && m_window->files().packet());
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!m_window->files().packet());
    }

    void quittingKeepsARationaleBeingTyped()
    {
        makePackets();
        open(packet(1));
        type("ybeon reflection");
        QVERIFY(m_window->close());
        QCOMPARE(readPacket(packet(1)).items[0].rationale, "on reflection");
    }
};

QTEST_MAIN(AnnotationStudyTest)
#include "annotationstudy_test.moc"
