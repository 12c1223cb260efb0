#include "learners/relations/relationlearner.h"

#include "learners/core/commonparameters.h"
#include "learners/relations/explanation.h"
#include "learners/relations/features.h"
#include "learners/relations/naming.h"
#include "learners/relations/options.h"
#include "learners/relations/seedclasses.h"
#include "learners/relations/training.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/review/relation.h"

#include <cmath>

namespace axiomat {

namespace {

using namespace relations;

std::vector<Diagnostic> diagnosticsOf(const MentionIndex& index, const Ranking& ranking, const Arguments& arguments)
{
    std::vector<Diagnostic> diagnostics;
    if (index.concepts().size() < 2)
        diagnostics.push_back({Tr::tr("The documents name fewer than two classes of the ontology.")});
    else if (ranking.pairs.empty())
        diagnostics.push_back(
            {wantsPaperMethod(arguments)
                 ? Tr::tr("No open pair qualifies. A lower least support or count may find some.")
                 : Tr::tr("No open pair qualifies. A lower least confidence or count may find some.")});
    if (ranking.qualified > ranking.pairs.size())
        diagnostics.push_back({Tr::tr("%L1 pairs qualify, of which the best %L2 are proposed.")
                                   .arg(ranking.qualified)
                                   .arg(ranking.pairs.size())});
    if (index.skippedSentences() > 0)
        diagnostics.push_back({Tr::tr("Passed over %n sentence(s) with more than %1 names of classes.", nullptr,
                                      static_cast<int>(index.skippedSentences()))
                                   .arg(MentionIndex::maxMentions)});
    return diagnostics;
}

RunResult propose(const Reasoner& reasoner, const Corpus& corpus, const Arguments& arguments,
                  const QSet<QString>& decided, const RunContext& context)
{
    const Progress& progress = context.progress;
    const Ontology& ontology = *reasoner.ontology();
    const Model model = readModel(arguments["model"].toString());
    const LinkReader reader;
    const MentionIndex index(reasoner, corpus, reader, progress);
    const StatedRelations stated(reasoner, index, progress);

    Selection selection = selectionOf(arguments);
    selection.isOpen = [&, keepsRelated = includesRelated(arguments)](ItemPair concepts) {
        const TermId first = index.usage(concepts.first).cls;
        const TermId second = index.usage(concepts.second).cls;
        return !reasoner.isUnsatisfiable(first) && !reasoner.isUnsatisfiable(second) &&
               (keepsRelated || !stated.relates(concepts)) &&
               (decided.isEmpty() || !decided.contains(relationId(ontology.terms(), first, second)));
    };
    const bool byRules = wantsPaperMethod(arguments);
    const RuleOptions rules = ruleOptionsOf(arguments);
    const Ranking ranking =
        byRules ? rankByRules(index, rules, selection, progress) : rankByModel(index, model, selection, progress);

    std::vector<MetPair> pairs(ranking.pairs.size());
    parallelFor(pairs.size(), [&](std::size_t rank) {
        progress.checkStop();
        pairs[rank] = meetingsOf(index, ranking.pairs[rank].concepts);
    });
    const std::vector<RelationNames> named = RelationNamer(reasoner, index, stated, reader).namesOf(pairs, progress);
    const std::vector<QList<Passage>> passages = passagesOf(pairs, corpus, progress);

    RunResult result{.diagnostics = diagnosticsOf(index, ranking, arguments)};
    const Names names(ontology, context.languages);
    const RelationProposer proposer(names);
    const QString stage = Tr::tr("Writing the proposals");
    for (std::size_t rank = 0; rank < pairs.size(); ++rank) {
        progress.report(stage, static_cast<double>(rank) / static_cast<double>(pairs.size()));
        if (named[rank].properties.isEmpty())
            continue;
        Proposal proposal = proposer.propose(named[rank].subject, named[rank].object, {named[rank].properties.first()});
        proposal.confidence = ranking.pairs[rank].confidence;
        if (byRules)
            proposal.evidence = {explainRule(ranking.pairs[rank].rule, rules.measure,
                                             std::log(proposal.confidence / (1 - proposal.confidence)), index, names)};
        else
            proposal.evidence = explainFeatures(model, featuresOf(index, pairs[rank]));
        proposal.measures = measuresOf(contingencyOf(index, pairs[rank]));
        proposal.passages = passages[rank];
        proposal.properties = named[rank].properties;
        result.proposals.push_back(std::move(proposal));
    }
    return result;
}

} // namespace

LearnerInfo RelationLearner::describe() const
{
    return {"relations", Tr::tr("Relations"),
            Tr::tr("Finds classes that your documents relate, and names the relation."), parameters(), true};
}

RunResult RelationLearner::run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                               const RunContext& context) const
{
    const CorpusPtr& corpus = context.corpus;
    if (!reasoner.ontology()->classes().empty())
        return propose(reasoner, *corpus, arguments, decided, context);

    const OntologyPtr seeded = withSeedClasses(*reasoner.ontology(), *corpus, context.progress);
    RunResult result = propose(*Reasoner::of(seeded, context.progress), *corpus, arguments, decided, context);
    for (Proposal& proposal : result.proposals)
        declareClasses(proposal, *seeded);
    result.diagnostics.push_back({Tr::tr("The ontology has no classes, so the documents’ best key phrases stand in. "
                                         "Accepting a pair adds its two classes.")});
    return result;
}

QString RelationLearner::examplesHelp() const
{
    return Tr::tr(
        "A folder with one folder for each annotated corpus. Each holds docs, concepts.ttl, types.tsv (concept, "
        "type) and gold.tsv (concept1, concept2).");
}

Training RelationLearner::train(const QString& folder, const QString& credit, const Progress& progress) const
{
    return trainModel(folder, credit, progress);
}

} // namespace axiomat
