#include "app/cli/commands.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/learning.h"
#include "learners/core/learners.h"
#include "learners/core/sourceinput.h"
#include "learners/core/supervised.h"
#include "model/base/table.h"
#include "model/base/tr.h"

namespace axiomat::cli {
namespace {

QStringList namesIn(const PairTable& pairs, const Ontology& ontology)
{
    const Names names(ontology);
    QStringList labels;
    for (const PairTable::Row& pair : pairs.rows) {
        for (const QString& cell : {pair.first, pair.second}) {
            const TermId cls = ontology.terms().findIri(cell);
            labels << (cls == noTerm ? cell : names.label(cls));
        }
    }
    labels.removeDuplicates();
    return labels;
}

int run(const PairScorer& scorer, const Invocation& invocation)
{
    const Arguments given = argumentsOf(invocation, withSourceParameters(scorer.scoreParameters()));
    const PairTable pairs = readPairs(invocation.value("--pairs"), scorer.pairColumns());
    const OntologyFile file = openArgumentIfAny(invocation);
    const SourcedArguments sourced = drawOnSource(
        scorer.scoreParameters(), given, [&](const Arguments&) { return namesIn(pairs, *file.ontology); },
        consentOf(invocation), invocation.progress);
    printDiagnostics(sourced.diagnostics);
    const Arguments& arguments = sourced.running;
    std::vector<QStringList> rows;
    for (const double confidence : scorer.score(*file.ontology, pairs, arguments, invocation.progress)) {
        const PairTable::Row& pair = pairs.rows[rows.size()];
        rows.push_back({pair.first, pair.second, QString::number(confidence, 'f', 6)});
    }
    writeOutput(invocation, tableText(scorer.pairColumns() << "confidence", rows),
                filesOf(file) << pairs.path << filesAmong(scorer.scoreParameters(), arguments));
    return exitDone;
}

} // namespace

Command scoreCommand()
{
    Command command{"score", Tr::tr("Rate the pairs in a table")};
    for (const Learner* learner : allLearners()) {
        const PairScorer* scorer = learner->scorer();
        if (!scorer)
            continue;
        const Option pairs{.names = "--pairs",
                           .help = Tr::tr("A table with the columns %1").arg(scorer->pairColumns().join(", ")),
                           .valueName = "TABLE",
                           .required = true};
        command.subcommands.push_back({learner->describe().id,
                                       Tr::tr("Give each pair a confidence; 0.5 or more means yes"),
                                       withConsent({ontologyArgumentOf(*learner), pairs,
                                                    outputOption(Tr::tr("The table to write, instead of printing it"))},
                                                   withSourceParameters(scorer->scoreParameters())),
                                       [scorer](const Invocation& invocation) { return run(*scorer, invocation); }});
    }
    return command;
}

} // namespace axiomat::cli
