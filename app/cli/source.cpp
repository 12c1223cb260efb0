#include "learners/sources/source.h"
#include "app/cli/commands.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/commonparameters.h"
#include "learners/core/sourceinput.h"
#include "learners/sources/bulkload.h"
#include "learners/taxonomy/termlist.h"
#include "model/base/files.h"
#include "model/base/tr.h"

#include <QJsonArray>

namespace axiomat::cli {
namespace {

Option nameArgument()
{
    return {.names = "NAME", .help = Tr::tr("The name of the source"), .required = true};
}

Command addCommand()
{
    Command command{"add", Tr::tr("Add a source, or replace the one of that name")};
    for (const SourceKind& kind : sourceKinds()) {
        command.subcommands.push_back({kind.id, kind.summary, withParameters({nameArgument()}, kind.parameters),
                                       [kind](const Invocation& invocation) {
                                           saveSource(sourceSettings(invocation.value("NAME"), kind.id,
                                                                     argumentsOf(invocation, kind.parameters)));
                                           return exitDone;
                                       }});
    }
    return command;
}

int list(const Invocation& invocation)
{
    QJsonArray json;
    for (const SourceSettings& source : savedSources()) {
        json.append(QJsonObject{
            {"name", source.name}, {"kind", source.kind}, {"settings", QJsonObject::fromVariantMap(source.values)}});
        if (!invocation.has("--json"))
            printLine(QStringList{source.name, source.kind, source.endpoint()}.join('\t'));
    }
    if (invocation.has("--json"))
        printJson(QJsonDocument(json));
    return exitDone;
}

/// A command about the source that NAME names. What `act` gives is printed.
Command about(const QString& name, const QString& help, std::vector<Option> options,
              const std::function<QString(const SourceSettings&, const Invocation&)>& act)
{
    options.insert(options.begin(), nameArgument());
    return {name, help, options, [act](const Invocation& invocation) {
                if (const QString report = act(savedSource(invocation.value("NAME")), invocation); !report.isEmpty())
                    printLine(report);
                return exitDone;
            }};
}

int fetchPages(const Invocation& invocation)
{
    if (!invocation.has("FILE") && !invocation.has("--terms"))
        throw Error(Tr::tr("Give an ontology or --terms."));
    const OntologyFile file = openArgumentIfAny(invocation);
    const auto terms = [&](const Arguments&) {
        return (invocation.has("--terms") ? readTermList(invocation.value("--terms")) : QStringList()) +
               labelsFromTheTop(Names(*file.ontology));
    };
    const SourcedArguments sourced = drawOnSource({corpusParameter()}, argumentsOf(invocation, sourceParameters()),
                                                  terms, consentOf(invocation), invocation.progress);
    writeOutput(invocation, readFile(sourced.source["pages"].toString()), filesOf(file) << invocation.value("--terms"));
    printDiagnostics(sourced.diagnostics);
    return exitDone;
}

Command fetchCommand()
{
    std::vector<Parameter> parameters = sourceParameters();
    parameters.front().required = true;
    return {"fetch", Tr::tr("Write the pages on some names as JSON Lines, to use as a corpus"),
            withConsent({{.names = "FILE", .help = Tr::tr("An ontology, whose classes are looked up")},
                         {"--terms", Tr::tr("A file with one term a line"), "LIST"},
                         outputOption(Tr::tr("The file to write, instead of printing it"))},
                        parameters),
            fetchPages};
}

} // namespace

Command sourceCommand()
{
    const auto test = [](const SourceSettings& source, const Invocation& invocation) {
        return testSource(source, consentWithPassword, invocation.progress);
    };
    const auto load = [](const SourceSettings& source, const Invocation& invocation) {
        return loadCorpus(source, argumentsOf(invocation, loadParameters()), consentOf(invocation),
                          invocation.progress);
    };
    const auto forget = [](const SourceSettings& source, const Invocation&) {
        ReplyCache::forget(source);
        return QString();
    };
    const auto remove = [](const SourceSettings& source, const Invocation&) {
        ReplyCache::forget(source);
        removeSource(source.name);
        return QString();
    };
    return {.name = "source",
            .help = Tr::tr("Set up wikis, search engines and indexes as remote sources of evidence"),
            .subcommands = {addCommand(),
                            {"list", Tr::tr("List the sources"), {jsonFlag()}, list},
                            about("test", Tr::tr("Look up the word “water”, to see whether a source works"), {}, test),
                            fetchCommand(),
                            about("load", Tr::tr("Load documents into the index of an OpenSearch source"),
                                  withParameters({sendFlag()}, loadParameters()), load),
                            about("forget", Tr::tr("Delete the saved replies of a source"), {}, forget),
                            about("remove", Tr::tr("Delete a source and its saved replies"), {}, remove)}};
}

} // namespace axiomat::cli
