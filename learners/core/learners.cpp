#include "learners/core/learners.h"

#include "learners/concepts/conceptlearner.h"
#include "learners/core/commonparameters.h"
#include "learners/core/otherontologies.h"
#include "learners/core/sourceinput.h"
#include "learners/disjointness/disjointnesslearner.h"
#include "learners/mapping/mappinglearner.h"
#include "learners/relations/relationlearner.h"
#include "learners/taxonomy/taxonomylearner.h"
#include "model/base/files.h"
#include "model/review/decision.h"

#include <QDir>
#include <algorithm>

namespace axiomat {
namespace {

/// Of their contents and their places, since the subfolder tells what a document is about.
QString digestOfDocuments(const QStringList& paths)
{
    QStringList entries;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        entries << file.dir().dirName() << file.fileName();
        try {
            entries << digestOf(readFile(path));
        } catch (const Error&) {
            // The learner reports what it cannot read.
        }
    }
    return digestOf(entries.join('\n').toUtf8());
}

} // namespace

const std::vector<const Learner*>& allLearners()
{
    static const DisjointnessLearner disjointness;
    static const RelationLearner relations;
    static const std::vector<const Learner*> learners{&disjointness, &taxonomyLearner(), &relations, &mappingLearner(),
                                                      &conceptLearner()};
    return learners;
}

RunContext withInputs(const std::vector<Parameter>& parameters, const Arguments& arguments, RunContext context)
{
    if (!context.others)
        context.others = std::make_shared<OtherOntologies>(parameters, arguments, context.progress);
    if (!context.corpus)
        context.corpus = corpusOf(arguments, context.progress);
    return context;
}

RunResult runLearner(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, const Arguments& given,
                     const RunContext& context)
{
    const LearnerInfo info = learner.describe();
    const auto ontology = std::make_shared<Ontology>(snapshot);
    RunContext inputs = context;
    const auto searchTerms = [&](const Arguments& own) {
        if (!inputs.others)
            inputs.others = std::make_shared<OtherOntologies>(info.parameters, own, context.progress);
        return learner.searchTerms(ontology, own, inputs);
    };
    const SourcedArguments sourced =
        drawOnSource(info.parameters, given, searchTerms, context.askConsent, context.progress);
    const Arguments& arguments = sourced.stored;
    inputs = withInputs(info.parameters, arguments, inputs);
    // Now, while other ontologies are still being opened.
    QMap<QString, QString> digests;
    if (!file.path.isEmpty())
        digests[file.path] = digestOf(file.bytes);
    for (const Parameter& parameter : info.parameters) {
        if (const QString path = arguments[parameter.id].toString();
            parameter.kind == Parameter::Kind::File && !path.isEmpty())
            digests[path] = digestOf(readFile(path));
        if (parameter.kind == Parameter::Kind::Corpus && parameter.id != corpusParameter().id &&
            !arguments[parameter.id].toStringList().isEmpty())
            digests[parameter.id] = digestOfDocuments(filesAmong({parameter}, arguments));
    }
    const QSet<QString> decided = decidedProposals(snapshot);
    RunResult run = learner.runOn(ontology, sourced.running, decided, inputs);
    std::erase_if(run.proposals, [&](const Proposal& proposal) { return decided.contains(proposal.id); });
    for (Proposal& proposal : run.proposals)
        proposal.learner = info.id;
    run.learner = info.id;
    run.arguments = arguments;
    run.source = sourced.source;
    run.inputDigests.insert(digests);
    std::ranges::copy(sourced.diagnostics, std::back_inserter(run.diagnostics));
    std::ranges::copy(inputs.others->warnings(), std::back_inserter(run.diagnostics));
    if (const CorpusPtr& corpus = inputs.corpus) {
        run.inputDigests[corpusParameter().id] = corpus->digest();
        std::ranges::copy(summaryOfSkipped(*corpus), std::back_inserter(run.diagnostics));
    }
    return run;
}

} // namespace axiomat
