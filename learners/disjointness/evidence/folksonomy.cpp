#include "learners/disjointness/evidence/folksonomy.h"

#include "learners/text/segments.h"
#include "model/base/encoding.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/table.h"
#include "model/base/tr.h"

#include <optional>

namespace axiomat {
namespace {

using Take = std::function<void(std::string_view resource, std::string_view tag)>;

/// What stands before the first of these separators, which is then dropped from `text` too.
std::string_view takeUntil(std::string_view& text, std::string_view separators)
{
    const auto end = std::ranges::find_first_of(text, separators);
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// Sites export tags between tabs, by the million and without quoting, so that a title may open with a quotation mark.
/// False if no line is such a header, or if quotation marks do seem to hide a tab or a line end.
bool readUnquoted(std::string_view text, const Take& take, const Progress& progress)
{
    const QString stage = Tr::tr("Reading the tags");
    const auto size = static_cast<double>(text.size());
    std::optional<std::pair<std::size_t, std::size_t>> columns;
    std::size_t width = 0;
    std::vector<std::string_view> cells;
    const auto hasLoneQuote = [](std::string_view cell) { return std::ranges::count(cell, '"') % 2 == 1; };
    for (std::size_t row = 0; !text.empty(); ++row) {
        if (row % 10'000 == 0)
            progress.report(stage, 1 - static_cast<double>(text.size()) / size);
        cells.clear();
        for (std::string_view line = takeUntil(text, "\r\n"); !line.empty();)
            cells.push_back(viewOf(QByteArrayView(takeUntil(line, "\t")).trimmed()));
        if (!columns) {
            const auto columnOf = [&](const char* name) {
                return static_cast<std::size_t>(std::ranges::find(cells, name, tagKeyOf) - cells.begin());
            };
            if (cells.size() > 1 && std::max(columnOf("resource"), columnOf("tag")) < cells.size())
                columns = {columnOf("resource"), columnOf("tag")};
            width = cells.size();
        } else if (cells.size() != width && std::ranges::any_of(cells, hasLoneQuote)) {
            return false;
        } else if (std::max(columns->first, columns->second) < cells.size() && !cells[columns->first].empty()) {
            take(cells[columns->first], cells[columns->second]);
        }
    }
    return columns.has_value();
}

} // namespace

std::string tagKeyOf(std::string_view text)
{
    const std::vector<TextSpan> words = wordsIn(text);
    std::string key;
    for (const TextSpan word : words)
        key += foldedWord(word.in(text));
    const std::string_view rest = words.empty() ? "" : text.substr(words.back().end);
    return key.append(rest.substr(0, rest.find_first_not_of("+#")));
}

Folksonomy readFolksonomy(const QString& path, const Progress& progress)
try {
    Folksonomy folksonomy;
    std::unordered_map<QString, Folksonomy::Resource> resources;
    const Take take = [&](std::string_view resource, std::string_view tag) {
        if (const std::string key = tagKeyOf(tag); !key.empty())
            folksonomy.byTagKey[key].push_back(
                resources.try_emplace(toQString(resource).simplified(), resources.size()).first->second);
    };
    if (!readUnquoted(viewOf(decodeText(readFile(path)).utf8), take, progress)) {
        folksonomy = {};
        resources.clear();
        for (const TableRow& row : readTable(path, {"resource", "tag"})) {
            progress.checkStop();
            take(row.cells[0].toStdString(), row.cells[1].toStdString());
        }
    }
    if (resources.empty())
        throw Error(Tr::tr("The table has no row with both a resource and a tag."));
    folksonomy.resourceCount = static_cast<Folksonomy::Resource>(resources.size());
    return folksonomy;
} catch (const Error& error) {
    throw error.in(path);
}

} // namespace axiomat
