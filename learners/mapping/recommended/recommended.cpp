#include "learners/mapping/recommended/recommended.h"

#include "learners/core/commonparameters.h"
#include "learners/mapping/recommended/explanation.h"
#include "learners/mapping/recommended/nearness.h"
#include "learners/mapping/repair.h"

#include <mutex>

namespace axiomat {

namespace {

using namespace matching;

class RecommendedMapping : public MappingMethod {
public:
    RecommendedMapping(const MappingTask& task, const Arguments& arguments, const Progress& progress)
        : m_model(readModel(arguments["model"].toString())),
          m_comparison(task, arguments["without"].toStringList(), progress),
          m_measurer(m_comparison, arguments["without"].toStringList())
    {
    }

    std::vector<Match> matches(const CoherenceFilter& filter, const Progress& progress) override
    {
        return selected(filter, progress);
    }

    std::vector<Match> nearest(TermId cls, Side side, std::size_t count, bool onlyLeaves) const override
    {
        std::call_once(m_nearnessMade, [&] {
            m_nearness = std::make_unique<Nearness>(m_comparison, m_measurer, m_model.equivalence,
                                                    selected(coherenceFilter(m_comparison.task(), {}), {}));
        });
        const std::optional<Index> index =
            (side == Side::Source ? m_comparison.source() : m_comparison.target()).find(cls);
        std::vector<Match> found;
        for (const RatedPair& rated :
             index ? m_nearness->nearest(*index, side, count, onlyLeaves) : std::vector<RatedPair>())
            found.push_back({m_comparison.termsOf(rated.pair), rated.relation, rated.confidence});
        return found;
    }

    void explain(const Match& match, Proposal& proposal) const override
    {
        if (const std::optional<IndexPair> pair = m_comparison.indexesOf(match.pair))
            proposal.evidence =
                evidenceFor(m_comparison, m_measurer, m_model.equivalence, {*pair, match.confidence, match.relation});
        proposal.calibrated = m_model.calibrated && match.relation == MatchRelation::Equivalent;
    }

private:
    std::vector<Match> selected(const CoherenceFilter& filter, const Progress& progress) const
    {
        return selectMatches(m_comparison, rateCandidates(m_comparison, m_measurer, m_model.equivalence, progress),
                             filter);
    }

    Model m_model;
    Comparison m_comparison;
    Measurer m_measurer;
    mutable std::once_flag m_nearnessMade;
    mutable std::unique_ptr<Nearness> m_nearness;
};

} // namespace

std::unique_ptr<MappingMethod> recommendedMapping(const MappingTask& task, const Arguments& arguments,
                                                  const Progress& progress)
{
    return std::make_unique<RecommendedMapping>(task, arguments, progress);
}

std::vector<Parameter> recommendedMappingParameters()
{
    return {withoutParameter(matching::featureFamilies()), modelParameter()};
}

} // namespace axiomat
