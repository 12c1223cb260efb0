#include "learners/ml/em.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <Eigen/Core>
#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>
#include <random>
#include <span>

namespace axiomat {

namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;
using Eigen::Index;
using Eigen::MatrixXd;

constexpr double leastDeviation = 1e-6;
constexpr double leastGain = 1e-6;
constexpr int mostIterations = 100;
constexpr int kMeansStarts = 10;
constexpr std::size_t foldCount = 10;
constexpr std::size_t mostRows = 2000;
constexpr std::size_t mostCells = 200'000;

/// Different vectors, a row each.
struct Rows {
    MatrixXd numbers;
    std::vector<Index> categories;
    Index categoryCount = 0;

    Index size() const { return numbers.rows(); }
};

/// A column for each cluster.
struct Mixture {
    ArrayXd sizes;
    ArrayXXd means;
    ArrayXXd deviations;
    ArrayXXd categoryCounts;
    double logLikelihood = -std::numeric_limits<double>::infinity();
};

Rows rowsOf(std::span<const MixedVector* const> vectors, Index attributeCount, Index categoryCount)
{
    Rows rows{MatrixXd::Zero(std::ssize(vectors), attributeCount), {}, categoryCount};
    for (const MixedVector* vector : vectors) {
        for (const auto& [attribute, value] : vector->numbers)
            rows.numbers(std::ssize(rows.categories), attribute) = value;
        rows.categories.push_back(vector->category);
    }
    return rows;
}

/// The M step, from how many vectors of each row fall to each cluster. A deviation that vanishes gives way to
/// `overall`, as in Weka.
Mixture maximise(const Rows& rows, const ArrayXXd& weights, const ArrayXd& overall)
{
    Mixture mixture;
    mixture.sizes = weights.colwise().sum().transpose().max(std::numeric_limits<double>::min());
    mixture.means.resize(rows.numbers.cols(), weights.cols());
    mixture.deviations.resizeLike(mixture.means);
    mixture.categoryCounts.setZero(rows.categoryCount, weights.cols());
    for (Index cluster = 0; cluster < weights.cols(); ++cluster) {
        const auto weight = weights.col(cluster);
        for (Index attribute = 0; attribute < rows.numbers.cols(); ++attribute) {
            const auto values = rows.numbers.col(attribute).array();
            const double mean = (values * weight).sum() / mixture.sizes[cluster];
            const double deviation = std::sqrt(((values - mean).square() * weight).sum() / mixture.sizes[cluster]);
            mixture.means(attribute, cluster) = mean;
            mixture.deviations(attribute, cluster) = deviation > leastDeviation ? deviation : overall[attribute];
        }
        for (Index row = 0; row < rows.size(); ++row)
            mixture.categoryCounts(rows.categories[row], cluster) += weight[row];
    }
    return mixture;
}

struct Expectation {
    ArrayXXd shares; ///< of each row in each cluster
    ArrayXd logDensities;
};

/// The E step. Categories have Laplace's correction.
Expectation expect(const Rows& rows, const Mixture& mixture)
{
    ArrayXXd joint(rows.size(), mixture.sizes.size());
    for (Index cluster = 0; cluster < joint.cols(); ++cluster) {
        const double size = mixture.sizes[cluster];
        const auto deviations = mixture.deviations.col(cluster);
        const double shared = std::log(size / mixture.sizes.sum()) -
                              std::log(size + static_cast<double>(rows.categoryCount)) -
                              (deviations * std::sqrt(2 * std::numbers::pi)).log().sum();
        const ArrayXd ofCategory = (mixture.categoryCounts.col(cluster) + 1).log() + shared;
        joint.col(cluster) = ofCategory(rows.categories);
        for (Index attribute = 0; attribute < rows.numbers.cols(); ++attribute) {
            joint.col(cluster) -= (rows.numbers.col(attribute).array() - mixture.means(attribute, cluster)).square() *
                                  (0.5 / (deviations[attribute] * deviations[attribute]));
        }
    }
    const ArrayXd highest = joint.rowwise().maxCoeff();
    // The bound keeps clear of subnormal numbers, which are slow.
    joint = (joint.colwise() - highest).max(-300).exp();
    const ArrayXd sums = joint.rowwise().sum();
    return {joint.colwise() / sums, highest + sums.log()};
}

/// Up to `count` different rows, each as likely as it is frequent.
std::vector<Index> drawRows(ArrayXd counts, Index count, std::mt19937& random)
{
    std::vector<Index> drawn;
    while (std::ssize(drawn) < count && counts.sum() > 0) {
        drawn.push_back(std::discrete_distribution<Index>(counts.begin(), counts.end())(random));
        counts[drawn.back()] = 0;
    }
    return drawn;
}

/// One run of k-means, in which a centre has its cluster's commonest category and another category is 1 away. Gives
/// the squared error and the weights for maximise().
std::pair<double, ArrayXXd> kMeans(const Rows& scaled, const ArrayXd& counts, const std::vector<Index>& starts)
{
    MatrixXd centres = scaled.numbers(starts, Eigen::all).transpose();
    std::vector<Index> modes;
    for (const Index row : starts)
        modes.push_back(scaled.categories[row]);
    std::vector<Index> nearest(scaled.categories.size(), -1);
    const ArrayXd norms = scaled.numbers.rowwise().squaredNorm();
    ArrayXXd weights(scaled.size(), centres.cols());
    for (int iteration = 1;; ++iteration) {
        MatrixXd distances = -2 * scaled.numbers * centres;
        distances.rowwise() += centres.colwise().squaredNorm();
        ArrayXXd categoryCounts = ArrayXXd::Zero(scaled.categoryCount, centres.cols());
        weights.setZero();
        double error = 0;
        bool moved = false;
        for (Index row = 0; row < scaled.size(); ++row) {
            for (Index cluster = 0; cluster < centres.cols(); ++cluster)
                distances(row, cluster) += modes[cluster] == scaled.categories[row] ? 0 : 1;
            Index best = 0;
            error += counts[row] * (distances.row(row).minCoeff(&best) + norms[row]);
            moved |= std::exchange(nearest[row], best) != best;
            weights(row, best) = counts[row];
            categoryCounts(scaled.categories[row], best) += counts[row];
        }
        if (!moved || iteration == mostIterations)
            return {error, weights};
        centres.setZero();
        for (Index attribute = 0; attribute < centres.rows(); ++attribute) {
            for (Index row = 0; row < scaled.size(); ++row)
                centres(attribute, nearest[row]) += counts[row] * scaled.numbers(row, attribute);
        }
        for (Index cluster = 0; cluster < centres.cols(); ++cluster) {
            centres.col(cluster) /= std::max(weights.col(cluster).sum(), 1.0);
            categoryCounts.col(cluster).maxCoeff(&modes[cluster]);
        }
    }
}

/// The best of several runs of k-means, with every attribute scaled to a range of 1.
ArrayXXd startingWeights(Rows rows, const ArrayXd& counts, int clusters, std::uint32_t seed)
{
    for (auto column : rows.numbers.colwise())
        column = (column.array() - column.minCoeff()) / std::max(column.maxCoeff() - column.minCoeff(), leastDeviation);
    std::mt19937 random(seed);
    std::pair<double, ArrayXXd> best;
    for (int start = 0; start < kMeansStarts; ++start) {
        auto run = kMeans(rows, counts, drawRows(counts, clusters, random));
        if (start == 0 || run.first < best.first)
            best = std::move(run);
    }
    return best.second;
}

/// A step can lose likelihood where a deviation is replaced. Weka then ends on the worse model; this keeps the better.
Mixture fit(const Rows& rows, const ArrayXd& counts, int clusters, std::uint32_t seed, const Progress& progress)
{
    const ArrayXd overall = maximise(rows, counts, ArrayXd::Constant(rows.numbers.cols(), leastDeviation)).deviations;
    ArrayXXd weights = startingWeights(rows, counts, clusters, seed);
    Mixture best;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        progress.checkStop();
        Mixture next = maximise(rows, weights, overall);
        const Expectation expected = expect(rows, next);
        next.logLikelihood = (expected.logDensities * counts).sum() / counts.sum();
        const double gain = next.logLikelihood - best.logLikelihood;
        if (iteration == 0 || gain > 0)
            best = std::move(next);
        if (gain < leastGain)
            break;
        weights = expected.shares.colwise() * counts;
    }
    return best;
}

