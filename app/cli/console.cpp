#include "app/cli/console.h"

#include "model/base/tr.h"
#include "model/storage/journal.h"

#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace axiomat::cli {
namespace {

QByteArray printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != '\n' && c != '\t')
            c = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

void clearProgress()
{
    if (isatty(STDERR_FILENO))
        std::fputs("\r\033[K", stderr);
}

} // namespace

void printBytes(QByteArrayView bytes)
{
    clearProgress();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != std::size_t(bytes.size()) || std::fflush(stdout) != 0)
        throw Error(Tr::tr("The output cannot be written: %1").arg(qt_error_string()));
}

void printLine(const QString& text)
{
    printBytes(printable(text + '\n'));
}

void printJson(const QJsonDocument& json)
{
    printBytes(json.toJson());
}

void printNote(const QString& text)
{
    clearProgress();
    std::fputs(printable(text + '\n').constData(), stderr);
}

void printDiagnostics(const std::vector<Diagnostic>& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        printNote(diagnostic.text());
}

OntologyFile openArgument(const Invocation& invocation)
{
    OntologyFile file = openOntology(invocation.value("FILE"), invocation.progress);
    printDiagnostics(file.warnings);
    for (const QString& iri : file.ontology->context().missingImports)
        printNote(Tr::tr("The import %1 was not found; going on without it.").arg(iri));
    if (!leftJournals(file.path).empty())
        printNote(Tr::tr("A workbench left unsaved work on this file; “axiomat-cli recover” saves it."));
    return file;
}

TerminalProgress::TerminalProgress()
{
    // Threads inherit the mask, so only the waiter sees these. SIGUSR1 is how the destructor wakes it.
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &awaited, nullptr);
    m_signalWaiter = std::jthread([this, awaited] {
        for (int signal = 0; sigwait(&awaited, &signal) == 0 && signal == SIGINT;) {
            if (!m_stop.request_stop())
                _exit(exitInterrupted);
        }
    });
}

TerminalProgress::~TerminalProgress()
{
    pthread_kill(m_signalWaiter.native_handle(), SIGUSR1);
    clearProgress();
}

Progress TerminalProgress::progress() const
{
    if (!isatty(STDERR_FILENO))
        return {m_stop.get_token(), {}};
    return {m_stop.get_token(), [](const QString& stage, double fraction) {
                clearProgress();
                const QString share = fraction < 0 ? QString("…") : QString(" %1%").arg(qRound(100 * fraction));
                std::fputs(printable(stage + share).constData(), stderr);
            }};
}

} // namespace axiomat::cli
