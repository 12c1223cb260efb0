#include "tests/support/commandline.h"

#include <QCoreApplication>

namespace axiomat::test {

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/../bin/axiomat-cli";
}

Outcome cli(const QStringList& arguments)
{
    QProcess process;
    process.start(cliPath(), arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace axiomat::test
