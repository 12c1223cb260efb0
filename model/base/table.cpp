#include "model/base/table.h"

#include "model/base/encoding.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/sparsetable.h"
#include "model/base/tr.h"

#include <csv.h>
#include <optional>

namespace axiomat {
namespace {

/// How far down a header is looked for.
constexpr qint64 maxTitleLines = 100;

bool startsFormula(QChar c)
{
    return QStringView(u"=+-@").contains(c);
}

/// Splits into rows; with `lineLimit`, only that many lines.
std::vector<TableRow> splitRows(const QByteArray& text, char separator, qint64 lineLimit = 0)
{
    struct State {
        std::vector<TableRow> rows;
        TableRow row;
        qint64 line = 0;
    } state;
    const auto onCell = [](void* cell, std::size_t size, void* data) {
        static_cast<State*>(data)->row.cells << QString::fromUtf8(static_cast<char*>(cell), qsizetype(size)).trimmed();
    };
    const auto onRow = [](int, void* data) {
        auto& into = *static_cast<State*>(data);
        into.row.line = into.line;
        into.rows.push_back(std::exchange(into.row, {}));
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    // libcsv would take a tab for padding.
    csv_set_space_func(&parser, [](unsigned char c) { return int{c == ' '}; });
    for (qsizetype begin = 0; begin < text.size() && (lineLimit == 0 || state.line < lineLimit);) {
        const qsizetype lineEnd = text.indexOf('\n', begin);
        const qsizetype end = lineEnd < 0 ? text.size() : lineEnd + 1;
        ++state.line;
        csv_parse(&parser, text.constData() + begin, end - begin, onCell, onRow, &state);
        begin = end;
    }
    csv_fini(&parser, onCell, onRow, &state);
    csv_free(&parser);
    return std::move(state.rows);
}

QString columnKey(QString name)
{
    return name.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toCaseFolded();
}

/// Where each wanted column is, if the row is a header.
std::optional<QList<qsizetype>> findColumns(const TableRow& row, const QStringList& columns)
{
    QStringList keys;
    for (const QString& cell : row.cells)
        keys << columnKey(cell);
    QList<qsizetype> positions;
    for (const QString& column : columns) {
        positions << keys.indexOf(columnKey(column));
        if (positions.last() < 0)
            return std::nullopt;
    }
    for (const QString& column : columns) {
        if (keys.count(columnKey(column)) > 1)
            throw Error(Tr::tr("The header names the column “%1” twice.").arg(column), {}, row.line);
    }
    return positions;
}

SparseTable pickColumns(const std::vector<TableRow>& rows, std::size_t header, const QStringList& columns,
                        const QStringList& optionalColumns)
{
    SparseTable table;
    QList<qsizetype> positions = *findColumns(rows[header], columns);
    for (const QString& column : optionalColumns) {
        const auto found = findColumns(rows[header], {column});
        positions << (found ? found->first() : -1);
        if (found)
            table.optionalFound << column;
    }
    for (std::size_t index = header + 1; index < rows.size(); ++index) {
        const TableRow& row = rows[index];
        if (std::ranges::all_of(row.cells, &QString::isEmpty) || row.cells == rows[header].cells)
            continue;
        table.rows.push_back({row.line, {}});
        for (qsizetype column = 0; column < positions.size(); ++column) {
            const QString cell = row.cells.value(positions[column]);
            if (cell.isEmpty() && column < columns.size())
                throw Error(Tr::tr("The column “%1” is empty.").arg(columns[column]), {}, row.line);
            const bool isGuarded = cell.size() > 1 && cell[0] == '\'' && startsFormula(cell[1]);
            table.rows.back().cells << (isGuarded ? cell.sliced(1) : cell);
        }
    }
    return table;
}

void appendRow(QByteArray& out, const QStringList& cells)
{
    for (const QString& cell : cells) {
        QByteArray text = cell.toUtf8();
        bool isNumber = false;
        if (text.size() > 1 && startsFormula(cell[0]) && (cell.toDouble(&isNumber), !isNumber))
            text.prepend('\'');
        if (std::ranges::any_of(text, [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; }))
            text = '"' + text.replace('"', "\"\"") + '"';
        out.append(text).append('\t');
    }
    out.back() = '\n';
}

} // namespace

std::vector<TableRow> readTable(const QString& path, const QStringList& columns)
{
    return readSparseTable(path, columns, {}).rows;
}

SparseTable readSparseTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns)
try {
    const QByteArray text = decodeText(readFile(path)).utf8;
    for (const char separator : {'\t', ',', ';', '|'}) {
        const std::vector<TableRow> top = splitRows(text, separator, maxTitleLines);
        for (std::size_t index = 0; index < top.size(); ++index) {
            if (findColumns(top[index], columns))
                return pickColumns(splitRows(text, separator), index, columns, optionalColumns);
        }
    }
    throw Error(Tr::tr("The table needs a header row with the columns %1.").arg(columns.join(", ")), {}, 1);
} catch (const Error& error) {
    throw error.in(path);
}

QByteArray tableText(const QStringList& header, const std::vector<QStringList>& rows)
{
    QByteArray text;
    appendRow(text, header);
    for (const QStringList& row : rows)
        appendRow(text, row);
    return text;
}

} // namespace axiomat
