#include "learners/taxonomy/paper/restrictions.h"

#include "learners/text/spellings.h"
#include "learners/text/words.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace axiomat {
namespace {

QStringList partsOf(const QVariant& text, const QString& separators)
{
    return text.toString().simplified().split(QRegularExpression(" ?(?:" + separators + ") ?"), Qt::SkipEmptyParts);
}

/// A site that was saved is a folder named after its host, so "https://example.org/" is looked for as such.
QString folderOf(QString site)
{
    site.remove(QRegularExpression("^https?://", QRegularExpression::CaseInsensitiveOption));
    site = QDir::cleanPath(site);
    return site.section('/', 0, 0) == "." || site.section('/', 0, 0) == ".." ? QFileInfo(site).absoluteFilePath()
                                                                             : site;
}

bool isWithin(const QString& path, const QString& folder)
{
    return (path + '/').contains(QDir::cleanPath('/' + folder) + '/', Qt::CaseInsensitive);
}

bool isOfType(const QString& path, const QStringList& types)
{
    return std::ranges::any_of(types,
                               [&](const QString& type) { return path.endsWith('.' + type, Qt::CaseInsensitive); });
}

} // namespace

std::vector<Parameter> Restrictions::parameters()
{
    const auto text = [](const QString& id, const QString& label, const QString& help) {
        return Parameter{.id = id,
                         .label = label,
                         .help = help,
                         .kind = Parameter::Kind::Text,
                         .defaultValue = QString(),
                         .emptyText = Tr::tr("Any"),
                         .advanced = true};
    };
    return {text("site", Tr::tr("Site or folder"),
                 Tr::tr("The paper’s method counts only the documents in a folder of this name or path.")),
            {.id = "in-title",
             .label = Tr::tr("Titles only"),
             .help = Tr::tr("The paper’s method looks for the terms in the titles of documents only."),
             .defaultValue = false,
             .advanced = true},
            text("context", Tr::tr("Context words"),
                 Tr::tr("The paper’s method counts only the documents with one of these words: “color, colour”.")),
            text("file-type", Tr::tr("File types"),
                 Tr::tr("The paper’s method counts only the files with one of these extensions: “pdf, html”."))};
}

Restrictions Restrictions::of(const Arguments& arguments)
{
    return {.site = folderOf(arguments["site"].toString()),
            .inTitle = arguments["in-title"].toBool(),
            .contextWords = partsOf(arguments["context"], R"([,;]|\b(?:OR|or)\b)"),
            .fileTypes = partsOf(arguments["file-type"], "[,;*. ]")};
}

std::vector<bool> admittedDocuments(const Corpus& corpus, const Restrictions& restrictions)
{
    const std::vector<CorpusEntry>& documents = corpus.documents();
    std::vector<bool> admitted(documents.size(), restrictions.contextWords.isEmpty());
    const auto requireAny = [&](const QString& complaint) {
        if (std::find(admitted.begin(), admitted.end(), true) == admitted.end())
            throw Error(complaint);
    };
    const auto keep = [&](const auto& fits) {
        for (std::size_t document = 0; document < documents.size(); ++document)
            admitted[document] = admitted[document] && fits(documents[document].path);
    };
    if (!restrictions.contextWords.isEmpty()) {
        Speller speller;
        for (const QString& word : restrictions.contextWords) {
            for (const QString& phrase : searchPhrasesOf(word, speller) + QStringList{word}) {
                for (const std::size_t document : corpus.documentsWith({phrase}))
                    admitted[document] = true;
            }
        }
        requireAny(Tr::tr("No document has any of the context words “%1”.").arg(restrictions.contextWords.join(", ")));
    }
    if (!restrictions.site.isEmpty()) {
        keep([&](const QString& path) { return isWithin(path, restrictions.site); });
        requireAny(Tr::tr("None of the documents to search is in the folder “%1”.").arg(restrictions.site));
    }
    if (!restrictions.fileTypes.isEmpty()) {
        keep([&](const QString& path) { return isOfType(path, restrictions.fileTypes); });
        requireAny(
            Tr::tr("None of the documents to search is of the type “%1”.").arg(restrictions.fileTypes.join(", ")));
    }
    return admitted;
}

} // namespace axiomat
