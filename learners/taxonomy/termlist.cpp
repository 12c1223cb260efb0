#include "learners/taxonomy/termlist.h"

#include "learners/corpus/formats/decoding.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/sparsetable.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <span>

namespace axiomat {
namespace {

constexpr qsizetype maxTermLength = 1000;
constexpr qint64 maxListBytes = 64 << 20;

using Rows = std::vector<QStringList>;

bool hasLetter(const QString& text)
{
    static const QRegularExpression letter(R"(\p{L})");
    return text.contains(letter);
}

bool isWide(const QStringList& row)
{
    return row.size() - row.count(QString()) > 1;
}

/// The position of the cell that heads the terms; -1 if there is none. Words such as "name" are terms too, so they
/// head only one column of several.
qsizetype headingIn(const QStringList& row)
{
    static const QStringList sure{"term", "terms", "phrase", "phrases", "key phrase", "keyword", "keywords"};
    static const QStringList likely{"label", "preferred label", "name", "concept", "class"};
    for (const QString& heading : isWide(row) ? sure + likely : sure) {
        const auto found = std::ranges::find(row, heading, termKey);
        if (found != row.end())
            return found - row.begin();
    }
    return -1;
}

Rows rowsOf(std::string_view text, char separator)
{
    Rows rows;
    splitRows(text, separator, 0, [&](const TableRow& row) {
        if (row.cells.count(QString()) < row.cells.size())
            rows.push_back(row.cells);
    });
    return rows;
}

QStringList columnOf(std::span<const QStringList> rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList& row : rows)
        cells << row.value(column);
    return cells;
}

/// The cells below a header, which is the first row of several cells, or one of the first `titleRows` + 1.
std::optional<QStringList> headedColumn(const Rows& rows, qsizetype titleRows)
{
    const auto firstWide = std::ranges::find_if(rows, isWide);
    for (auto row = rows.begin(); row != rows.end() && row <= firstWide; ++row) {
        const qsizetype column = row == firstWide || row - rows.begin() <= titleRows ? headingIn(*row) : -1;
        if (column >= 0) {
            QStringList cells = columnOf({row + 1, rows.end()}, column);
            cells.removeAll(row->at(column));
            return cells;
        }
    }
    return std::nullopt;
}

QStringList onlyColumnOfWords(const Rows& rows)
{
    QSet<qsizetype> columns;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (hasLetter(row[column]))
                columns << column;
        }
    }
    if (columns.size() > 1)
        throw Error(Tr::tr("The table has several columns. Head the one with the terms “term”."));
    return columns.isEmpty() ? QStringList() : columnOf(rows, *columns.begin());
}

QStringList linesOf(std::string_view text, bool isNamedAsTable)
{
    const qsizetype titleRows = isNamedAsTable ? 2 : 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const Rows rows = rowsOf(text, separator);
        const auto divided = std::ranges::count_if(rows, [](const QStringList& row) { return row.size() > 1; });
        // Tabs also indent, and terms have commas.
        if (2 * divided <= std::ssize(rows) || (separator == '\t' && std::ranges::none_of(rows, isWide)))
            continue;
        if (const std::optional<QStringList> cells = headedColumn(rows, titleRows))
            return *cells;
        if (isNamedAsTable || separator == '\t')
            return onlyColumnOfWords(rows);
    }
    Rows lines = rowsOf(text, '\t');
    for (QStringList& line : lines) {
        line.removeAll(QString());
        line.resize(1);
    }
    return headedColumn(lines, titleRows).value_or(columnOf(lines, 0));
}

} // namespace

QString termKey(const QString& name)
{
    static const QRegularExpression joint(R"(_|(?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    return name.normalized(QString::NormalizationForm_C).replace(joint, " ").simplified().toCaseFolded();
}

QStringList termsAmong(const QStringList& lines)
{
    static const QRegularExpression bullet(R"(\A[-*•–] )");
    static const QRegularExpression content(R"([\p{L}\p{Nd}])");
    static const QRegularExpression heading(R"(\A#+ )");
    static const QRegularExpression invisible(R"([\p{Cc}\x{200B}\x{FEFF}\x{FFFE}\x{FFFF}])");
    QStringList terms;
    QSet<QString> keys;
    for (QString line : lines) {
        const QString term = line.replace(invisible, " ").simplified().remove(bullet);
        if (term.size() > maxTermLength)
            throw Error(Tr::tr("“%1…” is too long for a term. Give one term a line.").arg(term.left(40)));
        const QString key = termKey(term);
        if (!term.contains(content) || term.contains(heading) || keys.contains(key))
            continue;
        keys << key;
        terms << term;
        if (terms.size() > maxTerms)
            throw Error(Tr::tr("There are more than %L1 terms, which is the limit.").arg(maxTerms));
    }
    return terms;
}

QStringList readTermList(const QString& path)
try {
    const QFileInfo file(path);
    if (file.size() > maxListBytes)
        throw Error(Tr::tr("A list of terms may have at most %1 MB.").arg(maxListBytes >> 20));
    const QByteArray text = documentAsUtf8(readFile(path));
    const QStringList terms =
        termsAmong(linesOf(viewOf(text), QStringList{"csv", "tsv"}.contains(file.suffix().toLower())));
    if (terms.isEmpty())
        throw Error(Tr::tr("The list has no term."));
    return terms;
} catch (const Error& error) {
    throw error.in(path);
}

} // namespace axiomat
