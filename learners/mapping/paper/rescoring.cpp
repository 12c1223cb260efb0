#include "learners/mapping/paper/rescoring.h"

#include "learners/core/commonparameters.h"
#include "learners/core/learners.h"
#include "learners/mapping/paper/paper.h"
#include "model/base/tr.h"
#include "model/review/decision.h"

#include <algorithm>

namespace axiomat {

std::optional<EntityPair> classPairOf(const ExemplarModel& model, const Proposal& proposal)
{
    const Ontology& source = model.collection().ontology(Side::Source);
    const Ontology& target = model.collection().ontology(Side::Target);
    const EntityPair pair{source.terms().findIri(proposal.subject), target.terms().findIri(proposal.object)};
    return source.isClass(pair.source) && target.isClass(pair.target) ? std::optional(pair) : std::nullopt;
}

RunResult rescored(const Learner& learner, const OntologyFile& file, const Ontology& snapshot, RunResult run,
                   const std::shared_ptr<const ExemplarModel>& model, const RunContext& context)
{
    Arguments unlimited = run.arguments;
    unlimited["limit"] = 0;
    unlimited["min-confidence"] = 0;
    RunResult fresh = runLearner(learner, file, snapshot, unlimited, context);
    QHash<QString, Proposal*> earlier;
    for (Proposal& proposal : run.proposals)
        earlier.insert(proposal.id, &proposal);
    std::vector<Proposal> proposals;
    const qint64 limit = limitOf(run.arguments);
    for (Proposal& proposal : fresh.proposals) {
        if (earlier.remove(proposal.id) ||
            (proposal.confidence >= minConfidenceOf(run.arguments) && (limit == 0 || std::ssize(proposals) < limit)))
            proposals.push_back(std::move(proposal));
    }
    const MappingTask task{
        .source = model->collection().ontologies[0], .target = model->collection().ontologies[1], .exemplars = model};
    const std::unique_ptr<MappingMethod> paper = paperMapping(task, run.arguments, context.progress);
    for (Proposal& proposal : run.proposals) {
        if (!earlier.contains(proposal.id))
            continue;
        const std::optional<EntityPair> pair = classPairOf(*model, proposal);
        if (pair && wantsPaperMethod(run.arguments)) {
            proposal.confidence = model->probability(*pair).value_or(0);
            paper->explain({*pair}, proposal);
        } else if (!isDecided(snapshot, proposal.id)) {
            proposal.confidence = 0;
            proposal.calibrated = false;
            proposal.evidence = {{"withdrawn", Tr::tr("Withdrawn"),
                                  Tr::tr("With these exemplars and your decisions, it is no longer proposed.")}};
        }
        proposals.push_back(std::move(proposal));
    }
    run.proposals = std::move(proposals);
    run.inputDigests = fresh.inputDigests;
    return run;
}

} // namespace axiomat
