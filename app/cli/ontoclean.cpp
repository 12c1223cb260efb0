#include "model/review/ontoclean.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/table.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

QString optionOf(MetaProperty property)
{
    return "--" + idOf(property);
}

OntologyPtr withTags(OntologyPtr ontology, const Invocation& invocation)
{
    for (const MetaProperty property : metaProperties) {
        if (!invocation.has(optionOf(property)))
            continue;
        const QString word = invocation.value(optionOf(property));
        const std::optional<MetaTag> tag = metaTagNamed(property, word);
        if (!tag && word.trimmed().toLower() != "none")
            throw Error(Tr::tr("%1 must be carries, lacks, anti or none.").arg(optionOf(property)));
        for (const QString& name : invocation.values("CLASS"))
            ontology = ontology->applied(setMetaTag(*ontology, Names(*ontology).findClass(name), property, tag));
    }
    return ontology;
}

/// The named classes, or else all that have or inherit a tag. Gives whether any tags conflict.
bool printTags(const Ontology& ontology, const Invocation& invocation)
{
    const Names names(ontology);
    std::vector<TermId> classes = invocation.has("CLASS") ? std::vector<TermId>() : ontology.classes();
    std::ranges::sort(classes, {}, [&](TermId cls) { return ontology.terms().text(cls); });
    for (const QString& name : invocation.values("CLASS"))
        classes.push_back(names.findClass(name));

    const QStringList header{"class", "label", "property", "tag", "remark"};
    std::vector<QStringList> rows;
    bool hasConflict = false;
    for (const TermId cls : classes) {
        invocation.progress.checkStop();
        for (const MetaProperty property : metaProperties) {
            const MetaStanding standing = assertedStanding(ontology, cls, property);
            hasConflict = hasConflict || standing.isConflict();
            if (const std::optional<MetaTag> tag = standing.tag(); tag || standing.isConflict())
                rows.push_back({ontology.terms().string(cls), names.label(cls), idOf(property),
                                tag ? idOf(*tag) : "conflict", standing.remark(names, cls, property)});
        }
    }
    if (!invocation.has("--json")) {
        printLine(QString::fromUtf8(tableText(header, rows).chopped(1)));
        return hasConflict;
    }
    QJsonArray list;
    for (const QStringList& row : rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < header.size(); ++column)
            object[header[column]] = row[column];
        list << object;
    }
    printJson(QJsonDocument(list));
    return hasConflict;
}

int run(const Invocation& invocation)
{
    const bool sets = invocation.has("--unity") || invocation.has("--identity");
    if (sets && !invocation.has("CLASS"))
        throw Error(Tr::tr("Name the classes to tag."));
    const OntologyFile file = openArgument(invocation);
    OntologyPtr tagged = file.ontology;
    if (sets)
        editAndSave(
            file, [&](const OntologyPtr& ontology) { return tagged = withTags(ontology, invocation); },
            invocation.progress);
    return printTags(*tagged, invocation) && !sets ? exitFinding : exitDone;
}

Option tagOption(MetaProperty property)
{
    QStringList lines;
    for (const MetaTag tag : metaTags)
        lines << QString("%1 (%2): %3").arg(idOf(tag), symbolOf(property, tag), explanationOf(property, tag));
    lines << Tr::tr("none removes the tag.");
    return {optionOf(property), lines.join('\n'), "TAG"};
}

} // namespace

Command ontoCleanCommand()
{
    return {"ontoclean",
            Tr::tr("List or set the OntoClean unity and identity tags of classes"),
            {ontologyArgument(),
             {.names = "CLASS", .help = Tr::tr("The classes, by name or IRI"), .kind = Option::Kind::Repeated},
             tagOption(MetaProperty::Unity),
             tagOption(MetaProperty::Identity),
             jsonFlag()},
            run};
}

} // namespace axiomat::cli
