#pragma once

#include "learners/disjointness/evidence/folksonomy.h"
#include "learners/disjointness/featurefamily.h"

namespace axiomat {

/// How often people tag one resource with the names of both classes: equation 3 of Völker et al. 2007.
/// The facts must outlive it.
class TagEvidence : public FeatureFamily {
public:
    /// The table has the columns "resource" and "tag". Throws Error and Cancelled.
    TagEvidence(const ClassFacts& facts, const QString& tablePath, const Progress& progress);

    static std::vector<PairFeature> features();
    void measure(ClassPair pair, std::span<double> values) override;
    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override;

private:
    int countCommon(ClassPair pair) const;

    const ClassFacts& m_facts;
    std::vector<std::vector<Folksonomy::Resource>> m_resources; ///< by node, sorted
    std::vector<qint64> m_totals; ///< by node: its co-occurrences with all classes, itself included
};

} // namespace axiomat
