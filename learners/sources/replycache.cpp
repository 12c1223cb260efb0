#include "learners/sources/replycache.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QCborValue>
#include <QDir>
#include <QStandardPaths>

namespace axiomat {
namespace {

template <typename Work>
auto guarded(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const DatabaseFault& fault) {
        throw Error(Tr::tr("The saved replies cannot be used (%1). Forget them to start anew.").arg(fault.cause), path);
    }
}

} // namespace

QString ReplyCache::folderOf(const SourceSettings& settings)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/axiomat/sources/" +
           settings.identity();
}

void ReplyCache::forget(const SourceSettings& settings)
{
    if (!QDir(folderOf(settings)).removeRecursively())
        throw Error(Tr::tr("The saved replies cannot be deleted."), folderOf(settings));
}

ReplyCache::ReplyCache(const SourceSettings& settings) : m_path(folderOf(settings) + "/replies.sqlite")
{
    const QString folder = folderOf(settings);
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Tr::tr("The folder for the saved replies cannot be created."), folder);
    guarded(m_path, [&] {
        m_database = std::make_unique<Database>(m_path);
        m_database->execute("PRAGMA journal_mode = WAL");
        m_database->execute("CREATE TABLE IF NOT EXISTS replies(question PRIMARY KEY, day INTEGER, reply)");
    });
}

void ReplyCache::clear()
{
    guarded(m_path, [&] { m_database->execute("DELETE FROM replies"); });
}

bool ReplyCache::has(const QByteArray& question) const
{
    return guarded(m_path, [&] {
        return m_database->integer("SELECT 1 FROM replies WHERE question = ?", {viewOf(question)}) != 0;
    });
}

std::optional<CachedReply> ReplyCache::find(const QByteArray& question) const
{
    return guarded(m_path, [&]() -> std::optional<CachedReply> {
        auto rows = m_database->query("SELECT reply, day FROM replies WHERE question = ?", {viewOf(question)});
        if (!rows.next())
            return std::nullopt;
        const std::string_view reply = rows.bytes(0);
        return CachedReply{QCborValue::fromCbor(reply.data(), std::ssize(reply)).toJsonValue(),
                           QDate::fromJulianDay(rows.integer(1))};
    });
}

void ReplyCache::keep(const std::vector<std::pair<QByteArray, QJsonValue>>& replies)
{
    guarded(m_path, [&] {
        m_database->execute("BEGIN IMMEDIATE");
        for (const auto& [question, reply] : replies)
            m_database->execute("INSERT OR REPLACE INTO replies VALUES(?, ?, ?)",
                                {viewOf(question), QDate::currentDate().toJulianDay(),
                                 viewOf(QCborValue::fromJsonValue(reply).toCbor())});
        m_database->execute("COMMIT");
    });
}

} // namespace axiomat
