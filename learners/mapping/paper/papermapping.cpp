#include "learners/mapping/paper/exemplarmodel.h"
#include "learners/mapping/paper/paper.h"
#include "learners/mapping/paper/queries.h"
#include "model/base/percent.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"

#include <algorithm>
#include <cmath>

namespace axiomat {
namespace {

class PaperMapping : public MappingMethod {
public:
    PaperMapping(const MappingTask& task, const ExemplarModel& model)
        : m_task(task), m_model(model), m_hasOneRoot(rootsOf(*task.source, classHierarchy).size() == 1)
    {
    }

    std::vector<Match> matches(const CoherenceFilter& filter, const Progress& progress) override
    {
        std::set<TermId> sourcesTaken;
        std::set<TermId> targetsTaken;
        for (const Match& match : m_task.accepted) {
            if (match.relation == MatchRelation::Equivalent) {
                sourcesTaken.insert(match.pair.source);
                targetsTaken.insert(match.pair.target);
            }
        }
        std::vector<Match> found;
        for (const TermId target : currentClasses(*m_task.target)) {
            progress.checkStop();
            if (const std::optional<Match> match = targetsTaken.contains(target) ? std::nullopt : bestFor(target))
                found.push_back(*match);
        }
        std::ranges::stable_sort(found, std::greater(), &Match::confidence);
        for (Match& match : found) {
            if (!sourcesTaken.insert(match.pair.source).second)
                match.relation = MatchRelation::Close;
        }
        const std::vector<bool> isKept = filter(found);
        std::vector<Match> kept;
        for (std::size_t index = 0; index < found.size(); ++index) {
            if (isKept[index])
                kept.push_back(found[index]);
        }
        return kept;
    }

    std::vector<Match> nearest(TermId cls, Side side, std::size_t count, bool onlyLeaves) const override
    {
        const Ontology& across = side == Side::Source ? *m_task.target : *m_task.source;
        std::vector<Match> found;
        for (const auto& [other, share] : m_model.distribution(side, cls)) {
            // A sum over a subtree is never below its parts, so it would always come first.
            const bool isSum = side == Side::Target && !m_model.isCategory(other);
            if (found.size() < count && !isSum && (!onlyLeaves || assertedChildren(across, other).empty())) {
                found.push_back({side == Side::Source ? EntityPair{cls, other} : EntityPair{other, cls},
                                 MatchRelation::Close, share});
            }
        }
        return found;
    }

    void explain(const Match& match, Proposal& proposal) const override
    {
        const auto [source, target] = match.pair;
        const double share = m_model.probability(match.pair).value_or(0);
        const double bounded = std::clamp(share, 0.01, 0.99);
        const std::vector<const Exemplar*> exemplars = m_model.exemplarsInUse(Side::Target, target);
        QString statement = Tr::tr("Of the exemplars of “%1”, %2% read like those of “%3”.")
                                .arg(Names(*m_task.target).label(target), QString::number(shownPercent(share)),
                                     Names(*m_task.source).label(source));
        if (const QStringList words = m_model.tellingWords(match.pair); !words.isEmpty())
            statement += ' ' + Tr::tr("Telling words: %1.").arg(words.mid(0, 5).join(", "));
        proposal.calibrated = false;
        proposal.evidence = {{"exemplars", Tr::tr("Exemplars"), statement, share, std::log(bounded / (1 - bounded))}};
        proposal.measures = {{"exemplars", Tr::tr("Exemplars"), double(exemplars.size())}};
    }

private:
    /// The likeliest category; but for a class with subclasses, the lowest inner class that gets most of its exemplars.
    std::optional<Match> bestFor(TermId target) const
    {
        const bool isInner = !assertedChildren(*m_task.target, target).empty();
        std::optional<Match> best;
        std::size_t bestDepth = m_hasOneRoot ? 1 : 0; // a sole root gets everything
        for (const auto& [source, share] : m_model.distribution(Side::Target, target)) {
            if (std::ranges::binary_search(m_task.decided, EntityPair{source, target}))
                continue;
            const Match match{{source, target}, MatchRelation::Equivalent, share};
            if (m_model.isCategory(source))
                return best ? best : match;
            if (const std::size_t depth = assertedAncestors(*m_task.source, source).size();
                isInner && share > 0.5 && depth > bestDepth) {
                best = match;
                bestDepth = depth;
            }
        }
        return best;
    }

    const MappingTask& m_task;
    const ExemplarModel& m_model;
    bool m_hasOneRoot;
};

} // namespace

std::vector<Diagnostic> skippedExemplars(const MappingTask& task)
{
    const auto* model = dynamic_cast<const ExemplarModel*>(task.exemplars.get());
    return model ? model->collection().skipped : std::vector<Diagnostic>();
}

std::unique_ptr<MappingMethod> paperMapping(const MappingTask& task, const Arguments& /*arguments*/,
                                            const Progress& /*progress*/)
{
    const auto* model = dynamic_cast<const ExemplarModel*>(task.exemplars.get());
    if (!model) {
        throw Error(Tr::tr("The paper's method compares texts about the classes. Give documents to search (--corpus), "
                           "or folders of exemplars (--source-exemplars and --target-exemplars)."));
    }
    return std::make_unique<PaperMapping>(task, *model);
}

} // namespace axiomat
