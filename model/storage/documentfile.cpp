#include "model/storage/documentfile.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/gzip.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/rdf/blanknodes.h"
#include "model/syntax/damage.h"
#include "model/syntax/patching.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QFileInfo>
#include <QUrl>

namespace axiomat {
namespace {

/// Runs `work`, and names the file in any error.
template <typename Work>
auto concerning(const QString& path, Work work)
try {
    return work();
} catch (const Error& error) {
    throw error.in(path);
}

QString absolute(const QString& path)
{
    return QFileInfo(path).absoluteFilePath();
}

DecodedText decode(const QByteArray& bytes)
{
    const QByteArray unpacked = isGzipped(bytes) ? gunzipped(bytes) : bytes;
    return decodeText(unpacked, declaredXmlCharset(unpacked));
}

Source sourceOf(const QByteArray& text, Syntax syntax, const QString& path)
{
    return {*infoOf(syntax).format, viewOf(text), QUrl::fromLocalFile(absolute(path)).toEncoded().toStdString()};
}

bool holds(const Source& source, const Graph& graph, const Progress& progress)
{
    const Parsed parsed = readSource(source, graph.terms(), progress, Tr::tr("Checking"));
    return differenceUpToBlanks(graph.terms(), comparableWith(graph, parsed).triples(), graph.triples()).empty();
}

} // namespace

ReadDocument readDocument(const QString& path, Terms& terms, const Progress& progress)
{
    return parseDocument(path, readFile(path), terms, progress);
}

ReadDocument parseDocument(const QString& path, const QByteArray& bytes, Terms& terms, const Progress& progress)
{
    return concerning(path, [&] {
        refuseOtherKindsOfFile(viewOf(bytes));
        const QByteArray text = decode(bytes).utf8;
        ReadDocument read{{.path = absolute(path), .bytes = bytes}};
        if (std::ranges::all_of(text, isSpace)) {
            // Only where nothing is a valid document; elsewhere it is a failed download or save.
            if (!path.endsWith(".ttl", Qt::CaseInsensitive) && !path.endsWith(".nt", Qt::CaseInsensitive))
                throw Error(Tr::tr("The file is empty."));
            read.file.syntax = syntaxToWrite(path);
            read.parsed.warnings.push_back({Tr::tr("The file is empty."), path});
            return read;
        }
        try {
            read.file.syntax = detectSyntax(viewOf(text));
            read.parsed = readSource(sourceOf(text, read.file.syntax, path), terms, progress, Tr::tr("Reading"));
        } catch (const Error& error) {
            throw explained(error, viewOf(text), read.file.syntax);
        }
        if (const std::optional<Diagnostic> doubt = doubtAboutEnd(viewOf(text), read.file.syntax))
            read.parsed.warnings.push_back(*doubt);
        for (Diagnostic& warning : read.parsed.warnings)
            warning.file = path;
        return read;
    });
}

std::optional<DocumentFile> patchedDocument(const DocumentFile& file, const Ontology& before, const Ontology& after,
                                            const QString& path, const Progress& progress)
{
    return concerning(path, [&]() -> std::optional<DocumentFile> {
        progress.report(Tr::tr("Writing"));
        const DecodedText original = decode(file.bytes);
        const QByteArray bytes =
            encodeText(patchedText(sourceOf(original.utf8, file.syntax, file.path), before, after, progress), original);
        if (!holds(sourceOf(decode(bytes).utf8, file.syntax, path), after.own(), progress))
            return std::nullopt;
        const bool isPacked = absolute(path) == file.path ? isGzipped(file.bytes) : hasGzipName(path);
        return DocumentFile{absolute(path), file.syntax, isPacked ? gzipped(bytes) : bytes};
    });
}

DocumentFile generatedDocument(const Ontology& ontology, Syntax syntax, const QString& path, const Progress& progress)
{
    return concerning(path, [&] {
        progress.report(Tr::tr("Writing"));
        Written written = infoOf(syntax).format->document(ontology, progress);
        const QByteArray text = QByteArray::fromStdString(std::exchange(written.text, {}));
        try {
            if (!holds(sourceOf(text, syntax, path), written.graph, progress))
                throw notTheSame(syntax, path);
        } catch (const Error& error) {
            if (error.diagnostic().line == 0)
                throw;
            throw Error(notTheSame(syntax, {}).text() + ' ' + error.diagnostic().cause);
        }
        return DocumentFile{absolute(path), syntax, hasGzipName(path) ? gzipped(text) : text, true};
    });
}

Error notTheSame(Syntax syntax, const QString& path)
{
    return Error(Tr::tr("Written as %1, the ontology would not read back the same, so nothing was written.")
                     .arg(infoOf(syntax).name),
                 path);
}

} // namespace axiomat
