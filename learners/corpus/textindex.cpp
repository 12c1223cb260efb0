#include "learners/corpus/textindex.h"

#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QDir>
#include <QStandardPaths>
#include <algorithm>
#include <unicode/uvernum.h>

namespace axiomat {
namespace {

constexpr int schemaVersion = 2;
/// Removing a document from the index takes the same words as adding it did, and those follow ICU.
constexpr int indexVersion = (extractionVersion * 100 + schemaVersion) * 1000 + U_ICU_VERSION_MAJOR_NUM;

std::vector<qint64> integersOf(Database::Rows rows)
{
    std::vector<qint64> integers;
    while (rows.next())
        integers.push_back(rows.integer(0));
    return integers;
}

} // namespace

QString TextIndex::path()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/axiomat/corpus";
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Tr::tr("The folder for the index of documents cannot be created."), folder);
    return folder + "/index.sqlite";
}

TextIndex::TextIndex(const Progress& progress) : m_database(path())
{
    m_database.setProgress(progress);
}

bool TextIndex::isCurrent() const
{
    return m_database.integer("PRAGMA user_version") == indexVersion;
}

void TextIndex::rebuild()
{
    const char* documents =
        "CREATE TABLE documents(id INTEGER PRIMARY KEY, reading INTEGER, line INTEGER, title, url, date, spans, text)";
    m_database.reset();
    for (const char* sql : {"PRAGMA journal_mode = WAL", "BEGIN IMMEDIATE",
                            "CREATE TABLE files(reading INTEGER PRIMARY KEY, path, stamp, digest)",
                            "CREATE TABLE skipped(reading INTEGER, line INTEGER, cause)",
                            "CREATE INDEX skipped_by_reading ON skipped(reading)", documents,
                            "CREATE INDEX documents_by_reading ON documents(reading)",
                            "CREATE VIRTUAL TABLE words USING fts5(text, content='', columnsize=0, tokenize=axiomat)",
                            // Collecting 32 MB before writing saves most merging.
                            "INSERT INTO words(words, rank) VALUES('hashsize', 33554432)"})
        m_database.execute(sql);
    m_database.execute(("PRAGMA user_version = " + std::to_string(indexVersion)).c_str());
    m_database.execute("COMMIT");
    m_database.execute("PRAGMA wal_checkpoint(TRUNCATE)");
}

QHash<QString, IndexedFile> TextIndex::files() const
{
    QHash<QString, IndexedFile> files;
    for (auto rows = m_database.query("SELECT path, reading, stamp, digest FROM files"); rows.next();)
        files[toQString(rows.bytes(0))] = {rows.integer(1), std::string(rows.bytes(2)), std::string(rows.bytes(3))};
    return files;
}

std::vector<IndexedDocument> TextIndex::documentsOf(const QString& path, ReadingId reading) const
{
    const QString fileName = QFileInfo(path).completeBaseName();
    std::vector<IndexedDocument> documents;
    for (auto rows = m_database.query(
             "SELECT id, line, title, length(spans), url, date FROM documents WHERE reading = ? ORDER BY id",
             {reading});
         rows.next();) {
        const qint64 line = rows.integer(1);
        const QString title = toQString(rows.bytes(2));
        const QString name = line == 0 ? fileName : title.isEmpty() ? fileName + ':' + QString::number(line) : title;
        documents.push_back(
            {rows.integer(0),
             {path, line, name, title.isEmpty() ? name : title, rows.integer(3) / qint64{sizeof(TextSpan)},
              toQString(rows.bytes(4)), toQString(rows.bytes(5))}});
    }
    return documents;
}

std::vector<Diagnostic> TextIndex::skippedOf(const QString& path, ReadingId reading) const
{
    std::vector<Diagnostic> skipped;
    for (auto rows = m_database.query("SELECT cause, line FROM skipped WHERE reading = ?", {reading}); rows.next();)
        skipped.push_back({toQString(rows.bytes(0)), path, rows.integer(1)});
    return skipped;
}