/// Adds clusters for as long as the held-out likelihood rises. `folds` has the counts of each row, a column a fold.
int crossValidatedCount(const Rows& rows, const ArrayXXd& folds, const EmOptions& options, const Progress& progress)
{
    const ArrayXd counts = folds.rowwise().sum();
    const auto most = static_cast<int>(std::min<Index>(options.mostClusters, rows.size()));
    if (most < 2)
        return 1;
    double best = -std::numeric_limits<double>::infinity();
    for (int clusters = 1; clusters <= most; ++clusters) {
        progress.report(Tr::tr("Choosing the number of clusters"));
        ArrayXd heldOut(folds.cols());
        parallelFor(static_cast<std::size_t>(folds.cols()), [&](std::size_t position) {
            const auto fold = static_cast<Index>(position);
            const Mixture mixture = fit(rows, counts - folds.col(fold), clusters, options.seed, progress);
            heldOut[fold] = (expect(rows, mixture).logDensities * folds.col(fold)).sum() / folds.col(fold).sum();
        });
        if (clusters > 1 && heldOut.mean() <= best)
            return clusters - 1;
        best = heldOut.mean();
    }
    return most;
}

/// The different vectors in a seeded order, and which of them each given vector is.
struct Distinct {
    std::vector<const MixedVector*> vectors;
    std::vector<std::size_t> rowOf;
    std::vector<std::size_t> order; ///< of the given vectors; `vectors` are numbered as they first appear in it
    Index attributeCount = 0;
    Index categoryCount = 0;
};

