#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/commonparameters.h"
#include "learners/mapping/paper/exemplarmodel.h"
#include "learners/mapping/paper/paper.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

constexpr std::size_t sharesShown = 10;

std::vector<Parameter> parameters()
{
    std::vector<Parameter> all = exemplarParameters();
    const std::vector<Parameter> common = commonParameters(0);
    all.push_back(*std::ranges::find(common, QString("seed"), &Parameter::id));
    return all;
}

QJsonObject reportOn(const ExemplarModel& model, Side side, TermId cls)
{
    const ClassExemplars& found = model.collection().of(side, cls);
    QJsonArray exemplars;
    for (const Exemplar& exemplar : found.exemplars) {
        exemplars << QJsonObject{{"document", exemplar.document()},    {"title", exemplar.passage.title},
                                 {"url", exemplar.passage.url},        {"date", exemplar.passage.date},
                                 {"sentence", exemplar.passage.text},  {"excluded", model.isExcluded(exemplar)},
                                 {"otherSense", exemplar.isOtherSense}};
    }
    const Ontology& across = model.collection().ontology(side == Side::Source ? Side::Target : Side::Source);
    QJsonArray distribution;
    for (const auto& [other, share] : model.distribution(side, cls)) {
        const EntityPair pair = side == Side::Source ? EntityPair{cls, other} : EntityPair{other, cls};
        distribution << QJsonObject{{"class", across.terms().string(other)},
                                    {"label", Names(across).label(other)},
                                    {"probability", share},
                                    {"summed", !model.isCategory(pair.source)},
                                    {"tellingWords", QJsonArray::fromStringList(model.tellingWords(pair))}};
    }
    return {{"query", found.query}, {"exemplars", exemplars}, {"distribution", distribution}};
}

void printReport(const QJsonObject& report)
{
    printLine(Tr::tr("Query: %1").arg(report["query"].toString()));
    const QJsonArray exemplars = report["exemplars"].toArray();
    printLine(Tr::tr("Exemplars: %1").arg(exemplars.size()));
    for (const QJsonValue exemplar : exemplars) {
        const QString state = exemplar["excluded"].toBool()     ? Tr::tr(" (excluded)")
                              : exemplar["otherSense"].toBool() ? Tr::tr(" (another sense)")
                                                                : QString();
        printLine("  " + exemplar["title"].toString() + state + "  " + exemplar["document"].toString());
    }
    const QJsonArray distribution = report["distribution"].toArray();
    if (!distribution.isEmpty())
        printLine(Tr::tr("Distribution, with the telling words:"));
    for (qsizetype rank = 0; rank < std::min<qsizetype>(distribution.size(), sharesShown); ++rank) {
        const QJsonValue share = distribution[rank];
        const QString label = share["label"].toString();
        printLine(QString("  %1%  ").arg(shownPercent(share["probability"].toDouble()), 3) +
                  (share["summed"].toBool() ? Tr::tr("%1 (summed)").arg(label) : label) + "  " +
                  share["tellingWords"].toVariant().toStringList().join(", "));
    }
}

int run(const Invocation& invocation)
{
    const Arguments arguments = argumentsOf(invocation, parameters());
    const OntologyFile source = openArgument(invocation);
    const OntologyFile target = openOntology(invocation.value("OTHER"), invocation.progress);
    printDiagnostics(target.warnings);
    const Side side = invocation.has("--own") ? Side::Source : Side::Target;
    const TermId cls = Names(*(side == Side::Source ? source : target).ontology).findClass(invocation.value("CLASS"));
    const ExemplarSettings settings(arguments);
    const CorpusPtr corpus = corpusOf(arguments, invocation.progress);
    const ExemplarModel model(collectExemplars(source.ontology, target.ontology, corpus, settings, invocation.progress),
                              settings, invocation.progress);
    if (corpus)
        printDiagnostics(summaryOfSkipped(*corpus));
    printDiagnostics(model.collection().skipped);
    if (const QJsonObject report = reportOn(model, side, cls); invocation.has("--json"))
        printJson(QJsonDocument(report));
    else
        printReport(report);
    return exitDone;
}

} // namespace

Command exemplarsCommand()
{
    return {"exemplars", Tr::tr("Show a class's query and exemplars, and the classes whose texts they resemble"),
            withParameters({ontologyArgument(),
                            {"OTHER", Tr::tr("The other ontology"), {}, Option::Kind::Value, true},
                            {"CLASS", Tr::tr("A class of the other ontology"), {}, Option::Kind::Value, true},
                            {"--own", Tr::tr("CLASS is a class of FILE"), {}, Option::Kind::Flag},
                            jsonFlag()},
                           parameters()),
            run};
}

} // namespace axiomat::cli
