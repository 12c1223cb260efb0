#include "learners/corpus/formats/jsonlines.h"

#include "learners/corpus/formats/decoding.h"
#include "learners/corpus/formats/paragraphs.h"
#include "learners/corpus/formats/plaintext.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace axiomat {
namespace {

/// A file that starts with so many bad lines is something else.
constexpr std::size_t maxLeadingFaults = 1000;

ExtractedText documentIn(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(documentAsUtf8(line), &error);
    if (json.isNull())
        throw Error(Tr::tr("The line is not valid JSON: %1.").arg(error.errorString()));
    const QJsonValue text = json[u"text"];
    if (!text.isString())
        throw Error(Tr::tr("The line is not an object with a string named “text”."));
    ExtractedText document = readPlainText(viewOf(text.toString().toUtf8()));
    if (document.text.empty())
        throw Error(Tr::tr("The text is empty."));
    const std::string title = cleanLine(viewOf(json[u"title"].toString().toUtf8()));
    if (!title.empty()) {
        document.title = QString::fromStdString(title);
        if (document.text != title && !document.text.starts_with(title + '\n'))
            document.text.insert(0, title + '\n');
    }
    document.url = json[u"url"].toString();
    document.date = json[u"date"].toString();
    return document;
}

} // namespace

std::vector<Diagnostic> readJsonLines(const QString& path, const std::function<void(ExtractedText)>& take,
                                      const Progress& progress)
{
    QByteArray bytes = readFile(path);
    // Otherwise each line is decoded alone, so that one bad byte does not change how the others are read.
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        bytes = documentAsUtf8(bytes);
    std::vector<Diagnostic> skipped;
    bool hasDocument = false;
    qint64 number = 0;
    for (std::string_view rest = viewOf(bytes); !rest.empty();) {
        progress.checkStop();
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string_view::npos)
            continue;
        ExtractedText document;
        try {
            document = documentIn(QByteArray::fromRawData(line.data(), std::ssize(line)));
        } catch (const Error& error) {
            skipped.push_back({error.diagnostic().cause, path, number});
            if (!hasDocument && skipped.size() == maxLeadingFaults)
                throw Error(Tr::tr("The file is not JSON Lines with a “text” in each line."));
            continue;
        }
        hasDocument = true;
        document.line = number;
        take(std::move(document));
    }
    if (!hasDocument && skipped.empty())
        throw Error(Tr::tr("The file has no text."));
    return skipped;
}

} // namespace axiomat
