#include "learners/disjointness/disjointnesslearner.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/experiment.h"
#include "learners/disjointness/options.h"
#include "learners/disjointness/queue.h"
#include "learners/disjointness/ratedpairs.h"
#include "learners/disjointness/training.h"
#include "model/base/tr.h"

#include <algorithm>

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

std::vector<Parameter> withEvidence(std::vector<Parameter> parameters)
{
    std::ranges::copy(evidenceParameters(), std::back_inserter(parameters));
    return parameters;
}

std::optional<Taxonomy::Node> branchOf(const ClassFacts& facts, const Arguments& arguments)
{
    const QString name = arguments["branch"].toString();
    return name.isEmpty() ? std::nullopt : std::optional(facts.nodeNamed(name));
}

std::optional<ClassPair> openPairOf(const ClassFacts& facts, const Proposal& proposal)
{
    const auto left = facts.taxonomy().nodeOf(facts.ontology().terms().findIri(proposal.subject));
    const auto right = facts.taxonomy().nodeOf(facts.ontology().terms().findIri(proposal.object));
    if (!left || !right || certainConfidence(facts, {*left, *right}))
        return std::nullopt;
    return ClassPair{*left, *right};
}

} // namespace

QString DisjointnessLearner::lack(const Ontology& ontology, const Arguments& /*given*/) const
{
    return ontology.classes().size() > 1 ? QString() : Tr::tr("Needs two classes.");
}

LearnerInfo DisjointnessLearner::describe() const
{
    std::vector<Parameter> parameters = commonParameters(defaultMinConfidence);
    parameters.insert(parameters.begin(), branchParameter());
    parameters.push_back(modelParameter());
    return {"disjointness", Tr::tr("Disjointness"), Tr::tr("Finds pairs of classes that can have no member in common."),
            withEvidence(parameters)};
}

// Decisions are read from the ontology, since their verdicts and equivalent classes matter as well as their ids.
RunResult DisjointnessLearner::run(const Reasoner& reasoner, const Arguments& arguments,
                                   const QSet<QString>& /*decided*/, const RunContext& context) const
{
    context.progress.report(Tr::tr("Reading the class hierarchy"));
    PairRater rater(reasoner, arguments, context.corpus, context.progress);
    const ClassFacts& facts = rater.facts();
    const PairQueue queue = buildQueue(
        rater, {limitOf(arguments), minConfidenceOf(arguments), branchOf(facts, arguments)}, context.progress);

    RunResult result{.diagnostics = queue.diagnostics};
    const Terms& terms = facts.ontology().terms();
    const Names names(facts.ontology(), context.languages);
    const QString stage = Tr::tr("Gathering evidence");
    for (const QueuedPair& queued : queue.pairs) {
        context.progress.report(stage,
                                static_cast<double>(result.proposals.size()) / static_cast<double>(queue.pairs.size()));
        ClassPair pair = queued.pair;
        if (terms.text(facts.classOf(pair.left)) > terms.text(facts.classOf(pair.right)))
            std::swap(pair.left, pair.right);
        const TermId subject = facts.classOf(pair.left);
        const TermId object = facts.classOf(pair.right);
        Proposal proposal = makeProposal(names, ProposalKind::Disjointness, subject, object,
                                         {make(Construct::DisjointClasses, namedClass(subject), namedClass(object))});
        proposal.settles = queued.settles;
        rater.appraise(pair, names, proposal);
        result.proposals.push_back(std::move(proposal));
    }
    return result;
}

bool DisjointnessLearner::learnsFromReviewer(const Arguments& arguments) const
{
    return learnsFromAnswers(arguments);
}

std::vector<Proposal> DisjointnessLearner::reconsider(const Reasoner& reasoner, const Arguments& arguments,
                                                      std::vector<Proposal> proposals, const RunContext& context) const
{
    Arguments withoutTags = arguments;
    withoutTags.remove("tags");
    PairRater rater(reasoner, withoutTags, nullptr, context.progress);
    const Names names(rater.facts().ontology(), context.languages);
    // A pair that is no longer open keeps its figures, and goes last.
    std::vector<std::pair<QueuedPair, Proposal*>> ranked;
    for (Proposal& proposal : proposals) {
        context.progress.checkStop();
        QueuedPair queued{};
        if (const std::optional<ClassPair> pair = openPairOf(rater.facts(), proposal)) {
            rater.appraise(*pair, names, proposal);
            queued = {*pair, proposal.confidence, rater.ancestry().forkOf(*pair).joinsSiblings(), proposal.settles};
        }
        ranked.emplace_back(queued, &proposal);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& left, const auto& right) { return ranksBefore(left.first, right.first); });
    std::vector<Proposal> sorted;
    std::ranges::transform(ranked, std::back_inserter(sorted), [](const auto& one) { return std::move(*one.second); });
    return sorted;
}

QStringList DisjointnessLearner::pairColumns() const
{
    return classPairColumns();
}

std::vector<Parameter> DisjointnessLearner::scoreParameters() const
{
    return withEvidence({methodParameter(), modelParameter()});
}

std::vector<double> DisjointnessLearner::score(const Ontology& ontology, const PairTable& pairs,
                                               const Arguments& arguments, const Progress& progress) const
{
    const ReasonerPtr reasoner = Reasoner::of(std::make_shared<Ontology>(ontology), progress);
    PairRater rater(*reasoner, arguments, corpusOf(arguments, progress), progress);
    const QString stage = Tr::tr("Rating pairs of classes");
    std::vector<double> confidences;
    for (const ClassPair pair : resolvePairs(rater.facts(), pairs)) {
        progress.report(stage, static_cast<double>(confidences.size()) / static_cast<double>(pairs.rows.size()));
        const std::optional<double> certain = certainConfidence(rater.facts(), pair);
        confidences.push_back(certain ? *certain : rater.confidence(pair));
    }
    return confidences;
}

std::vector<Parameter> DisjointnessLearner::experimentParameters() const
{
    return withEvidence({methodParameter()});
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
