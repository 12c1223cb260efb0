#include "learners/corpus/extraction.h"

#include "learners/corpus/formats/decoding.h"
#include "learners/corpus/formats/html.h"
#include "learners/corpus/formats/jsonlines.h"
#include "learners/corpus/formats/markdown.h"
#include "learners/corpus/formats/pdf.h"
#include "learners/corpus/formats/plaintext.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <array>
#include <optional>

namespace axiomat {
namespace {

enum class Format { PlainText, Markdown, Html, Pdf, JsonLines };

constexpr std::array<std::pair<const char*, Format>, 10> formatsBySuffix{{{"txt", Format::PlainText},
                                                                          {"text", Format::PlainText},
                                                                          {"md", Format::Markdown},
                                                                          {"markdown", Format::Markdown},
                                                                          {"html", Format::Html},
                                                                          {"htm", Format::Html},
                                                                          {"xhtml", Format::Html},
                                                                          {"pdf", Format::Pdf},
                                                                          {"jsonl", Format::JsonLines},
                                                                          {"ndjson", Format::JsonLines}}};

std::optional<Format> formatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto& [known, format] : formatsBySuffix) {
        if (suffix == QLatin1StringView(known))
            return format;
    }
    return std::nullopt;
}

ExtractedText readDocument(const QString& path, Format format, const Progress& progress)
{
    // Markup is parsed into a tree of many times its size.
    const int maxMegabytes = format == Format::Markdown || format == Format::Html ? 32 : 256;
    if (QFileInfo(path).size() > qint64{maxMegabytes} << 20)
        throw Error(Tr::tr("The document is larger than %1 MB.").arg(maxMegabytes));
    const QByteArray bytes = readFile(path);
    if (bytes.isEmpty())
        throw Error(Tr::tr("The file is empty."));
    switch (format) {
    case Format::Pdf: return readPdf(bytes, progress);
    case Format::Html: return readHtml(viewOf(documentAsUtf8(bytes, declaredCharset(bytes))));
    case Format::Markdown: return readMarkdown(viewOf(documentAsUtf8(bytes)));
    default: return readPlainText(viewOf(documentAsUtf8(bytes)));
    }
}

} // namespace

QStringList documentPatterns()
{
    QStringList patterns;
    for (const auto& entry : formatsBySuffix)
        patterns.append(QString("*.") + entry.first);
    return patterns;
}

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
        ExtractedText document = readDocument(path, format, progress);
        if (document.text.empty())
            throw Error(Tr::tr("The file has no text."));
        take(std::move(document));
        return {};
    } catch (const Error& error) {
        if (!error.diagnostic().file.isEmpty())
            throw;
        throw error.in(path);
    }
}

} // namespace axiomat
