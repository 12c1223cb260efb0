#pragma once

#include "model/base/progress.h"

#include <memory>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace axiomat {

/// A failure of SQLite. It is no Error, so that it is never taken for the fault of a document.
struct DatabaseFault : std::exception {
    DatabaseFault(QString what, bool damage) : cause(std::move(what)), isDamage(damage) {}

    QString cause;
    bool isDamage;
};

/// A connection to SQLite, for one thread at a time. Its FTS5 tables can use the tokenizer "axiomat".
/// Everything throws DatabaseFault, or Cancelled while it waits for another connection.
class Database {
public:
    /// Text and binary data alike are bytes.
    using Values = std::initializer_list<std::variant<qint64, std::string_view>>;

    class Rows {
    public:
        /// Moves to the next row; false if there is none.
        bool next();
        qint64 integer(int column) const;
        /// Valid until next().
        std::string_view bytes(int column) const;

    private:
        friend Database;
        Rows(const Database& database, sqlite3_stmt* statement);
        const Database* m_database;
        std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    };

    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// What can stop a wait from now on.
    void setProgress(Progress progress) { m_progress = std::move(progress); }
    /// One statement. The bytes among the values must outlive the rows.
    Rows query(const char* sql, Values values = {}) const;
    void execute(const char* sql, Values values = {}) const;
    /// The first column of the first row; 0 if there is none.
    qint64 integer(const char* sql, Values values = {}) const;
    qint64 lastRowId() const;
    /// While it lives, all queries see one state of the database.
    std::unique_ptr<sqlite3, void (*)(sqlite3*)> snapshot() const;
    /// Sets `user_version` to 0 if it can, so that the next opening rebuilds the database. Never throws.
    void forgetVersion();
    /// Empties the file, however damaged it is.
    void reset();

private:
    void check(int status) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    Progress m_progress;
};

} // namespace axiomat
