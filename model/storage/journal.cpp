#include "model/storage/journal.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>
#include <sys/file.h>

namespace axiomat {
namespace {

constexpr int formatVersion = 1;

QDir journalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/axiomat/journals";
}

/// The same for every way to a file.
QString identityOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

const QJsonObject saveMark{{"saving", true}};

void replayOnto(EditReplay::Result& all, const Graph& graph, const QString& path, const Progress& progress)
{
    QList<QByteArray> lines = readFile(path).split('\n');
    // What follows the last line end is an edit that was cut off as it was written.
    lines.removeLast();
    if (QJsonDocument::fromJson(lines.value(0))["formatVersion"] != formatVersion)
        throw Error(Tr::tr("This journal was written by a newer Axiomat."), path, 1);
    for (qsizetype line = 1; line < lines.size();) {
        EditReplay edits(graph.applied(all.change));
        while (line < lines.size()) {
            progress.checkStop();
            const QJsonDocument edit = QJsonDocument::fromJson(lines[line++]);
            if (!edit.isObject())
                throw Error(Tr::tr("The journal is damaged."), path, line);
            if (edit.object() == saveMark)
                break;
            edits.add(edit.object());
        }
        const EditReplay::Result lot = edits.result();
        all = {all.change.followedBy(lot.change), all.decisions + lot.decisions, all.isWhole && lot.isWhole};
    }
}

} // namespace

Journal::Journal(QString ontologyPath) : m_ontologyPath(std::move(ontologyPath)) {}

Journal::~Journal()
{
    // Removed while still locked, so that it never looks left behind.
    if (m_file.isOpen())
        QFile::remove(m_file.fileName());
}

void Journal::record(const Graph& before, const Graph& after)
{
    if (!m_file.isOpen()) {
        journalFolder().mkpath(".");
        m_file.setFileName(journalFolder().filePath(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-hhmmsszzz-") +
                                                    QUuid::createUuid().toString(QUuid::Id128) + ".jsonl"));
        if (m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered,
                        QFile::ReadOwner | QFile::WriteOwner))
            ::flock(m_file.handle(), LOCK_EX);
    }
    QByteArray text = lineOf(portableEdit(before, after));
    if (m_file.pos() == 0)
        text.prepend(lineOf({{"formatVersion", formatVersion}, {"ontology", identityOf(m_ontologyPath)}}));
    append(text);
}

void Journal::markSave()
{
    if (m_file.pos() > 0)
        append(lineOf(saveMark));
}

void Journal::append(const QByteArray& text)
{
    const qint64 sizeBefore = m_file.pos();
    if (m_file.isOpen() && m_file.write(text) == text.size())
        return;
    const Error error(Tr::tr("The file cannot be written: %1").arg(m_file.errorString()), m_file.fileName());
    if (m_file.isOpen() && m_file.resize(sizeBefore))
        m_file.seek(sizeBefore);
    throw error;
}

std::vector<LeftJournal> leftJournals(const QString& ontologyPath)
{
    std::vector<LeftJournal> left;
    for (const QFileInfo& entry : journalFolder().entryInfoList({"*.jsonl"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly) || (::flock(file.handle(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK))
            continue;
        const QString about = QJsonDocument::fromJson(file.readLine())["ontology"].toString();
        if (!about.isEmpty() && (ontologyPath.isEmpty() || about == identityOf(ontologyPath)))
            left.push_back({entry.filePath(), about});
    }
    return left;
}

EditReplay::Result replay(const std::vector<LeftJournal>& journals, const Graph& graph, const Progress& progress)
{
    EditReplay::Result all;
    for (const LeftJournal& journal : journals)
        replayOnto(all, graph, journal.path, progress);
    return all;
}

void discard(const std::vector<LeftJournal>& journals)
{
    for (const LeftJournal& journal : journals)
        QFile::remove(journal.path);
}

} // namespace axiomat
