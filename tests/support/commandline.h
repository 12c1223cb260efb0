#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace axiomat::test {

struct Outcome {
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// The built axiomat-cli.
QString cliPath();
/// Runs it to its end.
Outcome cli(const QStringList& arguments);
/// Runs a script in a folder, with axiomat-cli on the path, until a command fails. The errors name each command.
Outcome inShell(const QString& script, const QString& folder);

} // namespace axiomat::test
