#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/browsing/trees.h"
#include "model/editing/annotationedits.h"
#include "model/editing/axiomedits.h"
#include "model/editing/editsummary.h"
#include "model/editing/entityedits.h"
#include "model/editing/iriedits.h"
#include "model/editing/phrases.h"
#include "model/editing/retirement.h"
#include "model/owl/newclasses.h"
#include "model/owl/rendering.h"

#include <QFileInfo>

namespace axiomat::cli {
namespace {

using enum Construct;

/// What an edit is made from.
struct Request {
    const Invocation& given;
    const Ontology& ontology;
    Names names;
    IdRanges& ranges;

    TermId entity(const QString& key = "ENTITY") const
    {
        return given.has(key) ? entityNamed(names, given.value(key)) : noTerm;
    }
    TermId iri(const QString& key) const { return given.has(key) ? iriValue(ontology, given.value(key)) : noTerm; }
    Axiom axiom(const QString& key) const
    {
        return expressionOf(LineParser(names).parse(given.value(key), Sort::Axiom));
    }
};

void report(const OntologyPtr& before, const ChangeSet& change)
{
    const EditSummary summary = summaryOf(*before, change);
    const OntologyPtr after = before->applied(change);
    if (const TermId made = entityMadeBy(change))
        printLine(after->terms().string(made));
    for (const Axiom& axiom : summary.removed)
        printNote("- " + manchesterText(Names(*before), axiom));
    for (const Axiom& axiom : summary.added)
        printNote("+ " + manchesterText(Names(*after), axiom));
    if (summary.reopened > 0)
        printNote(Tr::tr("This takes back %n decision(s).", nullptr, summary.reopened));
    if (change.empty())
        printNote(Tr::tr("Nothing changes."));
}

Command editing(const QString& name, const QString& help, std::vector<Option> options,
                ChangeSet (*make)(const Request&))
{
    options.insert(options.begin(), ontologyArgument());
    options.push_back(
        {.names = "--dry-run", .help = Tr::tr("Only show what would change"), .kind = Option::Kind::Flag});
    const auto run = [make](const Invocation& invocation) {
        const OntologyFile file = openArgument(invocation);
        OntologyPtr before;
        ChangeSet change;
        const auto edit = [&](const OntologyPtr& ontology) {
            IdRanges ranges(file.path, invocation.value("--id-owner"));
            before = ontology;
            change = make({invocation, *ontology, Names(*ontology), ranges});
            checkCanBeSaved(file, change);
            if (!invocation.has("--dry-run"))
                ranges.remember();
            return ontology->applied(change);
        };
        if (invocation.has("--dry-run"))
            edit(file.ontology);
        else
            editAndSave(file, edit, invocation.progress);
        report(before, change);
        return exitDone;
    };
    return {name, help, std::move(options), run};
}

Option needed(const QString& name, const QString& help)
{
    return {.names = name, .help = help, .required = true};
}

int create(const Invocation& invocation)
{
    const QString path = invocation.value("FILE");
    if (QFileInfo::exists(path))
        throw Error(Tr::tr("The file exists."), path);
    createOntologyFile(*emptyOntology(invocation.value("IRI")), path, invocation.progress);
    return exitDone;
}

ChangeSet add(const Request& request)
{
    static const QMap<QString, Construct> kinds{{"", Class},
                                                {"class", Class},
                                                {"object-property", ObjectProperty},
                                                {"data-property", DataProperty},
                                                {"annotation-property", AnnotationProperty},
                                                {"individual", NamedIndividual}};
    const Invocation& given = request.given;
    if (!kinds.contains(given.value("--kind")))
        throw Error(Tr::tr("--kind takes one of: %1.").arg(kinds.keys().mid(1).join(", ")));
    const Construct kind = kinds[given.value("--kind")];
    const Construct parentKind = kind == NamedIndividual ? Class : kind;
    const auto checked = [&](TermId entity, Construct wanted) {
        if (shownKindOf(request.ontology, entity) != wanted)
            throw Error(Tr::tr("“%1” is another kind of entity.").arg(request.names.label(entity)));
        return entity;
    };
    std::vector<TermId> parents;
    if (given.has("--sibling-of"))
        parents = statedParents(request.ontology, checked(request.entity("--sibling-of"), kind));
    for (const QString& name : given.values("--parent"))
        parents.push_back(parentKind == Class ? findParentClass(request.names, name)
                                              : checked(entityNamed(request.names, name), parentKind));
    return addEntity(request.ontology, kind, given.value("LABEL"), parents, request.ranges);
}

ChangeSet move(const Request& request)
{
    const TermId cls = request.names.findClass(request.given.value("CLASS"));
    const std::vector<TermId> from = request.given.has("--from")
                                         ? std::vector{findParentClass(request.names, request.given.value("--from"))}
                                         : statedParents(request.ontology, cls);
    if (from.size() > 1)
        throw Error(Tr::tr("The class has several parents. Say with --from which one it leaves."));
    return moveClass(request.ontology, cls, from, findParentClass(request.names, request.given.value("PARENT")));
}

/// The subject and property of an annotation.
Triple placeOf(const Request& request)
{
    return {request.given.has("--on") ? request.entity("--on") : request.ontology.header(),
            annotationPropertyNamed(request.names, request.given.value("PROPERTY"))};
}

Triple statedAnnotation(const Request& request, const QString& text)
{
    const Terms& terms = request.ontology.terms();
    Triple stated = placeOf(request);
    std::vector<TermId> values = request.ontology.graph().objects(stated.subject, stated.predicate);
    std::erase_if(values, [&](TermId value) { return terms.string(value) != text; });
    if (request.given.has("--language") && (values.size() > 1 || !request.given.has("--replace"))) {
        std::erase_if(values, [&](TermId value) {
            return !terms.isLiteral(value) || toQString(terms.language(value)) != request.given.value("--language");
        });
    }
    if (values.size() != 1)
        throw Error(values.empty() ? Tr::tr("There is no such annotation with the value “%1”.").arg(text)
                                   : Tr::tr("“%1” is there in several languages. Give --language.").arg(text));
    stated.object = values.front();
    return stated;
}

ChangeSet annotate(const Request& request)
{
    const Invocation& given = request.given;
    Terms& terms = request.ontology.terms();
    const Triple old = given.has("--replace") ? statedAnnotation(request, given.value("--replace")) : placeOf(request);
    const QString language = given.has("--language") || !terms.isLiteral(old.object)
                                 ? given.value("--language")
                                 : toQString(terms.language(old.object));
    const Triple revised{old.subject, old.predicate,
                         given.has("--iri") ? request.iri("VALUE")
                                            : textValue(terms, given.value("VALUE"), language, old.object)};
    return old.object ? replaceAnnotation(request.ontology, old, revised) : addAnnotation(request.ontology, revised);
}

ChangeSet setHeader(const Request& request)
{
    const Ontology& ontology = request.ontology;
    const TermId iri = request.given.has("--iri") ? request.iri("--iri") : ontology.header();
    if (!ontology.terms().isIri(iri))
        throw Error(Tr::tr("The ontology has no IRI. Give one with --iri."));
    TermId version = ontology.own().object(ontology.header(), "owl:versionIRI"_term);
    if (request.given.has("--version-iri"))
        version = request.given.value("--version-iri").isEmpty() ? noTerm : request.iri("--version-iri");
    return setOntologyIri(ontology, iri, version);
}

std::vector<Command> entityCommands()
{
    const Option entity = needed("ENTITY", Tr::tr("A class, property or individual, by label, name or IRI"));
    const Option cls = needed("CLASS", Tr::tr("A class, by label, name or IRI"));
    const Option label = needed("LABEL", Tr::tr("What to call it"));
    return {
        editing(
            "add", Tr::tr("Add a class, property or individual, and print its IRI"),
            {label,
             {"--kind",
              Tr::tr("class (the default), object-property, data-property, annotation-property or individual"), "KIND"},
             {"--parent", Tr::tr("Its superclass, superproperty or type"), "ENTITY", Option::Kind::Repeated},
             {"--sibling-of", Tr::tr("Give it the parents of this entity"), "ENTITY"},
             {"--id-owner", Tr::tr("Whose range numbers it, if an ID-ranges file lies beside FILE"), "NAME"}},
            add),
        editing("rename", Tr::tr("Change the label of an entity"), {entity, label},
                [](const Request& it) { return relabel(it.names, it.entity(), it.given.value("LABEL")); }),
        editing("change-iri", Tr::tr("Change the IRI of an entity wherever it is used"),
                {entity, needed("IRI", Tr::tr("The new IRI"))},
                [](const Request& it) { return changeIri(it.ontology, it.entity(), it.iri("IRI")); }),
        editing("move", Tr::tr("Put a class under another parent"),
                {cls,
                 needed("PARENT", Tr::tr("The new parent, or owl:Thing")),
                 {"--from", Tr::tr("The parent that it leaves, if it has several"), "CLASS"}},
                move),
        editing("deprecate", Tr::tr("Make an entity obsolete, as OBO does"),
                {entity,
                 {"--replacement", Tr::tr("What takes its place"), "ENTITY"},
                 {"--reason", Tr::tr("Why, for a comment"), "TEXT"}},
                [](const Request& it) {
                    return deprecateEntity(it.ontology, it.entity(), it.entity("--replacement"),
                                           it.given.value("--reason"));
                }),
        editing("delete", Tr::tr("Remove an entity and all that mentions it"), {entity},
                [](const Request& it) { return deleteEntity(it.ontology, it.entity()); }),
        editing("disjoint-siblings", Tr::tr("Make a class and its primitive siblings disjoint"), {cls},
                [](const Request& it) {
                    return makeSiblingsDisjoint(it.ontology, it.names.findClass(it.given.value("CLASS")));
                }),
    };
}

std::vector<Command> statementCommands()
{
    const Option axiom = needed("AXIOM", Tr::tr("In Manchester syntax, such as “cat SubClassOf eats some fish”"));
    const Option property =
        needed("PROPERTY", Tr::tr("label, definition, synonym, comment, or any annotation property"));
    const Option value = needed("VALUE", Tr::tr("The text"));
    const Option subject{"--on", Tr::tr("The entity; without it, the ontology"), "ENTITY"};
    const Option language{"--language", Tr::tr("The language of the text, such as en"), "TAG"};
    const Option import = needed("IRI", Tr::tr("The IRI of the imported ontology"));
    return {
        editing("annotate", Tr::tr("Add or change an annotation"),
                {property,
                 value,
                 subject,
                 language,
                 {.names = "--iri", .help = Tr::tr("The value is an IRI"), .kind = Option::Kind::Flag},
                 {"--replace", Tr::tr("The value that it takes the place of"), "OLD"}},
                annotate),
        editing("remove-annotation", Tr::tr("Remove an annotation"), {property, value, subject, language},
                [](const Request& it) {
                    return removeAnnotation(it.ontology, statedAnnotation(it, it.given.value("VALUE")));
                }),
        editing("add-axiom", Tr::tr("Add an axiom"), {axiom},
                [](const Request& it) { return addAxiom(it.ontology, it.axiom("AXIOM")); }),
        editing("replace-axiom", Tr::tr("Change an axiom, keeping its annotations"),
                {axiom, needed("NEW", Tr::tr("What it becomes"))},
                [](const Request& it) { return replaceAxiom(it.ontology, it.axiom("AXIOM"), it.axiom("NEW")); }),
        editing("remove-axiom", Tr::tr("Remove an axiom"), {axiom},
                [](const Request& it) { return removeAxiom(it.ontology, it.axiom("AXIOM")); }),
        editing("ontology", Tr::tr("Set the IRI or version IRI of the ontology"),
                {{"--iri", Tr::tr("Its IRI"), "IRI"},
                 {"--version-iri", Tr::tr("Its version IRI; an empty one removes it"), "IRI"}},
                setHeader),
        editing("add-import", Tr::tr("Import another ontology"), {import},
                [](const Request& it) { return addImport(it.ontology, it.iri("IRI")); }),
        editing("remove-import", Tr::tr("Stop importing an ontology"), {import},
                [](const Request& it) { return removeImport(it.ontology, it.iri("IRI")); }),
    };
}

} // namespace

Command editCommand()
{
    std::vector<Command> commands{{"new",
                                   Tr::tr("Create an empty ontology"),
                                   {needed("FILE", Tr::tr("The new file; its extension gives the syntax")),
                                    needed("IRI", Tr::tr("The IRI of the ontology"))},
                                   create}};
    std::ranges::move(entityCommands(), std::back_inserter(commands));
    std::ranges::move(statementCommands(), std::back_inserter(commands));
    return {
        .name = "edit", .help = Tr::tr("Change entities, annotations and axioms"), .subcommands = std::move(commands)};
}

} // namespace axiomat::cli
