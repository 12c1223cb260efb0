#include "learners/taxonomy/pairrating.h"

#include "learners/taxonomy/termtable.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"

#include <limits>

namespace axiomat {
namespace {

bool isLoop(IsAEdge edge)
{
    return edge.child == edge.parent;
}

bool areSiblings(const Ontology& ontology, TermId first, TermId second)
{
    if (first == noTerm || second == noTerm)
        return false;
    const std::vector<TermId> parents = assertedParents(ontology, first);
    return std::ranges::find_first_of(parents, assertedParents(ontology, second)) != parents.end();
}

class IsAExperiment : public Experiment {
public:
    IsAExperiment(std::span<const LabelledSet> sets,
                  const std::function<std::unique_ptr<IsAMethod>(const TermSet&)>& make, const Progress& progress)
    {
        for (std::size_t set = 0; set < sets.size(); ++set) {
            const Ontology& ontology = *sets[set].ontology;
            ClassNaming naming(ontology, progress);
            std::ranges::copy(m_table.addPairs(ontology, naming, sets[set].pairs), std::back_inserter(m_edges));
            for (const PairTable::Row& pair : sets[set].pairs.rows)
                m_rows.push_back({set, pair.positive,
                                  areSiblings(ontology, naming.classOf(pair.first), naming.classOf(pair.second))});
        }
        m_method = make(m_table.set);
        m_features = m_method->features();
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            progress.report(Tr::tr("Measuring the pairs"), double(row) / double(m_rows.size()));
            m_rows[row].values = isLoop(m_edges[row].edge)
                                     ? std::vector(m_features.size(), std::numeric_limits<double>::quiet_NaN())
                                     : m_method->valuesOf(m_edges[row].edge);
        }
    }

    const std::vector<FeatureInfo>& features() const override { return m_features; }
    const std::vector<Row>& rows() const override { return m_rows; }

    std::vector<double> rate(Rows training, Rows test, const Progress& progress) const override
    {
        std::vector<LabelledEdge> labelled;
        for (const std::size_t row : training)
            labelled.push_back(m_edges[row]);
        std::vector<IsAEdge> asked;
        for (const std::size_t row : test)
            asked.push_back(m_edges[row].edge);
        return rateAnyPairs(*m_method, std::move(labelled), asked, progress);
    }

    QByteArray model(const QString&, const Progress&) const override
    {
        throw Error(Tr::tr("A model of is-a links is trained on whole taxonomies. To learn from labelled pairs, give "
                           "them to a run as known pairs."));
    }

private:
    TermTable m_table;
    std::vector<LabelledEdge> m_edges;
    std::unique_ptr<IsAMethod> m_method;
    std::vector<FeatureInfo> m_features;
    std::vector<Row> m_rows;
};

} // namespace

std::vector<double> rateAnyPairs(const IsAMethod& method, std::vector<LabelledEdge> training,
                                 std::span<const IsAEdge> test, const Progress& progress)
{
    std::erase_if(training, [](const LabelledEdge& each) { return isLoop(each.edge); });
    std::vector<IsAEdge> asked;
    std::ranges::remove_copy_if(test, std::back_inserter(asked), isLoop);
    const std::vector<double> answers =
        asked.empty() ? std::vector<double>() : method.ratePairs(training, asked, progress);
    std::vector<double> confidences;
    auto answer = answers.begin();
    for (const IsAEdge edge : test)
        confidences.push_back(isLoop(edge) ? 0 : *answer++);
    return confidences;
}

std::unique_ptr<Experiment> isAExperiment(std::span<const LabelledSet> sets,
                                          const std::function<std::unique_ptr<IsAMethod>(const TermSet&)>& make,
                                          const Progress& progress)
{
    return std::make_unique<IsAExperiment>(sets, make, progress);
}

} // namespace axiomat
