#pragma once

#include "learners/core/learner.h"
#include "learners/core/prerequisites.h"
#include "learners/core/supervised.h"
#include "learners/taxonomy/method.h"

namespace axiomat {

/// The methods that a taxonomy learner chooses from.
struct IsAMethods {
    /// The corpus may be null.
    std::function<std::unique_ptr<IsAMethod>(const TermSet&, std::shared_ptr<const Corpus>, const Arguments&,
                                             const Progress&)>
        make;
    std::function<std::vector<Parameter>()> parameters;
    const Trainer* trainer = nullptr;
};

/// Builds a hierarchy of terms, places terms among classes, or finds the is-a links that classes lack.
class TaxonomyLearner : public Learner, public Prerequisites, private PairScorer {
public:
    explicit TaxonomyLearner(IsAMethods methods) : m_methods(std::move(methods)) {}

    LearnerInfo describe() const override;
    QString lack(const Ontology& ontology, const Arguments& given) const override;
    RunResult run(const Reasoner& reasoner, const Arguments& arguments, const QSet<QString>& decided,
                  const RunContext& context) const override;
    QStringList searchTerms(const OntologyPtr& ontology, const Arguments& arguments,
                            const RunContext& context) const override;
    const PairScorer* scorer() const override { return this; }
    const Trainer* trainer() const override { return m_methods.trainer; }

private:
    QStringList pairColumns() const override;
    std::vector<Parameter> scoreParameters() const override;
    std::vector<double> score(const Ontology& ontology, const PairTable& pairs, const Arguments& arguments,
                              const Progress& progress) const override;
    std::vector<Parameter> experimentParameters() const override;
    std::unique_ptr<Experiment> experiment(std::span<const LabelledSet> sets, const Arguments& arguments,
                                           const Progress& progress) const override;
    bool makesModelOfPairs() const override { return false; }

    IsAMethods m_methods;
};

/// The one with the recommended method and the paper's.
const Learner& taxonomyLearner();

} // namespace axiomat
