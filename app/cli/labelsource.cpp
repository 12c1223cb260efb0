#include "app/cli/labelsource.h"

#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/supervised.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace axiomat::cli {
namespace {

Parameter majorityParameter()
{
    return {.id = "majority",
            .help = Tr::tr("Without a table: the majority set of the annotations in the ontology, in percent."),
            .kind = Parameter::Kind::Choice,
            .defaultValue = "50",
            .choices = {{"50"}, {"100"}}};
}

} // namespace

std::vector<Option> labelOptions(const Learner& learner)
{
    return withParameters(
        {{.names = "FILE",
          .help = Tr::tr(
              "The ontology; or a folder with one folder an ontology, each with ontology.ttl and pairs-closed.tsv"),
          .required = !learner.describe().ontologyIsOptional},
         {.names = "--pairs",
          .help = Tr::tr("Take the labels from a table with the columns %1 and label (+ or -)")
                      .arg(learner.scorer()->pairColumns().join(", ")),
          .valueName = "TABLE"}},
        {majorityParameter(), minVotesParameter()});
}

LabelSource labelSourceOf(const Invocation& invocation)
{
    const bool isFolder = QFileInfo(invocation.value("FILE")).isDir();
    if (int{isFolder} + int{invocation.has("--pairs")} +
            int{invocation.has("--majority") || invocation.has("--min-votes")} >
        1)
        throw Error(
            Tr::tr("The labels come from a folder, from --pairs or from a majority set. Give only one of them."));
    if (isFolder)
        return {.folder = invocation.value("FILE")};
    if (invocation.has("--pairs") && invocation.value("--pairs").isEmpty())
        throw Error(Tr::tr("The option “pairs” takes the path of a table."));
    if (!invocation.has("FILE") && !invocation.has("--pairs"))
        throw Error(Tr::tr("Give a table with --pairs, or an ontology with annotations."));
    const Arguments votes = argumentsOf(invocation, {majorityParameter(), minVotesParameter()});
    const OntologyFile file = openArgumentIfAny(invocation);
    return {.table = invocation.value("--pairs"),
            .majority = votes["majority"] == "100" ? Majority::All : Majority::Half,
            .minVotes = votes["min-votes"].toInt(),
            .ontology = file.ontology,
            .ontologyPath = file.path};
}

} // namespace axiomat::cli