bool TextIndex::holds(ReadingId reading) const
{
    return m_database.integer("SELECT 1 FROM files WHERE reading = ?", {reading}) != 0;
}

std::optional<CorpusText> TextIndex::textAt(qint64 row, ReadingId reading) const
{
    auto rows = m_database.query("SELECT spans, text FROM documents WHERE id = ? AND reading = ?", {row, reading});
    if (!rows.next())
        return {};
    const std::string_view spans = rows.bytes(0);
    CorpusText text{std::string(rows.bytes(1)), std::vector<TextSpan>(spans.size() / sizeof(TextSpan))};
    spans.copy(reinterpret_cast<char*>(text.sentences.data()), text.sentences.size() * sizeof(TextSpan));
    if (std::ranges::any_of(text.sentences,
                            [&](TextSpan span) { return span.begin >= span.end || span.end > text.text.size(); }))
        throw DatabaseFault(Tr::tr("a sentence lies outside its text"), true);
    return text;
}

std::vector<qint64> TextIndex::rowsWith(const QStringList& phrases) const
{
    std::string query;
    for (QString phrase : phrases)
        append(query, '"', phrase.replace('"', "\"\"").replace(QChar(0), '.').toStdString(), "\" ");
    return integersOf(m_database.query("SELECT rowid FROM words WHERE words MATCH CAST(? AS TEXT)", {query}));
}

std::vector<std::pair<qint64, int>> TextIndex::countsOf(std::string_view word) const
{
    m_database.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.places USING fts5vocab(main, words, instance)");
    std::vector<std::pair<qint64, int>> counts;
    for (auto rows = m_database.query("SELECT doc FROM temp.places WHERE term = CAST(? AS TEXT)", {word});
         rows.next();) {
        if (const qint64 row = rows.integer(0); counts.empty() || counts.back().first != row)
            counts.emplace_back(row, 0);
        ++counts.back().second;
    }
    return counts;
}

void TextIndex::addDocument(ReadingId reading, const ExtractedText& document, const std::vector<TextSpan>& sentences)
{
    const std::string_view spans(reinterpret_cast<const char*>(sentences.data()), sentences.size() * sizeof(TextSpan));
    m_database.execute(
        "INSERT INTO documents(reading, line, title, url, date, spans, text) VALUES(?, ?, ?, ?, ?, ?, ?)",
        {reading, document.line, document.title.toStdString(), document.url.toStdString(), document.date.toStdString(),
         spans, document.text});
    m_database.execute("INSERT INTO words(rowid, text) VALUES(?, ?)", {m_database.lastRowId(), document.text});
}

void TextIndex::addFile(const QString& path, const IndexedFile& file, const std::vector<Diagnostic>& skipped)
{
    for (const Diagnostic& part : skipped)
        m_database.execute("INSERT INTO skipped VALUES(?, ?, ?)", {file.reading, part.line, part.cause.toStdString()});
    m_database.execute("INSERT INTO files VALUES(?, ?, ?, ?)",
                       {file.reading, path.toStdString(), file.stamp, file.digest});
}

void TextIndex::remove(ReadingId reading)
{
    for (auto rows = m_database.query("SELECT id, text FROM documents WHERE reading = ? ORDER BY id", {reading});
         rows.next();)
        m_database.execute("INSERT INTO words(words, rowid, text) VALUES('delete', ?, ?)",
                           {rows.integer(0), rows.bytes(1)});
    for (const char* sql : {"DELETE FROM documents WHERE reading = ?", "DELETE FROM skipped WHERE reading = ?",
                            "DELETE FROM files WHERE reading = ?"})
        m_database.execute(sql, {reading});
}

void TextIndex::removeUnfinished()
{
    for (const ReadingId reading :
         integersOf(m_database.query("SELECT reading FROM documents EXCEPT SELECT reading FROM files")))
        remove(reading);
}

} // namespace axiomat
