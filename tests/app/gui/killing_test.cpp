#include "learners/core/runfile.h"
#include "model/base/files.h"
#include "model/base/parallel.h"
#include "model/review/decision.h"
#include "tests/support/commandline.h"
#include "tests/support/gui/waiting.h"
#include "tests/support/gui/windowfixture.h"
#include "tests/support/seed.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTest>
#include <QWindow>
#include <cstdio>
#include <random>

using namespace axiomat;
using namespace axiomat::test;

namespace {

constexpr int fileCount = 10;
constexpr int killsPerFile = 10;
const QByteArray heading = "# This comment outlives every save.\n";

/// Each decision as "proposal:verdict".
using Verdicts = QSet<QString>;

Verdicts verdictsIn(const Ontology& ontology)
{
    Verdicts verdicts;
    for (const Decision& decision : readDecisions(ontology))
        verdicts << decision.id + ':' + idOf(decision.review.verdict);
    return verdicts;
}

/// No record lacks its axiom, and no axiom its record.
bool isWhole(const Ontology& ontology)
{
    qsizetype asserted = 0;
    ontology.own().forEach([&](const Triple& triple) { asserted += triple.predicate == "owl:disjointWith"_term; });
    return asserted == verdictsIn(ontology).values().filter(":accepted").size();
}

void report(const QString& line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

/// The process that is killed. It restores what the last one left, and then decides, undoes, redoes and saves by keys.
/// It reports "press" before each key, and "shown" with all verdicts once the window has answered.
class Reviewer : public WindowFixture {
public:
    void work(const QString& path, const QString& runPath, unsigned seed)
    {
        QCoreApplication::setOrganizationName("axiomat");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path + ".settings");
        QSettings().setValue("reviewer", "reviewer-1");
        showWindow();
        open(path);
        m_window->workspace()->openRunFile(runPath);
        settle();
        report("open");
        if (auto* restore = part<QAbstractButton>("restore"))
            restore->click();
        settle();
        document().undoStack().clear();
        m_window->workspace()->showTab(Workspace::ReviewTab);

        std::mt19937 random(seed);
        const std::array<QKeyCombination, 8> keys{Qt::Key_A,
                                                  Qt::Key_R,
                                                  Qt::Key_U,
                                                  Qt::Key_R,
                                                  Qt::CTRL | Qt::Key_S,
                                                  Qt::CTRL | Qt::Key_S,
                                                  Qt::CTRL | Qt::Key_Z,
                                                  Qt::CTRL | Qt::SHIFT | Qt::Key_Z};
        // Bounded, so that it ends even if nobody kills it.
        for (int step = 0; step < 1000; ++step) {
            const QKeyCombination key = keys[random() % keys.size()];
            report("press");
            QTest::keyClick(m_window->windowHandle(), key.key(), key.keyboardModifiers());
            // Only an accept has to wait for a check; the other keys come while a save is under way.
            if (key.key() == Qt::Key_A)
                waitUntilIdle(m_window->jobs());
            report("shown " + verdictsIn(document().ontology()).values().join(' '));
            QTest::qWait(int(random() % 3));
        }
    }
};

/// An ontology and a run with a proposal for each pair of its classes.
struct Study {
    Study(const Scratch& scratch, const QString& name) : runPath(scratch.path(name + "/run.json"))
    {
        QByteArray body;
        for (int cls = 0; cls < 30; ++cls)
            body += ":C" + QByteArray::number(cls) + " a owl:Class .\n";
        path = scratch.write(name + "/zoo.ttl", heading + turtle(body));
        const OntologyPtr ontology = openOntology(path).ontology;
        const Names names(*ontology);
        // Each class is in few pairs, so that no accepted ones join into a group of siblings.
        for (int pair = 0; pair < 90; ++pair) {
            const TermId left = zoo(*ontology, "C" + QByteArray::number(pair % 30));
            const TermId right = zoo(*ontology, "C" + QByteArray::number((pair + 1 + pair / 30) % 30));
            run.proposals.push_back(
                makeProposal(names, ProposalKind::Disjointness, left, right,
                             {make(Construct::DisjointClasses, namedClass(left), namedClass(right))}));
        }
        writeFileAtomically(runPath, runFileText(run));
    }

