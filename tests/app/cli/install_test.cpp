#include "learners/core/learners.h"
#include "model/base/files.h"
#include "tests/support/commandline.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace axiomat;
using namespace axiomat::test;

namespace {

/// The standard output of a program that succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.exitCode() == 0 ? process.readAllStandardOutput() : "failed: " + process.readAllStandardError();
}

} // namespace

class InstallTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString installed(const QString& path) const { return m_scratch.path("any prefix/" + path); }

    QString completedByBash(const QString& line) const
    {
        const QString script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _axiomat_cli "$1"; echo -n "${COMPREPLY[*]}")";
        return outputOf("bash", QStringList{"-c", script, installed("share/bash-completion/completions/axiomat-cli"),
                                            installed("bin/axiomat-cli")} +
                                    line.split(' '));
    }

private slots:
    void initTestCase()
    {
        const QString build = QFileInfo(cliPath()).path() + "/..";
        const QByteArray log = outputOf("cmake", {"--install", build, "--prefix", installed({})});
        QVERIFY2(!log.startsWith("failed"), log);
    }

    void theDesktopEntryFindsItsProgramAndIcon()
    {
        const QByteArray entry = readFile(installed("share/applications/axiomat.desktop"));
        QVERIFY(entry.contains("\nExec=axiomat %f\nIcon=axiomat\n"));
        QVERIFY(QFile::exists(installed("share/icons/hicolor/scalable/apps/axiomat.svg")));
        QCOMPARE(outputOf(installed("bin/axiomat"), {"--version"}), "axiomat " AXIOMAT_VERSION "\n");
    }

    void learnsAndDecides()
    {
        const QString program = installed("bin/axiomat-cli");
        const QString file = m_scratch.write("zoo.ttl", turtle(":Cat a owl:Class . :Stone a owl:Class ."));
        const QByteArray run = outputOf(program, {"learn", "disjointness", file});
        const QString id = QJsonDocument::fromJson(run)["proposals"][0]["id"].toString();
        outputOf(program, {"decide", file, m_scratch.write("run.json", run), "--accept", id, "--reviewer", "tester"});
        QVERIFY2(readFile(file).contains("disjointWith"), run);
    }

    void theManualPageHasEveryLearnerAndOption()
    {
        const QString page = QString::fromUtf8(readFile(installed("share/man/man1/axiomat-cli.1"))).remove('\\');
        for (const Learner* learner : allLearners()) {
            const LearnerInfo info = learner->describe();
            QVERIFY(page.contains(".SS &learn " + info.id + '\n'));
            for (const Parameter& parameter : info.parameters)
                QVERIFY2(page.contains("--" + parameter.id), qPrintable(parameter.id));
        }
    }

    void completesCommandsOptionsAndChoices()
    {
        QCOMPARE(completedByBash("lea"), "learn");
        QCOMPARE(completedByBash("learn dis"), "disjointness");
        QCOMPARE(completedByBash("learn disjointness zoo.ttl --outp"), "--output");
        QCOMPARE(completedByBash("decide zoo.ttl run.json --relation n"), "narrower");
        QCOMPARE(completedByBash("check "), "");
    }

    void namesWhatIsWrongWithTheUsage()
    {
        QVERIFY(cli({"info"}).errors.contains("FILE is required."));
        QVERIFY(cli({"info", "a", "--nonsense"}).errors.contains("not expected: --nonsense"));
        QVERIFY(cli({"check", "a", "--explain"}).errors.contains("--explain needs a value."));
        QVERIFY(cli({"check", "a", "--explain=1", "--explain=2"}).errors.contains("--explain may be given only once."));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
