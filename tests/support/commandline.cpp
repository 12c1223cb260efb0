#include "tests/support/commandline.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace axiomat::test {
namespace {

Outcome outcomeOf(QProcess& process)
{
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/../bin/axiomat-cli";
}

Outcome cli(const QStringList& arguments)
{
    QProcess process;
    process.start(cliPath(), arguments);
    return outcomeOf(process);
}

Outcome inShell(const QString& script, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QFileInfo(cliPath()).absolutePath() + ':' + environment.value("PATH"));
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(folder);
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start("sh", {"-exc", script});
    return outcomeOf(shell);
}

} // namespace axiomat::test