    /// What the file and the journals beside it hold. Throws Error if either is damaged.
    Verdicts survivors() const
    {
        const OntologyFile file = openOntology(path);
        const EditReplay::Result unsaved = replay(leftJournals(path), file.ontology->own());
        const OntologyPtr restored = file.ontology->applied(unsaved.change);
        if (!file.warnings.empty() || !file.bytes.startsWith(heading) || !isWhole(*file.ontology))
            throw Error("The file is damaged.");
        if (!unsaved.isWhole || !isWhole(*restored))
            throw Error("The journal is damaged.");
        return verdictsIn(*restored);
    }

    QString path;
    QString runPath;
    RunResult run{.learner = "disjointness"};
};

void kill(QProcess& process)
{
    process.kill();
    process.waitForFinished(-1);
}

/// All that a reviewer said, who was killed a little after line `last`.
QStringList reportUntilKilled(const Study& study, unsigned last, std::mt19937& random)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(),
                  {"review", study.path, study.runPath, QString::number(random())});
    QByteArray said;
    while (said.count('\n') <= last) {
        if (!process.waitForReadyRead(60'000))
            throw Error("The reviewer crashed or hangs.");
        said += process.readAll();
    }
    QThread::usleep(random() % 4000);
    kill(process);
    said += process.readAll();
    return QString(said.first(said.lastIndexOf('\n'))).split('\n');
}

} // namespace

class KillingTest : public QObject {
    Q_OBJECT

    /// Several files at once, each with its own random numbers. Gives the first complaint.
    QString complaintAbout(const QString& name, const std::function<void(const Study&, std::mt19937&)>& torment) const
    {
        return errorOf([&] {
            parallelFor(fileCount, [&](std::size_t file) {
                std::mt19937 random(chosenSeed() * fileCount + file);
                torment(Study(m_scratch, name + QString::number(file)), random);
            });
        });
    }

    Scratch m_scratch;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_scratch.path("data").toLocal8Bit()); }

    void theWindowKeepsWhatItHasShown()
    {
        std::atomic<qsizetype> saved = 0;
        const auto torment = [&](const Study& study, std::mt19937& random) {
            Verdicts shown;
            for (int round = 0; round < killsPerFile; ++round) {
                const QStringList lines = reportUntilKilled(study, random() % 12, random);
                if (const QStringList states = lines.filter("shown"); !states.isEmpty()) {
                    const QStringList words = states.last().split(' ', Qt::SkipEmptyParts).sliced(1);
                    shown = {words.begin(), words.end()};
                }
                const Verdicts kept = study.survivors();
                // A key that has not been answered may have made or undone one decision.
                if ((kept - shown).size() + (shown - kept).size() > (lines.last() == "press" ? 1 : 0))
                    throw Error("Kept are " + kept.values().join(' ') + " after:\n" + lines.join('\n'));
                shown = kept;
            }
            saved += verdictsIn(*openOntology(study.path).ontology).size();
        };
        QCOMPARE(complaintAbout("window", torment), "");
        QVERIFY(saved > 0);
    }

    void theCommandLineRecordsAllOrNothing()
    {
        const auto torment = [](const Study& study, std::mt19937& random) {
            Verdicts recorded;
            qint64 span = 0;
            for (int round = 0; round <= killsPerFile; ++round) {
                const QString accepted = study.run.proposals[std::size_t(round) * 2].id;
                const QString rejected = study.run.proposals[std::size_t(round) * 2 + 1].id;
                QProcess process;
                QElapsedTimer running;
                running.start();
                process.start(cliPath(), {"decide", study.path, study.runPath, "--accept", accepted, "--reject",
                                          rejected, "--reviewer", "reviewer-1"});
                // The first runs to its end, which tells over what span to spread the kills. It saves last.
                if (round == 0) {
                    process.waitForFinished(-1);
                    span = running.nsecsElapsed() / 1000;
                } else {
                    QThread::usleep(span / 2 + random() % (span / 2));
                    kill(process);
                }
                const bool hasEnded = process.exitStatus() == QProcess::NormalExit;
                const Verdicts kept = study.survivors();
                if (kept != recorded + Verdicts{accepted + ":accepted", rejected + ":rejected"} &&
                    (hasEnded || kept != recorded))
                    throw Error("Kept are " + kept.values().join(' ') + '\n' + process.readAllStandardError());
                recorded = kept;
            }
        };
        QCOMPARE(complaintAbout("cli", torment), "");
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "review") {
        Reviewer().work(arguments[2], arguments[3], arguments[4].toUInt());
        return 0;
    }
    KillingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "killing_test.moc"
