#include "model/base/table.h"

#include "model/base/encoding.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/sparsetable.h"
#include "model/base/spreadsheet.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/base/workbook.h"

#include <QScopeGuard>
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

/// Where the quotation mark is that closes the cell at `begin`, if it is quoted. Tables that are written without
/// quoting have cells that merely open with such a mark, and these must not swallow what follows.
std::optional<std::size_t> closingQuote(std::string_view text, std::size_t begin, std::string_view cellEnds)
{
    std::size_t quote = text.find_first_not_of(' ', begin);
    if (quote == std::string_view::npos || text[quote] != '"')
        return std::nullopt;
    for (quote = text.find('"', quote + 1); quote != std::string_view::npos && text.substr(quote).starts_with("\"\"");)
        quote = text.find('"', quote + 2);
    if (quote == std::string_view::npos)
        return std::nullopt;
    const std::size_t next = text.find_first_not_of(' ', quote + 1);
    if (next != std::string_view::npos && cellEnds.find(text[next]) == std::string_view::npos)
        return std::nullopt;
    return quote;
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

struct Header {
    char separator;
    std::size_t rowsAbove;
    TableRow row;
};

Header findHeader(std::string_view text, const QStringList& columns)
{
    for (const char separator : {'\t', ',', ';', '|'}) {
        std::optional<Header> header;
        std::size_t index = 0;
        splitRows(text, separator, maxTitleLines, [&](const TableRow& row) {
            if (!header && findColumns(row, columns))
                header = {separator, index, row};
            ++index;
        });
        if (header)
            return *header;
    }
    throw Error(Tr::tr("The table needs a header row with the columns %1.").arg(columns.join(", ")), {}, 1);
}

void appendRow(QByteArray& out, const QStringList& cells, char separator, std::string_view quotedIfHolding)
{
    for (const QString& cell : cells) {
        QByteArray text = cell.toUtf8();
        bool isNumber = false;
        if (text.size() > 1 && startsFormula(cell[0]) && (cell.toDouble(&isNumber), !isNumber))
            text.prepend('\'');
        if (viewOf(text).find_first_of(quotedIfHolding) != std::string_view::npos)
            text = '"' + text.replace('"', "\"\"") + '"';
        out.append(text).append(separator);
    }
    out.back() = '\n';
}

QByteArray textOf(const QStringList& header, const std::vector<QStringList>& rows, char separator,
                  std::string_view quotedIfHolding)
{
    QByteArray text;
    appendRow(text, header, separator, quotedIfHolding);
    for (const QStringList& row : rows)
        appendRow(text, row, separator, quotedIfHolding);
    return text;
}

} // namespace

void splitRows(std::string_view text, char separator, qint64 lineLimit, const RowVisitor& visit)
{
    struct State {
        TableRow row;
        bool isComplete = false;
    } state;
    const auto onCell = [](void* cell, std::size_t size, void* data) {
        static_cast<State*>(data)->row.cells << QString::fromUtf8(static_cast<char*>(cell), qsizetype(size)).trimmed();
    };
    const auto onRow = [](int, void* data) { static_cast<State*>(data)->isComplete = true; };
    const auto handOver = [&] {
        if (std::exchange(state.isComplete, false)) {
            visit(state.row);
            state.row.cells.clear();
        }
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    // libcsv would take a tab for padding.
    csv_set_space_func(&parser, [](unsigned char c) { return int{c == ' '}; });
    const std::string cellEnds{separator, '\n', '\r'};
    qint64 line = 1;
    for (std::size_t begin = 0; begin < text.size() && (lineLimit == 0 || line <= lineLimit);) {
        const std::optional<std::size_t> quote = closingQuote(text, begin, cellEnds);
        const std::size_t end = text.find_first_of(cellEnds, quote.value_or(begin));
        const std::string_view cell = text.substr(begin, end == std::string_view::npos ? end : end + 1 - begin);
        line += std::ranges::count(cell, '\n');
        state.row.line = cell.ends_with('\n') ? line - 1 : line;
        // UTF-8 has no byte 0xFF.
        csv_set_quote(&parser, quote ? '"' : 0xFF);
        csv_parse(&parser, cell.data(), cell.size(), onCell, onRow, &state);
        handOver();
        begin += cell.size();
    }
    csv_fini(&parser, onCell, onRow, &state);
    handOver();
}

std::vector<TableRow> readTable(const QString& path, const QStringList& columns)
{
    return readSparseTable(path, columns, {}).rows;
}

SparseTable readSparseTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns)
{
    SparseTable table;
    table.optionalFound = visitTable(path, columns, optionalColumns, [&](const TableRow& row) {
        if (const qsizetype empty = row.cells.indexOf(QString()); empty >= 0 && empty < columns.size())
            throw Error(Tr::tr("The column “%1” is empty.").arg(columns[empty]), {}, row.line);
        table.rows.push_back(row);
    });
    return table;
}

QStringList visitTable(const QString& path, const QStringList& columns, const QStringList& optionalColumns,
                       const RowVisitor& visit)
{
    return visitEncodedTable(path, {}, columns, optionalColumns, visit);
}

QStringList visitEncodedTable(const QString& path, const QByteArray& charset, const QStringList& columns,
                              const QStringList& optionalColumns, const RowVisitor& visit)
try {
    const QByteArray bytes = decodeText(readFile(path), charset).utf8;
    const std::string_view text = viewOf(bytes);
    const Header header = findHeader(text, columns);
    QList<qsizetype> positions = *findColumns(header.row, columns);
    QStringList optionalFound;
    for (const QString& column : optionalColumns) {
        const auto found = findColumns(header.row, {column});
        positions << (found ? found->first() : -1);
        if (found)
            optionalFound << column;
    }
    std::size_t index = 0;
    TableRow picked;
    splitRows(text, header.separator, 0, [&](const TableRow& row) {
        if (index++ < header.rowsAbove || row.cells == header.row.cells ||
            std::ranges::all_of(row.cells, &QString::isEmpty))
            return;
        picked.line = row.line;
        picked.cells.clear();
        for (const qsizetype position : std::as_const(positions)) {
            const QString cell = row.cells.value(position);
            const bool isGuarded = cell.size() > 1 && cell[0] == '\'' && startsFormula(cell[1]);
            picked.cells << (isGuarded ? cell.sliced(1) : cell);
        }
        visit(picked);
    });
    return optionalFound;
} catch (const Error& error) {
    throw error.in(path);
}

QByteArray tableText(const QStringList& header, const std::vector<QStringList>& rows)
{
    return textOf(header, rows, '\t', "\t\n\r\"");
}

char separatorFor(const QString& path)
{
    if (isWorkbook(path))
        throw Error(Tr::tr("Workbooks are not written. End the name in .csv, which every spreadsheet opens."), path);
    return path.endsWith(".csv", Qt::CaseInsensitive) ? ',' : '\t';
}

QByteArray spreadsheetText(const QStringList& header, const std::vector<QStringList>& rows, char separator)
{
    return textOf(header, rows, separator, "\t\n\r\",; ");
}

} // namespace axiomat
