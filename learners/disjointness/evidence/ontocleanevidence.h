#pragma once

#include "learners/disjointness/featurefamily.h"
#include "model/review/ontoclean.h"

namespace axiomat {

/// Whether two classes have opposite OntoClean tags, their own or inherited: equation 8 of Völker et al. 2007.
/// The facts must outlive it.
class OntoCleanEvidence : public FeatureFamily {
public:
    explicit OntoCleanEvidence(const ClassFacts& facts);

    static std::vector<PairFeature> features();
    /// Missing unless both classes have a tag for unity, or both for identity. Tags that conflict count as none.
    void measure(ClassPair pair, std::span<double> values) override;
    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override;

private:
    const MetaStanding& standingOf(Taxonomy::Node node, MetaProperty property) const;
    bool areOpposed(ClassPair pair, MetaProperty property) const;

    const ClassFacts& m_facts;
    std::array<std::vector<MetaStanding>, metaProperties.size()> m_standings; ///< by property and node
};

} // namespace axiomat
