#include "learners/ml/em.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <Eigen/SparseCore>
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
using Sparse = Eigen::SparseMatrix<double>;

constexpr double leastDeviation = 1e-6;
constexpr double leastGain = 1e-6;
constexpr double roundingError = 1e-13;
constexpr double largestCorrection = 1e6;
constexpr int mostIterations = 100;
constexpr int kMeansRuns = 10;
constexpr std::size_t finalTries = 30;
constexpr std::size_t foldCount = 10;
constexpr std::size_t mostRows = 2000;
constexpr std::size_t mostCells = 200'000;

/// Different vectors, a row each.
struct Rows {
    Sparse numbers;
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
    Rows rows{Sparse(std::ssize(vectors), attributeCount), {}, categoryCount};
    std::vector<Eigen::Triplet<double>> cells;
    for (const MixedVector* vector : vectors) {
        for (const auto& [attribute, value] : vector->numbers)
            cells.emplace_back(static_cast<int>(rows.categories.size()), static_cast<int>(attribute), value);
        rows.categories.push_back(vector->category);
    }
    rows.numbers.setFromTriplets(cells.begin(), cells.end());
    return rows;
}

/// The M step, from how many vectors of each row fall to each cluster. A deviation that vanishes gives way to
/// `overall`, as in Weka.
Mixture maximise(const Rows& rows, const ArrayXXd& weights, const ArrayXd& overall)
{
    Mixture mixture;
    mixture.sizes = weights.colwise().sum().transpose().max(std::numeric_limits<double>::min());
    mixture.means = (rows.numbers.transpose() * weights.matrix()).array().rowwise() / mixture.sizes.transpose();
    mixture.deviations.resizeLike(mixture.means);
    mixture.categoryCounts.setZero(rows.categoryCount, weights.cols());
    for (Index cluster = 0; cluster < weights.cols(); ++cluster) {
        const auto weight = weights.col(cluster);
        for (Index attribute = 0; attribute < rows.numbers.cols(); ++attribute) {
            const double mean = mixture.means(attribute, cluster);
            double squares = 0;
            double zeros = mixture.sizes[cluster];
            for (Sparse::InnerIterator cell(rows.numbers, attribute); cell; ++cell) {
                squares += weight[cell.row()] * (cell.value() - mean) * (cell.value() - mean);
                zeros -= weight[cell.row()];
            }
            if (zeros > mixture.sizes[cluster] * roundingError)
                squares += zeros * mean * mean;
            const double deviation = std::sqrt(squares / mixture.sizes[cluster]);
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
        double shared = std::log(size / mixture.sizes.sum()) -
                        std::log(size + static_cast<double>(rows.categoryCount)) -
                        (deviations * std::sqrt(2 * std::numbers::pi)).log().sum();
        const ArrayXd ofCategory = (mixture.categoryCounts.col(cluster) + 1).log();
        auto column = joint.col(cluster);
        column = ofCategory(rows.categories);
        for (Index attribute = 0; attribute < rows.numbers.cols(); ++attribute) {
            const double mean = mixture.means(attribute, cluster);
            const double steepness = 0.5 / (deviations[attribute] * deviations[attribute]);
            const double atZero = mean * mean * steepness;
            // Every row counts as 0 and the others are corrected, unless that would drown them in rounding.
            if (atZero > largestCorrection) {
                column -= (Eigen::VectorXd(rows.numbers.col(attribute)).array() - mean).square() * steepness;
                continue;
            }
            shared -= atZero;
            for (Sparse::InnerIterator cell(rows.numbers, attribute); cell; ++cell)
                column[cell.row()] += atZero - (cell.value() - mean) * (cell.value() - mean) * steepness;
        }
        column += shared;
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
    ArrayXd running(counts.size());
    while (std::ssize(drawn) < count && counts.sum() > 0) {
        std::partial_sum(counts.begin(), counts.end(), running.begin());
        const double point = std::uniform_real_distribution(0.0, counts.sum())(random);
        drawn.push_back(std::upper_bound(running.begin(), running.end() - 1, point) - running.begin());
        counts[drawn.back()] = 0;
    }
    return drawn;
}

/// One run of k-means, in which a centre has its cluster's commonest category and another category is 1 away. Gives
/// the squared error and the weights for maximise().
std::pair<double, ArrayXXd> kMeans(const Rows& scaled, const ArrayXd& counts, const std::vector<Index>& starts)
{
    ArrayXXd weights = ArrayXXd::Zero(scaled.size(), std::ssize(starts));
    std::vector<Index> modes;
    for (const Index row : starts) {
        weights(row, std::ssize(modes)) = 1;
        modes.push_back(scaled.categories[row]);
    }
    MatrixXd centres = scaled.numbers.transpose() * weights.matrix();
    MatrixXd products;
    ArrayXXd categoryCounts(scaled.categoryCount, centres.cols());
    std::vector<Index> nearest(scaled.categories.size(), -1);
    for (int iteration = 1;; ++iteration) {
        // Each row's own squared length is left out, since it is the same for every centre and run.
        products.noalias() = scaled.numbers * centres;
        const Eigen::VectorXd lengths = centres.colwise().squaredNorm();
        categoryCounts.setZero();
        weights.setZero();
        double error = 0;
        bool moved = false;
        for (Index row = 0; row < scaled.size(); ++row) {
            Index best = 0;
            double least = std::numeric_limits<double>::infinity();
            for (Index cluster = 0; cluster < centres.cols(); ++cluster) {
                const double distance = lengths[cluster] - 2 * products(row, cluster) +
                                        static_cast<double>(modes[cluster] != scaled.categories[row]);
                best = distance < least ? cluster : best;
                least = std::min(least, distance);
            }
            error += counts[row] * least;
            moved |= std::exchange(nearest[row], best) != best;
            weights(row, best) = counts[row];
            categoryCounts(scaled.categories[row], best) += counts[row];
        }
        if (!moved || iteration == mostIterations)
            return {error, weights};
        centres.setZero();
        for (Index attribute = 0; attribute < centres.rows(); ++attribute) {
            for (Sparse::InnerIterator cell(scaled.numbers, attribute); cell; ++cell)
                centres(attribute, nearest[cell.row()]) += counts[cell.row()] * cell.value();
        }
        for (Index cluster = 0; cluster < centres.cols(); ++cluster) {
            centres.col(cluster) /= std::max(weights.col(cluster).sum(), 1.0);
            categoryCounts.col(cluster).maxCoeff(&modes[cluster]);
        }
    }
}

/// The best of several runs of k-means, with every attribute scaled to a range of 1.
ArrayXXd startingWeights(Rows rows, const ArrayXd& counts, int clusters, std::uint32_t seed, int runs)
{
    for (Index attribute = 0; attribute < rows.numbers.cols(); ++attribute) {
        const Eigen::VectorXd values = rows.numbers.col(attribute);
        const double range = values.maxCoeff() - values.minCoeff();
        const double offset = rows.numbers.col(attribute).nonZeros() == rows.size() ? values.minCoeff() : 0;
        for (Sparse::InnerIterator cell(rows.numbers, attribute); cell; ++cell)
            cell.valueRef() = range > 0 ? (cell.value() - offset) / range : 0;
    }
    std::mt19937 random(seed);
    std::pair<double, ArrayXXd> best;
    for (int start = 0; start < (clusters == 1 ? 1 : runs); ++start) {
        auto run = kMeans(rows, counts, drawRows(counts, clusters, random));
        if (start == 0 || run.first < best.first)
            best = std::move(run);
    }
    return best.second;
}

/// A step can lose likelihood where a deviation is replaced. Weka then ends on the worse model; this keeps the better.
Mixture fit(const Rows& rows, const ArrayXd& counts, ArrayXXd weights, const Progress& progress)
{
    const ArrayXd overall = maximise(rows, counts, ArrayXd::Constant(rows.numbers.cols(), leastDeviation)).deviations;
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

/// Adds clusters until the held-out likelihood has twice failed to rise; Weka's single failure is often bad luck.
/// `folds` has the counts of each row, a column a fold.
int crossValidatedCount(const Rows& rows, const ArrayXXd& folds, const EmOptions& options, const Progress& progress)
{
    const ArrayXd counts = folds.rowwise().sum();
    const auto most = static_cast<int>(std::min<Index>(options.mostClusters, rows.size()));
    if (most < 2)
        return 1;
    double best = -std::numeric_limits<double>::infinity();
    int chosen = 1;
    for (int clusters = 1; clusters <= std::min(most, chosen + 2); ++clusters) {
        progress.report(Tr::tr("Choosing the number of clusters"));
        ArrayXd heldOut(folds.cols());
        parallelFor(static_cast<std::size_t>(folds.cols()), [&](std::size_t position) {
            const auto fold = static_cast<Index>(position);
            const ArrayXd training = counts - folds.col(fold);
            const Mixture mixture =
                fit(rows, training, startingWeights(rows, training, clusters, options.seed, kMeansRuns), progress);
            heldOut[fold] = (expect(rows, mixture).logDensities * folds.col(fold)).sum() / folds.col(fold).sum();
        });
        if (heldOut.mean() > best) {
            best = heldOut.mean();
            chosen = clusters;
        }
    }
    return chosen;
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

    // EM ends in a local optimum, so Weka's start competes with single runs of k-means, which vary more.
    const ArrayXd counts = folds.rowwise().sum();
    std::vector<Mixture> tries(finalTries);
    parallelFor(tries.size(), [&](std::size_t attempt) {
        const std::uint32_t seed = options.seed + static_cast<std::uint32_t>(attempt);
        tries[attempt] =
            fit(sample, counts, startingWeights(sample, counts, count, seed, attempt == 0 ? kMeansRuns : 1), progress);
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
