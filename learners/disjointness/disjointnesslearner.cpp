#include "learners/disjointness/disjointnesslearner.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/experiment.h"
#include "learners/disjointness/explanation.h"
#include "learners/disjointness/queue.h"
#include "learners/disjointness/ratedpairs.h"
#include "learners/disjointness/training.h"
#include "model/base/tr.h"

namespace axiomat {

namespace {

/// A wrong disjointness makes classes unsatisfiable, so a toss-up is not worth a reviewer's time.
constexpr double defaultMinConfidence = 0.6;

Parameter branchParameter()
{
    return {.id = "branch",
            .label = Tr::tr("Branch"),
            .help = Tr::tr("Propose only pairs of classes below this one."),
            .kind = Parameter::Kind::ClassName,
            .defaultValue = QString(),
            .emptyText = Tr::tr("Whole ontology")};
}

PairClassifier classifierFor(const Arguments& arguments)
{
    const DisjointnessModel model = readDisjointnessModel(arguments["model"].toString());
    return wantsPaperMethod(arguments) ? model.paper : model.recommended;
}

std::optional<Taxonomy::Node> branchOf(const ClassFacts& facts, const Arguments& arguments)
{
    const QString name = arguments["branch"].toString();
    return name.isEmpty() ? std::nullopt : std::optional(facts.nodeNamed(name));
}

} // namespace

LearnerInfo DisjointnessLearner::describe() const
{
    std::vector<Parameter> parameters = commonParameters(defaultMinConfidence);
    parameters.insert(parameters.begin(), branchParameter());
    parameters.push_back(modelParameter());
    return {"disjointness", Tr::tr("Disjointness"), Tr::tr("Finds pairs of classes that can have no member in common."),
            parameters};
}

// Decisions are read from the ontology, since their verdicts and equivalent classes matter as well as their ids.
RunResult DisjointnessLearner::run(const Reasoner& reasoner, const Arguments& arguments,
                                   const QSet<QString>& /*decided*/, const RunContext& context) const
{
    const PairClassifier classifier = classifierFor(arguments);
    context.progress.report(Tr::tr("Reading the class hierarchy"));
    const Ontology& ontology = *reasoner.ontology();
    const ClassFacts facts(reasoner, context.progress);
    PairFeatures features(facts);
    const PairQueue queue =
        buildQueue(features, classifier, {limitOf(arguments), minConfidenceOf(arguments), branchOf(facts, arguments)},
                   context.progress);

    RunResult result{.diagnostics = queue.diagnostics};
    const Names names(ontology, context.languages);
    const QString stage = Tr::tr("Gathering evidence");
    for (const QueuedPair& queued : queue.pairs) {
        context.progress.report(stage,
                                static_cast<double>(result.proposals.size()) / static_cast<double>(queue.pairs.size()));
        ClassPair pair = queued.pair;
        if (ontology.terms().text(facts.classOf(pair.left)) > ontology.terms().text(facts.classOf(pair.right)))
            std::swap(pair.left, pair.right);
        const TermId subject = facts.classOf(pair.left);
        const TermId object = facts.classOf(pair.right);
        Proposal proposal = makeProposal(names, ProposalKind::Disjointness, subject, object,
                                         {make(Construct::DisjointClasses, namedClass(subject), namedClass(object))});
        proposal.confidence = queued.confidence;
        proposal.calibrated = classifier.calibrated;
        proposal.settles = queued.settles;
        proposal.evidence = explainPair(features, classifier, names, pair);
        result.proposals.push_back(std::move(proposal));
    }
    return result;
}

QStringList DisjointnessLearner::pairColumns() const
{
    return classPairColumns();
}

std::vector<Parameter> DisjointnessLearner::scoreParameters() const
{
    return {methodParameter(), modelParameter()};
}

std::vector<double> DisjointnessLearner::score(const Ontology& ontology, const PairTable& pairs,
                                               const Arguments& arguments, const Progress& progress) const
{
    const PairClassifier classifier = classifierFor(arguments);
    const ReasonerPtr reasoner = Reasoner::of(std::make_shared<Ontology>(ontology), progress);
    const ClassFacts facts(*reasoner, progress);
    PairFeatures features(facts);
    const QString stage = Tr::tr("Rating pairs of classes");
    std::vector<double> confidences;
    for (const ClassPair pair : resolvePairs(facts, pairs)) {
        progress.report(stage, static_cast<double>(confidences.size()) / static_cast<double>(pairs.rows.size()));
        const std::optional<double> certain = certainConfidence(facts, pair);
        confidences.push_back(certain ? *certain : classifier.confidence(features.of(pair)));
    }
    return confidences;
}

std::vector<Parameter> DisjointnessLearner::experimentParameters() const
{
    return {methodParameter()};
}

std::unique_ptr<Experiment> DisjointnessLearner::experiment(std::span<const LabelledSet> sets,
                                                            const Arguments& arguments, const Progress& progress) const
{
    return disjointnessExperiment(sets, arguments, progress);
}

QString DisjointnessLearner::examplesHelp() const
{
    return Tr::tr("A folder with one folder for each ontology. Each holds ontology.ttl and pairs-closed.tsv, with the "
                  "columns class1, class2 and label (+ for disjoint, - for not).");
}

Training DisjointnessLearner::train(const QString& folder, const QString& credit, const Progress& progress) const
{
    return trainDisjointness(folder, credit, progress);
}

} // namespace axiomat
