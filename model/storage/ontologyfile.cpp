#include "model/storage/ontologyfile.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/mapping/forms.h"
#include "model/storage/imports.h"

#include <QDir>
#include <QFileInfo>

namespace axiomat {
namespace {

Graph graphOf(const std::shared_ptr<Terms>& terms, Parsed& parsed)
{
    return {terms, allTriples(parsed)};
}

QString companionPathOf(const QString& path)
{
    const QFileInfo unpacked(hasGzipName(path) ? path.chopped(3) : path);
    return unpacked.dir().filePath(unpacked.completeBaseName() + ".axiomat.owl");
}

bool isDeclaration(const Triple& triple)
{
    return triple.predicate == "rdf:type"_term && forms::find(forms::declarations, &forms::Form::term, triple.object);
}

/// The declarations in `whole` of the entities that `part` mentions, and that it does not declare itself.
std::vector<Triple> lackingDeclarations(const Graph& part, const Graph& whole)
{
    std::vector<TermId> mentioned;
    part.forEach([&](const Triple& triple) {
        mentioned.insert(mentioned.end(), {triple.subject, triple.predicate, triple.object});
    });
    sortUnique(mentioned);
    std::vector<Triple> lacking;
    for (const TermId term : mentioned) {
        std::ranges::copy_if(whole.about(term), std::back_inserter(lacking),
                             [&](const Triple& triple) { return isDeclaration(triple) && !part.contains(triple); });
    }
    sortUnique(lacking);
    return lacking;
}

/// Reads the companion of a file, and adds all but its header to that file's triples.
void openCompanion(OntologyFile& file, const std::shared_ptr<Terms>& terms, Parsed& main, const Progress& progress)
{
    auto companion = std::make_shared<OntologyFile>();
    companion->path = companionPathOf(file.path);
    Parsed parsed;
    if (QFileInfo::exists(companion->path)) {
        ReadDocument read = readDocument(companion->path, *terms, progress);
        static_cast<DocumentFile&>(*companion) = std::move(read.file);
        parsed = std::move(read.parsed);
    } else {
        // With the import, Protégé shows the decisions on the classes that they are about.
        const TermId header = terms->newBlank();
        parsed.triples.push_back({header, "rdf:type"_term, "owl:Ontology"_term});
        const auto ontology = std::ranges::find(main.triples, "owl:Ontology"_term, &Triple::object);
        if (ontology != main.triples.end() && terms->isIri(ontology->subject))
            parsed.triples.push_back({header, "owl:imports"_term, ontology->subject});
    }
    companion->ontology = std::make_shared<Ontology>(graphOf(terms, parsed));
    const Graph& own = companion->ontology->own();
    for (const auto* triples : {&main.triples, &main.implied}) {
        std::ranges::copy_if(*triples, std::back_inserter(file.repeatedDeclarations),
                             [&](const Triple& triple) { return isDeclaration(triple) && own.contains(triple); });
    }
    sortUnique(file.repeatedDeclarations);
    std::ranges::copy(without(own.triples(), own.about(companion->ontology->header())),
                      std::back_inserter(main.triples));
    std::ranges::move(parsed.warnings, std::back_inserter(main.warnings));
    file.companion = std::move(companion);
}

/// The declarations that were guessed from use, and that an import contradicts. Manchester syntax can leave open
/// whether a property has data or objects as values.
std::vector<Triple> wrongGuesses(const std::vector<Triple>& guesses, const std::vector<Import>& imports)
{
    std::vector<Triple> wrong;
    for (const Triple& guess : guesses) {
        const Triple asData{guess.subject, guess.predicate, "owl:DatatypeProperty"_term};
        if (guess.object == "owl:ObjectProperty"_term && std::ranges::any_of(imports, [&](const Import& import) {
                return std::ranges::binary_search(import.triples, asData);
            }))
            wrong.push_back(guess);
    }
    return wrong;
}

bool differsOnDisk(const DocumentFile& file)
{
    return QFileInfo::exists(file.path) && !fileHolds(file.path, file.bytes);
}

DocumentFile updatedDocument(const OntologyFile& file, const Ontology& edited, const Progress& progress)
{
    if (file.isGenerated || file.bytes.isEmpty())
        return generatedDocument(edited, file.syntax, file.path, progress);
    std::optional<DocumentFile> patched = patchedDocument(file, *file.ontology, edited, file.path, progress);
    if (!patched)
        throw notTheSame(file.syntax, file.path);
    return std::move(*patched);
}

/// Whether the file is just what our writer makes of it, so that writing it anew loses nobody's comments.
bool isAsGenerated(const OntologyFile& file, const Progress& progress)
{
    return file.syntax == Syntax::RdfXml &&
           generatedDocument(*file.ontology, file.syntax, file.path, progress).bytes == file.bytes;
}

OntologyFile saveIntoCompanion(const OntologyFile& file, const OntologyPtr& edited, const Progress& progress)
{
    OntologyFile companion = *file.companion;
    companion.isGenerated = companion.isGenerated || isAsGenerated(companion, progress);
    const ChangeSet change = edited->own().changesSince(file.ontology->own());
    const Graph& before = companion.ontology->own();
    const Graph edits = before.applied(before.effectOf({}, file.repeatedDeclarations));
    const ChangeSet held = edits.effectOf(change.added, change.removed);
    if (held.removed != change.removed) {
        throw Error(
            Tr::tr("%1 files are only read, so nothing can be removed from this one. Save it in another syntax.")
                .arg(infoOf(file.syntax).name),
            file.path);
    }
    OntologyFile saved = file;
    saved.ontology = edited;
    if (held.empty() && companion.bytes.isEmpty())
        return saved;
    saved.repeatedDeclarations = lackingDeclarations(edits.applied(held), edited->own());
    const ChangeSet written = before.effectOf(united(held.added, saved.repeatedDeclarations),
                                              united(held.removed, file.repeatedDeclarations));
    saved.companion =
        std::make_shared<OntologyFile>(saveOntology(companion, companion.ontology->applied(written), progress));
    return saved;
}

} // namespace

OntologyFile openOntology(const QString& path, const Progress& progress)
{
    const auto terms = std::make_shared<Terms>();
    auto [document, parsed] = readDocument(path, *terms, progress);
    OntologyFile file{std::move(document)};
    if (!infoOf(file.syntax).writable)
        openCompanion(file, terms, parsed, progress);
    file.warnings = std::move(parsed.warnings);

    const std::vector<Triple> guesses = file.syntax == Syntax::Manchester ? parsed.implied : std::vector<Triple>();
    Graph own = graphOf(terms, parsed);
    OntologyContext context{.prefixes = std::move(parsed.prefixes)};
    readImports(file.path, own, context, file.warnings, progress);
    own = own.applied(own.effectOf({}, wrongGuesses(guesses, context.imports)));
    file.ontology = std::make_shared<Ontology>(std::move(own), std::move(context));
    return file;
}

bool hasChangedOnDisk(const OntologyFile& file)
{
    return differsOnDisk(file) || (file.companion && differsOnDisk(*file.companion));
}

OntologyFile saveOntology(const OntologyFile& file, const OntologyPtr& edited, const Progress& progress)
{
    if (file.companion)
        return saveIntoCompanion(file, edited, progress);
    OntologyFile saved = file;
    saved.ontology = edited;
    if (QFileInfo::exists(file.path) && edited->own().changesSince(file.ontology->own()).empty())
        return saved;
    static_cast<DocumentFile&>(saved) = updatedDocument(file, *edited, progress);
    const SaveLock lock(file.path, progress);
    if (differsOnDisk(file))
        throw Error(Tr::tr("Another program changed the file after it was opened, so it was not overwritten."),
                    file.path);
    writeFileAtomically(saved.path, saved.bytes);
    return saved;
}

OntologyFile saveOntologyAs(const OntologyFile& file, const OntologyPtr& edited, const QString& path,
                            const Progress& progress)
{
    const auto isTarget = [&](const QString& other) {
        return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(other);
    };
    if (isTarget(file.path) || isTarget(file.written().path))
        return saveOntology(file, edited, progress);
    if (std::ranges::any_of(edited->context().imports, isTarget, &Import::path))
        throw Error(Tr::tr("The ontology imports this file, so it was not overwritten."), path);
    const Syntax syntax = syntaxToWrite(path);
    std::optional<DocumentFile> document;
    // In the same syntax the comments and layout come along, unless the new place changes what relative IRIs mean.
    if (syntax == file.syntax && !file.isGenerated)
        document = patchedDocument(file, *file.ontology, *edited, path, progress);
    OntologyFile saved{document ? std::move(*document) : generatedDocument(*edited, syntax, path, progress), edited};
    writeFileAtomically(path, saved.bytes);
    return saved;
}

void createOntologyFile(const Ontology& ontology, const QString& path, const Progress& progress)
{
    writeFileAtomically(path, generatedDocument(ontology, syntaxToWrite(path), path, progress).bytes);
}

void editAndSave(OntologyFile file, const std::function<OntologyPtr(const OntologyPtr&)>& edit,
                 const Progress& progress)
{
    // A round fails only because another writer got through, so this many writers may race.
    for (int roundsLeft = 1000;; --roundsLeft) {
        try {
            saveOntology(file, edit(file.ontology), progress);
            return;
        } catch (const Error&) {
            if (roundsLeft == 0 || !hasChangedOnDisk(file))
                throw;
        }
        file = openOntology(file.path, progress);
    }
}

} // namespace axiomat
