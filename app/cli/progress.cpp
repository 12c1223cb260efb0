#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "learners/core/reconsideration.h"
#include "learners/core/reviewfigures.h"
#include "learners/core/runfile.h"
#include "model/base/alignedtext.h"
#include "model/base/percent.h"
#include "model/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

/// As in the queue, a later run replaces the proposals that it repeats.
std::vector<Proposal> proposalsOf(const QStringList& runFiles)
{
    std::map<QString, Proposal> byId;
    for (const QString& path : runFiles) {
        for (const Proposal& proposal : readRunFile(path).proposals)
            byId[proposal.id] = proposal;
    }
    std::vector<Proposal> proposals;
    proposals.reserve(byId.size());
    for (auto& [id, proposal] : byId)
        proposals.push_back(std::move(proposal));
    return proposals;
}

QJsonObject toJson(const Tally& tally)
{
    const std::optional<double> acceptance = tally.acceptance();
    return {{"accepted", tally[Standing::Accepted]},
            {"rejected", tally[Standing::Rejected]},
            {"unsure", tally[Standing::Unsure]},
            {"open", tally[Standing::Open]},
            {"acceptance", acceptance ? QJsonValue(*acceptance) : QJsonValue()}};
}

QJsonObject toJson(const ReviewFigures& figures, const std::optional<QString>& learner)
{
    QJsonArray bands;
    for (int band = 0; band < bandCount; ++band) {
        QJsonObject each = toJson(figures.tally(learner, band));
        each["from"] = boundsOf(band).first;
        each["to"] = boundsOf(band).second;
        bands << each;
    }
    QJsonObject json = toJson(figures.tally(learner));
    json["bands"] = bands;
    if (learner)
        json["learner"] = *learner;
    return json;
}

void printTable(const QString& heading, const std::vector<std::pair<QString, Tally>>& tallies)
{
    std::vector<QStringList> rows{{heading}};
    for (const Standing standing : allStandings)
        rows.back() << nameOf(standing);
    rows.back() << Tr::tr("Acceptance");
    for (const auto& [name, tally] : tallies) {
        rows.push_back({name});
        for (const int count : tally.counts)
            rows.back() << QString::number(count);
        const std::optional<double> acceptance = tally.acceptance();
        rows.back() << (acceptance ? Tr::tr("%1%").arg(shownPercent(*acceptance)) : "–");
    }
    printLine(aligned(rows, 1));
}

void printTables(const ReviewFigures& figures)
{
    std::vector<std::pair<QString, Tally>> tallies;
    for (const QString& learner : figures.learners())
        tallies.emplace_back(learnerTitle(learner), figures.tally(learner));
    tallies.emplace_back(Tr::tr("All learners"), figures.tally());
    printTable(Tr::tr("Learner"), tallies);
    tallies.clear();
    for (int band = bandCount - 1; band >= 0; --band) {
        if (const Tally tally = figures.tally({}, band); tally.total() > 0)
            tallies.emplace_back(bandText(band), tally);
    }
    printTable(Tr::tr("Confidence"), tallies);
}

int run(const Invocation& invocation)
{
    const OntologyFile file = openArgument(invocation);
    ReviewFigures figures(*file.ontology);
    if (invocation.has("RUN")) {
        std::vector<Proposal> proposals = proposalsOf(invocation.values("RUN"));
        const ReasonerPtr reasoner = Reasoner::of(file.ontology, invocation.progress);
        for (const Proposal& proposal : openAmong(*reasoner, std::move(proposals), invocation.progress))
            figures.addOpen(proposal);
    }
    if (invocation.has("--json")) {
        QJsonArray learners;
        for (const QString& learner : figures.learners())
            learners << toJson(figures, learner);
        QJsonObject json = toJson(figures, std::nullopt);
        json["learners"] = learners;
        printJson(QJsonDocument(json));
    } else if (figures.tally().total() > 0) {
        printTables(figures);
    } else {
        printNote(Tr::tr("The ontology holds no decisions, and no given run has an open proposal."));
    }
    return exitDone;
}

} // namespace

Command progressCommand()
{
    return {"progress",
            Tr::tr("Count decisions and open proposals, by learner and by confidence"),
            {ontologyArgument(),
             {"RUN", Tr::tr("Run files whose open proposals count too"), {}, Option::Kind::Repeated},
             jsonFlag()},
            run};
}

} // namespace axiomat::cli
