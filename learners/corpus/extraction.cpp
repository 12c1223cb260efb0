#include "learners/corpus/extraction.h"

#include "learners/corpus/formats/decoding.h"
#include "learners/corpus/formats/jsonlines.h"
#include "learners/corpus/formats/plaintext.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QHash>
#include <optional>

namespace axiomat {
namespace {

enum class Format { PlainText, JsonLines };

constexpr int maxMegabytes = 256;

std::optional<Format> formatOf(const QString& path)
{
    static const QHash<QString, Format> formats{{"txt", Format::PlainText},
                                                {"text", Format::PlainText},
                                                {"jsonl", Format::JsonLines},
                                                {"ndjson", Format::JsonLines}};
    const auto found = formats.constFind(QFileInfo(path).suffix().toLower());
    return found == formats.cend() ? std::nullopt : std::optional(*found);
}

ExtractedText readDocument(const QString& path)
{
    if (QFileInfo(path).size() > qint64{maxMegabytes} << 20)
        throw Error(Tr::tr("The document is larger than %1 MB.").arg(maxMegabytes));
    return readPlainText(viewOf(documentAsUtf8(readFile(path))));
}

} // namespace

bool hasDocumentName(const QString& path)
{
    return formatOf(path).has_value();
}

std::vector<Diagnostic> extractTexts(const QString& path, const std::function<void(ExtractedText)>& take,
                                     const Progress& progress)
{
    const Format format = formatOf(path).value_or(Format::PlainText);
    try {
        if (format == Format::JsonLines)
            return readJsonLines(path, take, progress);
        ExtractedText document = readDocument(path);
        if (document.text.empty())
            throw Error(Tr::tr("The file has no text."));
        take(std::move(document));
        return {};
    } catch (const Error& error) {
        if (!error.diagnostic().file.isEmpty())
            throw;
        throw Error(error.diagnostic().cause, path, error.diagnostic().line);
    }
}

} // namespace axiomat
