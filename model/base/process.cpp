#include "model/base/process.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QProcess>
#include <QScopeGuard>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace axiomat {

void runToEnd(QProcess& process, const Tool& tool, QDeadlineTimer deadline, const Progress& progress,
              const QByteArray& input)
{
    process.setChildProcessModifier([parent = getpid()] {
        // It must not go on computing after Axiomat was killed.
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)
            _exit(1);
    });
    process.start();
    const auto stop = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    if (!process.waitForStarted())
        throw Error(Tr::tr("%1 could not be started. Is the package “%2” installed?").arg(tool.name, tool.package));
    process.write(input);
    process.closeWriteChannel();
    constexpr int pollMilliseconds = 20;
    while (process.state() != QProcess::NotRunning) {
        if (deadline.hasExpired())
            throw Error(Tr::tr("%1 did not finish within the time limit.").arg(tool.name));
        process.waitForFinished(pollMilliseconds);
        progress.checkStop();
    }
    if (process.exitStatus() != QProcess::NormalExit)
        throw Error(Tr::tr("%1 crashed.").arg(tool.name));
    if (process.exitCode() != 0)
        throw Error(Tr::tr("%1 failed with exit status %2.").arg(tool.name).arg(process.exitCode()));
}

} // namespace axiomat
