#include "learners/corpus/database.h"

#include "learners/corpus/indexterms.h"
#include "model/base/error.h"

#include <QFile>
#include <sqlite3.h>

namespace axiomat {
namespace {

using TakeToken = int (*)(void* context, int flags, const char* token, int size, int begin, int end);

int tokenize(Fts5Tokenizer* /*tokenizer*/, void* context, int /*flags*/, const char* text, int size, TakeToken take)
{
    int status = SQLITE_OK;
    try {
        forEachIndexTerm({text, static_cast<std::size_t>(size)}, [&](std::string_view term, TextSpan span) {
            if (status == SQLITE_OK) {
                status = take(context, 0, term.data(), static_cast<int>(term.size()), static_cast<int>(span.begin),
                              static_cast<int>(span.end));
            }
        });
    } catch (const std::exception&) {
        return SQLITE_NOMEM;
    }
    return status;
}

int createTokenizer(void* context, const char** /*arguments*/, int /*count*/, Fts5Tokenizer** tokenizer)
{
    // It has no state, but must not be null.
    *tokenizer = static_cast<Fts5Tokenizer*>(context);
    return SQLITE_OK;
}

/// Whether to try a locked database again.
int waitForLock(void* progress, int attempts)
{
    constexpr int pauseMs = 10;
    constexpr int patienceMs = 120'000;
    try {
        static_cast<const Progress*>(progress)->checkStop();
    } catch (const Cancelled&) {
        return 0;
    }
    sqlite3_sleep(pauseMs);
    return attempts < patienceMs / pauseMs ? 1 : 0;
}

void attempt(sqlite3* connection, const char* sql)
{
    sqlite3_exec(connection, sql, nullptr, nullptr, nullptr);
}

} // namespace

Database::Rows::Rows(const Database& database, sqlite3_stmt* statement)
    : m_database(&database), m_statement(statement, sqlite3_finalize)
{
}

bool Database::Rows::next()
{
    const int status = sqlite3_step(m_statement.get());
    m_database->check(status);
    return status == SQLITE_ROW;
}

qint64 Database::Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

std::string_view Database::Rows::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

Database::Database(const QString& path) : m_connection(nullptr, sqlite3_close)
{
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(QFile::encodeName(path).constData(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_handler(connection, waitForLock, &m_progress);

    fts5_api* fts = nullptr;
    Rows rows = query("SELECT fts5(?)");
    check(sqlite3_bind_pointer(rows.m_statement.get(), 1, static_cast<void*>(&fts), "fts5_api_ptr", nullptr));
    rows.next();
    fts5_tokenizer tokenizer{createTokenizer, [](Fts5Tokenizer*) {}, tokenize};
    check(fts->xCreateTokenizer(fts, "axiomat", this, &tokenizer, nullptr));
}

Database::~Database() = default;

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    m_progress.checkStop();
    // The statements are fixed, so a plain error means that the tables are not what they should be.
    throw DatabaseFault(QString::fromUtf8(sqlite3_errmsg(m_connection.get())),
                        status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR);
}

Database::Rows Database::query(const char* sql, Values values) const
{
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr));
    Rows rows(*this, statement);
    int position = 0;
    for (const auto& value : values) {
        ++position;
        if (const auto* bytes = std::get_if<std::string_view>(&value)) {
            check(sqlite3_bind_blob64(statement, position, bytes->empty() ? "" : bytes->data(), bytes->size(),
                                      SQLITE_STATIC));
        } else {
            check(sqlite3_bind_int64(statement, position, std::get<qint64>(value)));
        }
    }
    return rows;
}

void Database::execute(const char* sql, Values values) const
{
    for (Rows rows = query(sql, values); rows.next();) {
    }
}

qint64 Database::integer(const char* sql, Values values) const
{
    Rows rows = query(sql, values);
    return rows.next() ? rows.integer(0) : 0;
}

qint64 Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

std::unique_ptr<sqlite3, void (*)(sqlite3*)> Database::snapshot() const
{
    execute("BEGIN");
    return {m_connection.get(), [](sqlite3* connection) { attempt(connection, "COMMIT"); }};
}

void Database::forgetVersion()
{
    attempt(m_connection.get(), "PRAGMA user_version = 0");
}

void Database::reset()
{
    // Reading the schema first keeps the write-ahead log that other connections use. It fails if that is damaged.
    attempt(m_connection.get(), "SELECT count(*) FROM sqlite_schema");
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
    execute("VACUUM");
    sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr);
}

} // namespace axiomat
