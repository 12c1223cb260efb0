#pragma once

#include "learners/corpus/database.h"
#include "learners/sources/settings.h"

#include <QDate>
#include <QJsonValue>
#include <optional>

namespace axiomat {

struct CachedReply {
    QJsonValue value;
    QDate date;
};

/// What one source has answered, by the question, in the user's cache. For one thread at a time. All throws Error.
class ReplyCache {
public:
    /// Where its replies and gathered pages are. It need not exist.
    static QString folderOf(const SourceSettings& settings);
    /// Deletes that folder.
    static void forget(const SourceSettings& settings);

    explicit ReplyCache(const SourceSettings& settings);

    bool has(const QByteArray& question) const;
    std::optional<CachedReply> find(const QByteArray& question) const;
    /// They are on disk when it returns.
    void keep(const std::vector<std::pair<QByteArray, QJsonValue>>& replies);
    /// Unlike forget(), it leaves the gathered pages, which run files name.
    void clear();

private:
    QString m_path;
    std::unique_ptr<Database> m_database;
};

} // namespace axiomat
