#pragma once

#include "learners/disjointness/evidence/ontologyevidence.h"

#include <functional>

namespace axiomat {

/// The meta algorithm (Völker et al. 2007, equation 9): what the other methods say about the classes' parents.
class MetaEvidence : public FeatureFamily {
public:
    /// conf(p, +) - conf(p, -) by the other methods; NaN if none of them has anything to say.
    using Balance = std::function<double(ClassPair)>;

    static std::vector<PairFeature> features();

    MetaEvidence(const ClassContext& context, Balance balance) : m_context(context), m_balance(std::move(balance)) {}

    void measure(ClassPair pair, std::span<double> values) override;
    QString statement(std::size_t feature, double value, ClassPair pair, const Names& names) override;

private:
    const ClassContext& m_context;
    Balance m_balance;
    std::unordered_map<std::uint64_t, double> m_known;
};

} // namespace axiomat
