#include "learners/disjointness/evidence/folksonomy.h"

#include "learners/text/segments.h"
#include "model/base/error.h"
#include "model/base/sparsetable.h"
#include "model/base/tr.h"

namespace axiomat {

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
{
    progress.report(Tr::tr("Reading the tags"));
    Folksonomy folksonomy;
    std::unordered_map<QString, Folksonomy::Resource> resources;
    visitTable(path, {"resource", "tag"}, {}, [&](const TableRow& row) {
        progress.checkStop();
        if (const std::string key = tagKeyOf(row.cells[1].toStdString()); !key.empty() && !row.cells[0].isEmpty())
            folksonomy.byTagKey[key].push_back(
                resources.try_emplace(row.cells[0].simplified(), resources.size()).first->second);
    });
    if (resources.empty())
        throw Error(Tr::tr("The table has no row with both a resource and a tag."), path);
    folksonomy.resourceCount = static_cast<Folksonomy::Resource>(resources.size());
    return folksonomy;
}

} // namespace axiomat
