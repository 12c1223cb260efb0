#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/reasoning.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/browsing/trees.h"
#include "model/browsing/usages.h"
#include "model/syntax/functional.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>
#include <limits>
#include <unordered_set>

namespace axiomat::cli {
namespace {

Option languageOption()
{
    return {"--language", Tr::tr("The language of names and of their order, such as de"), "TAG"};
}

/// JSON is the same on every machine.
QStringList languagesOf(const Invocation& invocation)
{
    return invocation.values("--language") + (invocation.has("--json") ? QStringList() : QLocale().uiLanguages());
}

Tree treeNamed(const QString& name)
{
    const QStringList names{"classes", "object-properties", "data-properties", "annotation-properties", "individuals"};
    if (!names.contains(name))
        throw Error(Tr::tr("--of takes one of: %1.").arg(names.join(", ")));
    return allTrees[names.indexOf(name)];
}

struct Row {
    TermId entity;
    TermId parent = noTerm;
    int depth = 0;
    bool isRepeat = false; ///< its children stand under an earlier row
};

/// Depth first. Each entity is opened once, so that the rows stay as few as the links.
std::vector<Row> rowsOf(const EntityOutline& outline, std::span<const TermId> first, int levels)
{
    std::vector<Row> rows;
    std::vector<Row> waiting;
    const auto await = [&](std::span<const TermId> entities, TermId parent, int depth) {
        for (std::size_t left = entities.size(); left > 0; --left)
            waiting.push_back({entities[left - 1], parent, depth});
    };
    std::unordered_set<TermId> opened;
    for (await(first, noTerm, 0); !waiting.empty();) {
        Row& row = rows.emplace_back(waiting.back());
        waiting.pop_back();
        const std::span<const TermId> children = outline.childrenOf(row.entity);
        if (children.empty() || row.depth == levels)
            continue;
        row.isRepeat = !opened.insert(row.entity).second;
        if (!row.isRepeat)
            await(children, row.entity, row.depth + 1);
    }
    return rows;
}

void printRows(const Invocation& invocation, const Names& names, const TreeOptions& options,
               const std::vector<Row>& rows)
{
    const Terms& terms = names.ontology().terms();
    QJsonArray json;
    for (const Row& row : rows) {
        if (invocation.has("--json"))
            json.append(QJsonObject{{"iri", terms.string(row.entity)},
                                    {"label", names.label(row.entity)},
                                    {"parent", row.parent == noTerm ? QJsonValue() : terms.string(row.parent)},
                                    {"depth", row.depth}});
        else
            printLine(QString(2 * qsizetype{row.depth}, ' ') + captionOf(names, options, row.entity) +
                      (row.isRepeat ? ' ' + Tr::tr("(see above)") : QString()));
    }
    if (invocation.has("--json"))
        printJson(QJsonDocument(json));
}

int printTree(const Invocation& invocation)
{
    TreeOptions options{.tree = invocation.has("--of") ? treeNamed(invocation.value("--of")) : Tree::Classes,
                        .languages = languagesOf(invocation),
                        .withDeprecated = invocation.has("--deprecated")};
    const int levels = wholeNumberOf(invocation, "--levels", 0, std::numeric_limits<int>::max());
    const OntologyFile file = openArgument(invocation);
    const Names names(*file.ontology, options.languages);
    const TermId root = invocation.has("--root") ? entityNamed(names, invocation.value("--root")) : noTerm;
    if (root != noTerm && !invocation.has("--of"))
        options.tree = treeOf(*file.ontology, root);
    if (invocation.has("--inferred")) {
        if (options.tree != Tree::Classes)
            throw Error(Tr::tr("--inferred is for classes only."));
        options.inferred = inferredHierarchyOf(*Reasoner::of(file.ontology, invocation.progress), invocation.progress);
    }
    std::vector<Row> rows;
    for (const EntityOutline& outline : outlinesOf(*file.ontology, options, invocation.progress)) {
        if (root == noTerm || !outline.pathTo(root).empty())
            std::ranges::copy(rowsOf(outline, root == noTerm ? outline.firstRows() : std::span(&root, 1), levels),
                              std::back_inserter(rows));
    }
    if (root != noTerm && rows.empty())
        throw Error(Tr::tr("“%1” is not in this hierarchy.").arg(invocation.value("--root")));
    printRows(invocation, names, options, rows);
    return exitDone;
}

QJsonArray axiomsJson(const Names& names, TermId entity, const std::vector<UsageGroup>& groups, bool own)
{
    QJsonArray json;
    for (const UsageGroup& group : groups) {
        if (group.isOwn != own)
            continue;
        for (const Axiom& axiom : group.axioms)
            json.append(QJsonObject{{"type", toQString(nameOf(group.construct))},
                                    {"text", usageText(names, axiom, entity)},
                                    {"axiom", functionalText(names.ontology().terms(), axiom)}});
    }
    return json;
}

int showEntity(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    const Ontology& ontology = *file.ontology;
    const QStringList languages = languagesOf(invocation);
    const Names names(ontology, languages);
    const TermId entity = entityNamed(names, invocation.value("ENTITY"));
    const QString kind = toQString(nameOf(shownKindOf(ontology, entity)));
    const std::vector<UsageGroup> groups = usagesOf(names, Collation(languages), entity, invocation.progress);
    if (invocation.has("--json")) {
        printJson(QJsonDocument(QJsonObject{{"iri", ontology.terms().string(entity)},
                                            {"label", names.label(entity)},
                                            {"kind", kind},
                                            {"deprecated", ontology.isDeprecated(entity)},
                                            {"description", axiomsJson(names, entity, groups, true)},
                                            {"usages", axiomsJson(names, entity, groups, false)}}));
        return exitDone;
    }
    printLine(QString("%1 (%2)\n%3").arg(names.label(entity), kind, ontology.terms().string(entity)));
    for (const UsageGroup& group : groups) {
        printLine(QString("\n%1 (%2)").arg(group.title(), QLocale().toString(qulonglong{group.axioms.size()})));
        for (const Axiom& axiom : group.axioms)
            printLine("  " + usageText(names, axiom, entity));
    }
    return exitDone;
}

} // namespace

Command treeCommand()
{
    using enum Option::Kind;
    return {"tree",
            Tr::tr("Print the tree of classes, properties or individuals"),
            {ontologyArgument(),
             {"--of",
              Tr::tr("classes (default), object-properties, data-properties, annotation-properties or "
                     "individuals"),
              "KIND"},
             {"--root", Tr::tr("Print only the branch of this entity"), "ENTITY"},
             {"--levels", Tr::tr("Open only so many levels"), "N"},
             {"--inferred", Tr::tr("The classes as the built-in reasoner orders them"), {}, Flag},
             {"--deprecated", Tr::tr("Include deprecated entities"), {}, Flag},
             languageOption(),
             jsonFlag()},
            printTree};
}

Command showCommand()
{
    return {"show",
            Tr::tr("Print what describes an entity, and every other axiom that mentions it"),
            {ontologyArgument(),
             {.names = "ENTITY", .help = Tr::tr("A label, local name, prefixed name or IRI"), .required = true},
             languageOption(),
             jsonFlag()},
            showEntity};
}

} // namespace axiomat::cli
