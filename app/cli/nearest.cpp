#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/otherontologies.h"
#include "learners/core/runfile.h"
#include "learners/mapping/mapper.h"
#include "learners/mapping/mappinglearner.h"
#include "model/base/percent.h"
#include "model/base/tr.h"
#include "model/review/mapping.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace axiomat::cli {
namespace {

constexpr int maxCount = 1000;

NearestQuery queryOf(const Invocation& invocation)
{
    NearestQuery query{.side = invocation.has("--of-target") ? Side::Target : Side::Source,
                       .onlyLeaves = invocation.has("--leaves")};
    if (invocation.has("--count"))
        query.count = invocation.value("--count").toUInt();
    if (query.count < 1 || query.count > maxCount)
        throw Error(Tr::tr("--count must be a whole number from 1 to %1.").arg(maxCount));
    return query;
}

QJsonObject toJson(const QString& cls, const std::vector<Proposal>& proposals)
{
    QJsonArray nearest;
    for (const Proposal& each : proposals) {
        nearest << QJsonObject{{"id", each.id},
                               {"subject", each.subject},
                               {"subjectLabel", each.subjectLabel},
                               {"relation", each.relation},
                               {"object", each.object},
                               {"objectLabel", each.objectLabel},
                               {"confidence", each.confidence}};
    }
    return {{"class", cls}, {"nearest", nearest}};
}

QString textOf(const NearestQuery& query, const std::vector<Proposal>& proposals)
{
    QStringList lines{query.cls};
    for (const Proposal& each : proposals) {
        lines << QString("%1  %2%  %3  <%4>")
                     .arg(each.id, QString::number(shownPercent(each.confidence)).rightJustified(3),
                          mappingSentence(mappingIn(each)), query.side == Side::Source ? each.object : each.subject);
    }
    if (proposals.empty())
        lines << Tr::tr("Nothing is near it.");
    return lines.join("\n  ");
}

int run(const Invocation& invocation)
{
    NearestQuery query = queryOf(invocation);
    const std::vector<Parameter> parameters = nearestParameters();
    const Arguments arguments = argumentsOf(invocation, parameters);
    const auto others = std::make_shared<OtherOntologies>(parameters, arguments, invocation.progress);
    const OntologyFile file = openArgument(invocation);
    const Mapper mapper(
        file.ontology, arguments,
        withInputs(parameters, arguments,
                   {.progress = invocation.progress, .languages = QLocale().uiLanguages(), .others = others}));
    printDiagnostics(others->warnings());

    RunResult result{.learner = mappingLearnerId, .arguments = arguments};
    QSet<QString> listed;
    QJsonArray json;
    QStringList text;
    for (const QString& cls : invocation.values("CLASS")) {
        invocation.progress.checkStop();
        query.cls = cls;
        const std::vector<Proposal> proposals = mapper.nearest(query);
        json << toJson(cls, proposals);
        text << textOf(query, proposals);
        for (const Proposal& proposal : proposals) {
            if (!listed.contains(proposal.id))
                result.proposals.push_back(proposal);
            listed << proposal.id;
        }
    }
    if (invocation.has("--output")) {
        std::ranges::stable_sort(result.proposals, std::greater(), &Proposal::confidence);
        writeOutput(invocation, runFileText(result),
                    filesOf(file) + filesAmong(parameters, arguments) + others->importedFiles());
    }
    if (invocation.has("--json"))
        printJson(QJsonDocument(json));
    else
        printLine(text.join('\n'));
    return exitDone;
}

} // namespace

Command nearestCommand()
{
    using enum Option::Kind;
    return {"nearest", Tr::tr("List the classes of another ontology that are nearest to a class"),
            withParameters({ontologyArgument(),
                            {"CLASS", Tr::tr("One or more classes, by name or IRI"), {}, Repeated, true},
                            {"--of-target", Tr::tr("The classes are the target’s, and the answers FILE’s"), {}, Flag},
                            {"--leaves", Tr::tr("Answer only with classes that have no subclasses"), {}, Flag},
                            {"--count", Tr::tr("How many answers for each class. Default: 10."), "N"},
                            outputOption(Tr::tr("Also write a run file, from which `decide` accepts answers")),
                            jsonFlag()},
                           nearestParameters()),
            run};
}

} // namespace axiomat::cli
