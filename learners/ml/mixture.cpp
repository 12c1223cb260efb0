#include "learners/ml/mixture.h"

#include "model/base/parallel.h"

#include <Eigen/Core>
#include <algorithm>
#include <random>

namespace axiomat {

namespace {

constexpr std::size_t starts = 8;
constexpr int maxRounds = 80;
constexpr double smoothing = 0.1;
/// The model is fitted to an even sample of so many sets.
constexpr std::size_t maxFitted = 10'000;

struct Mixture {
    Eigen::ArrayXd logShares;
    Eigen::ArrayXXd logChances; ///< a column a trait

    /// Gives the set's log-likelihood.
    double assign(const TraitSet& set, Eigen::ArrayXd& shares) const
    {
        shares = logShares;
        for (const std::uint32_t trait : set.traits)
            shares += logChances.col(trait);
        const double highest = shares.maxCoeff();
        shares = (shares - highest).exp();
        const double sum = shares.sum();
        shares /= sum;
        return highest + std::log(sum);
    }
};

std::pair<double, Mixture> fit(std::span<const TraitSet> sets, Eigen::Index traits, Eigen::Index clusters,
                               unsigned seed, const Progress& progress)
{
    std::mt19937 random(seed);
    Mixture mixture;
    Eigen::ArrayXd shares(clusters);
    double likelihood = 0;
    for (int round = 0; round < maxRounds; ++round) {
        progress.checkStop();
        Eigen::ArrayXd sizes = Eigen::ArrayXd::Constant(clusters, 1e-6);
        Eigen::ArrayXXd counts = Eigen::ArrayXXd::Constant(clusters, traits, smoothing);
        const double before = std::exchange(likelihood, 0);
        for (std::size_t row = 0; row < sets.size(); row += 1 + sets.size() / maxFitted) {
            if (round > 0) {
                likelihood += sets[row].count * mixture.assign(sets[row], shares);
            } else {
                std::generate(shares.begin(), shares.end(), [&] { return 1 + random() % 100; });
                shares /= shares.sum();
            }
            sizes += sets[row].count * shares;
            for (const std::uint32_t trait : sets[row].traits)
                counts.col(trait) += sets[row].count * shares;
        }
        mixture = {(sizes / sizes.sum()).log(), (counts.colwise() / counts.rowwise().sum()).log()};
        // The first rounds creep away from an even start.
        if (round > 10 && likelihood - before < -1e-6 * likelihood)
            break;
    }
    return {likelihood, mixture};
}

} // namespace

Partition partitionByTraits(std::span<const TraitSet> sets, std::size_t traitCount, std::size_t clusters, unsigned seed,
                            const Progress& progress)
{
    std::vector<std::pair<double, Mixture>> fits(clusters > 1 ? starts : 1);
    parallelFor(fits.size(), [&](std::size_t start) {
        fits[start] = fit(sets, static_cast<Eigen::Index>(traitCount), static_cast<Eigen::Index>(clusters),
                          seed * starts + start, progress);
    });
    const Mixture& best = std::ranges::max_element(fits, {}, &std::pair<double, Mixture>::first)->second;
    Partition partition;
    Eigen::ArrayXd shares;
    for (const TraitSet& set : sets) {
        partition.logLikelihood += set.count * best.assign(set, shares);
        partition.clusterOf.push_back(
            static_cast<std::size_t>(std::max_element(shares.begin(), shares.end()) - shares.begin()));
    }
    return partition;
}

} // namespace axiomat
