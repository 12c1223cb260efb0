#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/base/table.h"
#include "model/base/tr.h"
#include "model/owl/names.h"
#include "model/review/rating.h"

#include <QJsonArray>
#include <QJsonObject>

namespace axiomat::cli {
namespace {

QJsonObject toJson(const Terms& terms, const PairRatings& pair)
{
    QJsonObject byReviewer;
    for (auto rating = pair.byReviewer.begin(); rating != pair.byReviewer.end(); ++rating)
        byReviewer[rating.key()] = idOf(rating.value());
    return {{"class1", terms.string(pair.first)},
            {"class2", terms.string(pair.second)},
            {"mean", pair.mean()},
            {"overall", idOf(pair.overall())},
            {"ratings", byReviewer}};
}

int run(const Invocation& invocation)
{
    const OntologyPtr ontology = openArgument(invocation).ontology;
    const Names names(*ontology);
    QJsonArray list;
    std::vector<QStringList> rows;
    for (const PairRatings& pair : allRatings(*ontology)) {
        list << toJson(ontology->terms(), pair);
        rows.push_back({names.label(pair.first), names.label(pair.second), QString::number(pair.byReviewer.size()),
                        QString::number(pair.mean(), 'f', 2), idOf(pair.overall())});
    }
    if (invocation.has("--json"))
        printJson(QJsonDocument(list));
    else
        printLine(QString::fromUtf8(tableText({"class1", "class2", "ratings", "mean", "overall"}, rows).chopped(1)));
    return exitDone;
}

} // namespace

Command ratingsCommand()
{
    return {"ratings",
            Tr::tr("List the rated pairs of classes, with the mean of their ratings"),
            {ontologyArgument(), jsonFlag()},
            run};
}

} // namespace axiomat::cli
