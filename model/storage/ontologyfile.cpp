#include "model/storage/ontologyfile.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/rdf/blanknodes.h"
#include "model/syntax/patching.h"
#include "model/syntax/xml/xmlscanner.h"

#include <QFileInfo>
#include <QUrl>

namespace axiomat {
namespace {

std::string baseOf(const QString& path)
{
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded().toStdString();
}

DecodedText decode(const QByteArray& bytes)
{
    return decodeText(bytes, declaredXmlCharset(bytes));
}

/// Runs `work`, and names the file in any error that does not name one.
template <typename Work>
auto concerning(const QString& path, Work work)
try {
    return work();
} catch (const Error& error) {
    const Diagnostic& found = error.diagnostic();
    throw Error(found.cause, found.file.isEmpty() ? path : found.file, found.line);
}

/// Whether the text, read as that file, gives exactly the ontology's own triples.
bool holds(const QByteArray& text, Syntax syntax, const QString& path, const Ontology& ontology,
           const Progress& progress)
{
    progress.report(Tr::tr("Checking"));
    const Source source{*infoOf(syntax).format, viewOf(text), baseOf(path)};
    const Graph read(ontology.own().sharedTerms(), readSource(source, ontology.terms(), progress).triples);
    return differenceUpToBlanks(ontology.terms(), read.triples(), ontology.own().triples()).empty();
}

/// The file's bytes with the edits made; none if, at `path`, they would mean something else.
std::optional<QByteArray> patchedBytes(const OntologyFile& file, const Ontology& edited, const QString& path,
                                       const Progress& progress)
{
    const DecodedText original = decode(file.bytes);
    const Source source{*infoOf(file.syntax).format, viewOf(original.utf8), baseOf(file.path)};
    QByteArray bytes = encodeText(patchedText(source, file.ontology->own(), edited.own(), progress), original);
    return holds(decode(bytes).utf8, file.syntax, path, edited, progress) ? std::optional(std::move(bytes))
                                                                          : std::nullopt;
}

Error notTheSame(Syntax syntax)
{
    return Error(Tr::tr("Written as %1, the ontology would not read back the same, so nothing was written.")
                     .arg(infoOf(syntax).name));
}

} // namespace

OntologyFile openOntology(const QString& path, const Progress& progress)
{
    return concerning(path, [&] {
        OntologyFile file{.path = QFileInfo(path).absoluteFilePath(), .bytes = readFile(path)};
        const DecodedText text = decode(file.bytes);
        file.syntax = detectSyntax(viewOf(text.utf8));
        const auto terms = std::make_shared<Terms>();
        Parsed parsed = readSource({*infoOf(file.syntax).format, viewOf(text.utf8), baseOf(path)}, *terms, progress);
        for (const Diagnostic& warning : parsed.warnings)
            file.warnings.push_back({warning.cause, path, warning.line});
        Graph graph(terms, std::move(parsed.triples));
        OntologyContext context{.prefixes = std::move(parsed.prefixes)};
        for (const Triple& import : graph.withPredicate("owl:imports"_term))
            context.missingImports << terms->string(import.object);
        file.ontology = std::make_shared<Ontology>(std::move(graph), std::move(context));
        return file;
    });
}

OntologyFile saveOntology(const OntologyFile& file, const OntologyPtr& edited, const Progress& progress)
{
    return concerning(file.path, [&] {
        OntologyFile saved = file;
        saved.ontology = edited;
        const bool exists = QFileInfo::exists(file.path);
        if (exists && edited->own().changesSince(file.ontology->own()).empty())
            return saved;
        std::optional<QByteArray> bytes = patchedBytes(file, *edited, file.path, progress);
        if (!bytes)
            throw notTheSame(file.syntax);
        if (exists && readFile(file.path) != file.bytes)
            throw Error(Tr::tr("Another program changed the file after it was opened, so it was not overwritten."));
        saved.bytes = std::move(*bytes);
        writeFileAtomically(saved.path, saved.bytes);
        return saved;
    });
}

OntologyFile saveOntologyAs(const OntologyFile& file, const OntologyPtr& edited, const QString& path,
                            const Progress& progress)
{
    if (QFileInfo(path) == QFileInfo(file.path) && QFileInfo::exists(path))
        return saveOntology(file, edited, progress);
    return concerning(path, [&] {
        OntologyFile saved{
            .path = QFileInfo(path).absoluteFilePath(), .syntax = syntaxToWrite(path), .ontology = edited};
        std::optional<QByteArray> bytes =
            saved.syntax == file.syntax ? patchedBytes(file, *edited, path, progress) : std::nullopt;
        if (!bytes) {
            progress.report(Tr::tr("Writing"));
            bytes = QByteArray::fromStdString(infoOf(saved.syntax).format->document(*edited, progress));
            if (!holds(*bytes, saved.syntax, path, *edited, progress))
                throw notTheSame(saved.syntax);
        }
        saved.bytes = std::move(*bytes);
        writeFileAtomically(path, saved.bytes);
        return saved;
    });
}

} // namespace axiomat
