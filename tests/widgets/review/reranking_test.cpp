#include "tests/support/gui/reviewdesk.h"
#include "widgets/review/reviewqueue.h"

#include <QSlider>
#include <atomic>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// After n decisions, a proposal about a stone has confidence 1 - 0.01 n, and any other 0.1 n.
class StoneLearner : public Learner {
public:
    LearnerInfo describe() const override { return {"stones"}; }
    RunResult run(const Reasoner&, const Arguments&, const QSet<QString>&, const RunContext&) const override
    {
        return {};
    }
    bool learnsFromReviewer(const Arguments&) const override { return true; }
    std::vector<Proposal> reconsider(const Reasoner& reasoner, const Arguments&, std::vector<Proposal> proposals,
                                     const RunContext&) const override
    {
        ++calls;
        if (fails)
            throw Error("No model.");
        const auto answers = double(readDecisions(*reasoner.ontology()).size());
        for (Proposal& proposal : proposals)
            proposal.confidence = proposal.object.endsWith("Stone") ? 1 - 0.01 * answers : 0.1 * answers;
        std::ranges::stable_sort(proposals, std::greater(), &Proposal::confidence);
        return proposals;
    }

    mutable std::atomic<int> calls = 0;
    std::atomic<bool> fails = false;
};

struct LearningDesk : Desk {
    explicit LearningDesk(const Learner& learner) : Desk({}, {&learner})
    {
        page->addRun({.learner = "stones",
                      .proposals = {disjoint("Cat", "Dog"), disjoint("Cat", "Fern"), disjoint("Dog", "Fern"),
                                    disjoint("Animal", "Plant"), disjoint("Dog", "Stone")}});
        settle();
    }
    QString cell(int row, int column) const { return queue()->model()->index(row, column).data().toString(); }
    bool hasLearned() const { return text("learning").contains("has learned"); }
};

} // namespace

class RerankingTest : public QObject {
    Q_OBJECT

    Scratch m_settings;

private slots:
    void init()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path("config"));
        QSettings().setValue("reviewer", "tester");
    }

    void theCardStaysWhileTheRestIsRankedAnew()
    {
        const StoneLearner learner;
        const LearningDesk desk(learner);
        const QSignalSpy resets(desk.queue()->model(), &QAbstractItemModel::modelReset);
        type("suehalf");
        QTRY_VERIFY(desk.hasLearned());
        QCOMPARE(desk.queue()->currentIndex().row(), 1);
        QVERIFY(desk.shows("Dog", "Fern") && desk.text("figures").contains("90%"));
        QCOMPARE(desk.rationale(), "half");
        QCOMPARE(desk.cell(0, 1), "10%");
        QCOMPARE(desk.cell(1, 1), "90%");
        QVERIFY(desk.cell(2, 0).contains("Stone"));
        QCOMPARE(desk.cell(2, 1), "99%");
        QVERIFY(resets.isEmpty());

        press(Qt::Key_Return);
        type("u");
        for (const Decision& decision : desk.decisions())
            QCOMPARE(decision.confidence, 0.9);
        QVERIFY(desk.shows("Dog", "Stone") && desk.text("figures").contains("99%"));
    }

    void aCardThatIsLeftGetsItsNewFigure()
    {
        const StoneLearner learner;
        const LearningDesk desk(learner);
        type("u");
        QTRY_VERIFY(desk.hasLearned());
        type("s");
        QCOMPARE(desk.cell(0, 1), "10%");
    }

    void theFilterNeverTakesTheCardAway()
    {
        const StoneLearner learner;
        const LearningDesk desk(learner);
        desk.find<QSlider>("minimumConfidence")->setValue(50);
        type("su");
        QTRY_VERIFY(desk.hasLearned());
        QCOMPARE(desk.queue()->model()->rowCount(), 3);
        QCOMPARE(desk.queue()->currentIndex().row(), 1);
        QVERIFY(desk.shows("Dog", "Fern"));
    }

    void quickAnswersAreLearnedOnceAndUndoUnlearns()
    {
        const StoneLearner learner;
        LearningDesk desk(learner);
        type("uu");
        QTRY_COMPARE(desk.cell(1, 1), "98%");
        QCOMPARE(learner.calls.load(), 1);
        desk.document.undoStack().undo();
        QTRY_COMPARE(desk.cell(1, 1), "99%");
        QVERIFY(desk.shows("Cat", "Fern"));
    }

    void aRunFromBeforeLearnsFromTheAnswersSince()
    {
        const StoneLearner learner;
        Desk desk({}, {&learner});
        const std::vector proposals{desk.disjoint("Cat", "Dog"), desk.disjoint("Cat", "Fern"),
                                    desk.disjoint("Dog", "Stone")};
        desk.document.edit(decide(desk.document.ontology(), {proposals.data(), 1}, {Verdict::Unsure, "tester"}), {});
        desk.page->addRun({.learner = "stones", .proposals = proposals});
        QTRY_COMPARE(desk.queue()->model()->index(1, 1).data(), "99%");
    }

    void aFailureIsTold()
    {
        StoneLearner learner;
        learner.fails = true;
        const LearningDesk desk(learner);
        type("u");
        QTRY_VERIFY(desk.text("learning").contains("No model."));
    }

    void revisingARelationLeavesTheQueueAlone()
    {
        Desk desk;
        desk.learn({desk.relation("Dog", "Cat", 5, 2), desk.relation("Cat", "Fern", 4, 2)});
        const QSignalSpy updates(&desk.page->queue(), &QueueModel::updated);
        type("phunts");
        desk.settle();
        QVERIFY(desk.text("sentence").contains("hunts"));
        QVERIFY(updates.isEmpty());
    }

    void whatWasNotCheckedNeedsASecondKey()
    {
        Desk desk(":Animal owl:disjointWith :Plant . :audrey a :Cat, :Fern .");
        desk.learn({desk.disjoint("Cat", "Dog")});
        QCOMPARE(desk.text("impactHeadline"), "Not checked");
        type("aa");
        desk.settle();
        QVERIFY(desk.decisions().empty());
        type("y");
        QCOMPARE(desk.decisions().size(), 1U);
    }
};

QTEST_MAIN(RerankingTest)
#include "reranking_test.moc"