Distinct distinctOf(const std::vector<MixedVector>& vectors, std::uint32_t seed)
{
    Distinct distinct;
    distinct.rowOf.resize(vectors.size());
    distinct.order.resize(vectors.size());
    std::iota(distinct.order.begin(), distinct.order.end(), 0);
    std::ranges::shuffle(distinct.order, std::mt19937(seed));
    std::map<std::reference_wrapper<const MixedVector>, std::size_t, std::less<MixedVector>> rows; // NOLINT
    for (const std::size_t position : distinct.order) {
        const MixedVector& vector = vectors[position];
        const auto [entry, isNew] = rows.try_emplace(vector, rows.size());
        distinct.rowOf[position] = entry->second;
        if (!isNew)
            continue;
        distinct.vectors.push_back(&vector);
        distinct.categoryCount = std::max<Index>(distinct.categoryCount, vector.category + 1);
        if (!vector.numbers.empty())
            distinct.attributeCount = std::max<Index>(distinct.attributeCount, vector.numbers.back().first + 1);
    }
    return distinct;
}

/// Deals out the vectors until one is beyond the first `rowCount` different ones.
ArrayXXd foldsOf(const Distinct& distinct, Index rowCount)
{
    ArrayXXd folds = ArrayXXd::Zero(rowCount, static_cast<Index>(std::min(foldCount, distinct.order.size())));
    Index dealt = 0;
    for (const std::size_t position : distinct.order) {
        const auto row = static_cast<Index>(distinct.rowOf[position]);
        if (row >= rowCount)
            break;
        ++folds(row, dealt++ % folds.cols());
    }
    return folds;
}

} // namespace

EmClusters clusterByEm(const std::vector<MixedVector>& vectors, const EmOptions& options, const Progress& progress)
{
    if (vectors.empty())
        return {};
    const Distinct distinct = distinctOf(vectors, options.seed);
    const std::size_t blockSize =
        std::clamp(mostCells / static_cast<std::size_t>(distinct.attributeCount + 1), 10 * foldCount, mostRows);
    const auto blockFrom = [&](std::size_t first) {
        return rowsOf(std::span(distinct.vectors).subspan(first, std::min(blockSize, distinct.vectors.size() - first)),
                      distinct.attributeCount, distinct.categoryCount);
    };
    const Rows sample = blockFrom(0);
    const ArrayXXd folds = foldsOf(distinct, sample.size());
    const int count = options.clusters > 0 ? options.clusters : crossValidatedCount(sample, folds, options, progress);

    // EM ends in a local optimum, so the final model is the likeliest of several.
    std::vector<Mixture> tries(foldCount);
    parallelFor(tries.size(), [&](std::size_t attempt) {
        tries[attempt] =
            fit(sample, folds.rowwise().sum(), count, options.seed + static_cast<std::uint32_t>(attempt), progress);
    });
    const Mixture& mixture = *std::ranges::max_element(tries, {}, &Mixture::logLikelihood);

    std::vector<std::pair<int, double>> outcomes;
    while (outcomes.size() < distinct.vectors.size()) {
        progress.checkStop();
        const Expectation expected = expect(blockFrom(outcomes.size()), mixture);
        for (Index row = 0; row < expected.shares.rows(); ++row) {
            int cluster = 0;
            expected.shares.row(row).maxCoeff(&cluster);
            outcomes.emplace_back(cluster, expected.logDensities[row]);
        }
    }
    EmClusters clusters{static_cast<int>(mixture.sizes.size()), {}, 0};
    for (const std::size_t row : distinct.rowOf) {
        clusters.clusterOf.push_back(outcomes[row].first);
        clusters.logLikelihood += outcomes[row].second / static_cast<double>(vectors.size());
    }
    return clusters;
}

} // namespace axiomat
