#pragma once

#include "model/base/progress.h"

#include <QDeadlineTimer>

class QProcess;

namespace axiomat {

/// Another program, as messages name it.
struct Tool {
    QString name;
    QString package;
};

/// Runs a prepared process, which never outlives the call. Throws Cancelled, and Error if the program is missing,
/// fails or is not done by the deadline.
void runToEnd(QProcess& process, const Tool& tool, QDeadlineTimer deadline, const Progress& progress,
              const QByteArray& input = {});

} // namespace axiomat
