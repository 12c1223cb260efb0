#include "learners/mapping/mapper.h"

#include "learners/core/commonparameters.h"
#include "learners/core/otherontologies.h"
#include "learners/mapping/mappinglearner.h"
#include "learners/mapping/paper/collection.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/paper/queries.h"
#include "learners/mapping/recommended/recommended.h"
#include "learners/mapping/repair.h"
#include "learners/mapping/task.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/review/mapping.h"

namespace axiomat {
namespace {

/// The default method can do without exemplars, and does if it would have to search for too many classes.
bool forgoesExemplars(const MappingTask& task, const Arguments& arguments)
{
    const auto isTooLarge = [&](const Ontology& ontology, const char* folders) {
        return arguments[folders].toStringList().isEmpty() &&
               currentClasses(ontology).size() > ExemplarCollection::maxClasses;
    };
    return namesExemplars(arguments) && !wantsPaperMethod(arguments) &&
           (isTooLarge(*task.source, "source-exemplars") || isTooLarge(*task.target, "target-exemplars"));
}

MappingTask taskOf(const OntologyPtr& open, const Arguments& arguments, const RunContext& context)
{
    MappingTask task = mappingTaskOf(open, context.others->of("target"));
    task.background = context.others->of("background");
    if (!forgoesExemplars(task, arguments))
        task.exemplars = exemplarsFor(task.source, task.target, context.corpus, arguments, context.progress);
    return task;
}

} // namespace

Mapper::Mapper(const OntologyPtr& open, const Arguments& arguments, const RunContext& context)
    : m_arguments(arguments), m_task(taskOf(open, arguments, context)),
      m_sourceNames(*m_task.source, context.languages), m_targetNames(*m_task.target, context.languages),
      m_method((wantsPaperMethod(arguments) ? paperMapping : recommendedMapping)(m_task, m_arguments, context.progress))
{
}

Proposal Mapper::proposalOf(const Match& match) const
{
    const auto endOf = [](const Names& names, TermId entity) {
        return ClassOrTerm{names.ontology().terms().string(entity), names.label(entity)};
    };
    Proposal proposal = mappingProposal(
        m_task.source->terms(),
        {endOf(m_sourceNames, match.pair.source), endOf(m_targetNames, match.pair.target), match.relation},
        std::clamp(match.confidence, 0.0, 1.0));
    proposal.learner = mappingLearnerId;
    m_method->explain(match, proposal);
    return proposal;
}

RunResult Mapper::run(const Progress& progress)
{
    std::vector<Match> matches = m_method->matches(coherenceFilter(m_task, progress), progress);
    std::erase_if(matches, [&, least = minConfidenceOf(m_arguments)](const Match& match) {
        return match.confidence < least || std::ranges::binary_search(m_task.decided, match.pair) ||
               !isProposable(m_task, match.pair);
    });
    RunResult result{.diagnostics = skippedExemplars(m_task)};
    if (forgoesExemplars(m_task, m_arguments)) {
        result.diagnostics.push_back(
            {Tr::tr("Mapped without the documents, since an ontology has more than %L1 classes.")
                 .arg(ExemplarCollection::maxClasses)});
    }
    if (const qint64 limit = limitOf(m_arguments) > 0 ? limitOf(m_arguments) : maxProposals;
        std::ssize(matches) > limit) {
        result.diagnostics.push_back({Tr::tr("Kept the best %L1 of %L2 matches.").arg(limit).arg(matches.size())});
        matches.resize(limit);
    }
    result.proposals.resize(matches.size());
    parallelFor(matches.size(), [&](std::size_t index) {
        progress.checkStop();
        result.proposals[index] = proposalOf(matches[index]);
    });
    return result;
}

std::vector<Proposal> Mapper::nearest(const NearestQuery& query) const
{
    const bool isOwn = query.side == Side::Source;
    const TermId cls = (isOwn ? m_sourceNames : m_targetNames).findClass(query.cls);
    const auto isLeftOut = [&](const Match& match) {
        return m_task.source->terms().text(match.pair.source) == m_task.target->terms().text(match.pair.target) ||
               !(isOwn ? isMappable(*m_task.target, match.pair.target) : isMappable(*m_task.source, match.pair.source));
    };
    constexpr std::size_t spare = 10;
    std::vector<Proposal> proposals;
    for (const Match& match : m_method->nearest(cls, query.side, query.count + spare, query.onlyLeaves)) {
        if (proposals.size() < query.count && !isLeftOut(match))
            proposals.push_back(proposalOf(match));
    }
    return proposals;
}

} // namespace axiomat
