#pragma once

#include "app/cli/command.h"
#include "model/storage/ontologyfile.h"

#include <QJsonDocument>
#include <thread>

namespace axiomat::cli {

/// Results, to standard output. Text loses the control characters that could steer a terminal. All throw Error.
void printBytes(QByteArrayView bytes);
void printLine(const QString& text);
void printJson(const QJsonDocument& json);

/// To standard error.
void printNote(const QString& text);
void printDiagnostics(const std::vector<Diagnostic>& diagnostics);

/// Opens the ontology that the argument FILE names, and prints its warnings.
OntologyFile openArgument(const Invocation& invocation);

/// While it lives, progress shows on standard error if that is a terminal, and Ctrl+C asks the work to stop.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)

    Progress progress() const;

private:
    std::stop_source m_stop;
    std::jthread m_signalWaiter;
};

} // namespace axiomat::cli
