#include "learners/core/keptruns.h"

#include "learners/core/reconsideration.h"
#include "learners/core/runcommand.h"
#include "learners/core/runfile.h"
#include "learners/core/severalruns.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/review/applicability.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace axiomat {
namespace {

QString queuesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/axiomat/queues";
}

QDir folderOf(const QString& ontologyPath)
{
    const QFileInfo file(ontologyPath);
    const QString identity = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return queuesFolder() + '/' + digestOf(identity.toUtf8()).left(32);
}

/// Makes the folder. Runs quote the user's documents, so nobody else may read it.
SaveLock turnIn(const QDir& folder, const Progress& progress = {})
{
    if (!folder.mkpath("."))
        throw Error(Tr::tr("The folder cannot be made."), folder.path());
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {folder.filePath("runs"), progress};
}

/// Oldest first: a name is a serial number and then a key.
QStringList runNamesIn(const QDir& folder)
{
    return folder.entryList({"*-*.json"}, QDir::Files, QDir::Name);
}

/// With whatever a kill left half written.
void removeAllBut(const QDir& folder, const QStringList& names)
{
    for (const QString& name : folder.entryList(QDir::Files | QDir::Hidden)) {
        if (QFile file(folder.filePath(name)); !names.contains(name) && !file.remove())
            throw Error(file.errorString(), file.fileName());
    }
}

/// The same for runs that replace each other.
QString keyOf(const RunResult& run, const QString& ontologyPath)
{
    QVariantList parts{run.learner, run.arguments};
    if (isRepeatable(run)) {
        QMap<QString, QString> inputs = run.inputDigests;
        inputs.remove(ontologyPath);
        parts << inputs.values();
    } else {
        for (const Proposal& proposal : run.proposals)
            parts << proposal.id;
    }
    return digestOf(QJsonDocument::fromVariant(parts).toJson()).left(16);
}

bool isEmpty(const RunResult& run)
{
    return run.proposals.empty() && run.unplaced.isEmpty();
}

KeptRuns readAndPrune(const QDir& folder, const Progress& progress)
{
    const SaveLock turn = turnIn(folder, progress);
    KeptRuns kept;
    QStringList paths;
    for (const QString& name : runNamesIn(folder)) {
        progress.checkStop();
        try {
            kept.runs.push_back(readRunFile(folder.filePath(name)));
            paths << folder.filePath(name);
        } catch (const Error& error) {
            kept.faults.push_back(error.diagnostic());
        }
    }
    eraseRepeatedProposals(kept.runs);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (isEmpty(kept.runs[index]))
            QFile::remove(paths[index]);
    }
    return kept;
}

bool isApplicable(const Ontology& ontology, const Proposal& proposal)
{
    try {
        checkApplicable(ontology, proposal);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void keepRun(const QString& ontologyPath, const RunResult& run)
{
    const QDir folder = folderOf(ontologyPath);
    const SaveLock turn = turnIn(folder);
    QStringList names = runNamesIn(folder);
    const qint64 serial = names.isEmpty() ? 1 : names.last().section('-', 0, 0).toLongLong() + 1;
    const QString ending = '-' + keyOf(run, ontologyPath) + ".json";
    names.removeIf([&](const QString& name) { return name.endsWith(ending); });
    if (!isEmpty(run)) {
        names << QString::number(serial).rightJustified(9, '0') + ending;
        writeFileAtomically(folder.filePath(names.last()), runFileText(run));
    }
    removeAllBut(folder, names.last(std::min(names.size(), maxKeptRuns)));
}

void clearKeptRuns(const QString& ontologyPath)
{
    if (const QDir folder = folderOf(ontologyPath); folder.exists()) {
        const SaveLock turn = turnIn(folder);
        removeAllBut(folder, {});
    }
}

void copyKeptRuns(const QString& fromPath, const QString& toPath)
{
    const QDir from = folderOf(fromPath);
    const QDir to = folderOf(toPath);
    if (from.path() == to.path())
        return;
    if (!from.exists())
        return clearKeptRuns(toPath);
    // Always in the same order, so that two copies cannot wait for each other.
    const bool isAscending = from.path() < to.path();
    const SaveLock first = turnIn(isAscending ? from : to);
    const SaveLock second = turnIn(isAscending ? to : from);
    const QStringList names = runNamesIn(from);
    for (const QString& name : names)
        writeFileAtomically(to.filePath(name), readFile(from.filePath(name)));
    removeAllBut(to, names);
}

KeptRuns keptRunsOf(const QString& ontologyPath, const Ontology& ontology, const Progress& progress)
{
    const QDir folder = folderOf(ontologyPath);
    if (!folder.exists())
        return {};
    KeptRuns kept = readAndPrune(folder, progress);
    const Rejections rejections = Rejections::of(ontology, progress);
    for (RunResult& run : kept.runs) {
        std::erase_if(run.proposals, [&](const Proposal& proposal) {
            progress.checkStop();
            if (needsDecision(ontology, rejections, proposal))
                return !isApplicable(ontology, proposal);
            kept.closed << proposal.id;
            return false;
        });
    }
    std::erase_if(kept.runs, isEmpty);
    return kept;
}

} // namespace axiomat
