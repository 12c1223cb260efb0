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

} // namespace axiomat::test
