#include "widgets/review/queuemodel.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace axiomat;

namespace {

Proposal proposalOf(const QString& subject, double confidence, qint64 settles = 1)
{
    return {
        .id = subject, .subjectLabel = subject, .objectLabel = "Stone", .confidence = confidence, .settles = settles};
}

QStringList idsIn(const QueueModel& model)
{
    QStringList ids;
    for (int row = 0; row < model.rowCount(); ++row)
        ids << model.proposal(model.entryAt(row))->id;
    return ids;
}

} // namespace

class QueueModelTest : public QObject {
    Q_OBJECT

private slots:
    void sortsFiltersAndMerges()
    {
        QueueModel model;
        const QAbstractItemModelTester tester(&model);
        model.merge({proposalOf("dog", 0.6, 9), proposalOf("Eel", 0.9, 1), proposalOf("cat", 0.7, 4)});
        model.sort(QueueModel::ProposalColumn, Qt::AscendingOrder);
        QCOMPARE(idsIn(model), QStringList({"cat", "dog", "Eel"}));
        model.sort(QueueModel::ConfidenceColumn, Qt::DescendingOrder);
        QCOMPARE(idsIn(model), QStringList({"Eel", "cat", "dog"}));
        model.sort(QueueModel::FigureColumn, Qt::AscendingOrder);
        QCOMPARE(idsIn(model), QStringList({"Eel", "cat", "dog"}));
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(idsIn(model), QStringList({"dog", "Eel", "cat"}));

        model.setFilter({"stone EE"});
        QCOMPARE(idsIn(model), QStringList({"Eel"}));
        model.setFilter({"", 70});
        model.merge({proposalOf("ant", 0.8), proposalOf("dog", 0.95)});
        QCOMPARE(idsIn(model), QStringList({"dog", "Eel", "cat", "ant"}));
        QCOMPARE(model.openCount(), 4);
    }

    void shortensMillions()
    {
        QueueModel model;
        model.merge({proposalOf("dog", 0.6, 12'000'000)});
        QCOMPARE(model.index(0, QueueModel::FigureColumn).data(), "12 M");
    }

    void keepsIndexesThroughRandomChanges()
    {
        QueueModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QueueModel::modelReset);
        constexpr int size = 30;
        QRandomGenerator random(7);
        std::vector<Proposal> proposals;
        for (int i = 0; i < size; ++i)
            proposals.push_back(proposalOf(QString::number(i), 1.0 - i / 100.0));
        model.merge(proposals);
        std::vector<bool> open(size, true);
        for (int round = 0; round < 100; ++round) {
            const QPersistentModelIndex watched = model.index(model.rowCount() / 2, 0);
            const int watchedEntry = model.entryAt(watched.row());
            QueueModel::Openness openness;
            for (int changes = random.bounded(1, 6); changes > 0; --changes) {
                openness.emplace_back(random.bounded(size), random.bounded(3) > 0);
                open[openness.back().first] = openness.back().second;
            }
            model.setOpen(openness);
            QStringList expected;
            for (int i = 0; i < size; ++i) {
                if (open[i])
                    expected << QString::number(i);
            }
            QCOMPARE(idsIn(model), expected);
            QCOMPARE(model.openCount(), expected.size());
            QCOMPARE(watched.row(), model.rowsByEntry()[watchedEntry]);
        }
        QVERIFY(resets.isEmpty());
    }
};

QTEST_GUILESS_MAIN(QueueModelTest)
#include "queuemodel_test.moc"
