#include "learners/ml/wordspace.h"

#include "model/base/parallel.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <random>

namespace axiomat {

namespace {

constexpr Eigen::Index dimensions = std::tuple_size_v<Embedding>;
/// The first direction only tells frequent things from rare ones, and the last few are inexact.
constexpr Eigen::Index sketchSize = dimensions + 8;
constexpr int powerRounds = 2;

using Point = Eigen::Matrix<float, dimensions, 1>;
using Sketch = Eigen::Matrix<float, sketchSize, Eigen::Dynamic>;
using SparseRow = std::vector<std::pair<std::uint32_t, float>>;

SparseRow weighed(Contexts contexts, const std::vector<double>& chances)
{
    constexpr double smoothing = 20; // rare things would else be most like their rarest context
    std::ranges::sort(contexts);
    SparseRow row;
    float squares = 0;
    for (auto first = contexts.begin(); first != contexts.end();) {
        const auto end = std::upper_bound(first, contexts.end(), *first);
        const double share = static_cast<double>(end - first) / (static_cast<double>(contexts.size()) + smoothing);
        if (const auto information = static_cast<float>(std::log(share / chances[*first])); information > 0) {
            row.emplace_back(*first, information);
            squares += information * information;
        }
        first = end;
    }
    for (auto& [context, value] : row)
        value /= std::sqrt(squares);
    return row;
}

/// Column i is the combination of the sketch's columns that row i asks for.
Sketch combined(const std::vector<SparseRow>& rows, const Sketch& sketch)
{
    Sketch result = Sketch::Zero(sketchSize, std::ssize(rows));
    parallelFor(rows.size(), [&](std::size_t row) {
        for (const auto& [column, value] : rows[row])
            result.col(static_cast<Eigen::Index>(row)) += value * sketch.col(column);
    });
    return result;
}

/// Turns the sketch so that its rows are orthogonal, the longest first, and raises their lengths to a power.
Sketch rescaled(const Sketch& sketch, const Sketch& measured, double power)
{
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver((measured * measured.transpose()).cast<double>());
    const Eigen::ArrayXd squares = solver.eigenvalues().reverse();
    const Eigen::VectorXd scales = (squares > 1e-6 * squares[0]).select(squares.abs().pow(power / 2), 0);
    return (scales.asDiagonal() * solver.eigenvectors().rowwise().reverse().transpose()).cast<float>() * sketch;
}

} // namespace

std::vector<Embedding> embed(std::span<const Contexts> things, std::span<const std::int64_t> totals,
                             const Progress& progress)
{
    std::vector<double> chances;
    double sum = 0;
    for (const std::int64_t total : totals)
        sum += chances.emplace_back(std::pow(static_cast<double>(total), 0.75));
    for (double& chance : chances)
        chance /= sum;
    std::vector<SparseRow> rows(things.size());
    parallelFor(rows.size(), [&](std::size_t thing) { rows[thing] = weighed(things[thing], chances); });
    std::vector<SparseRow> columns(totals.size());
    for (std::uint32_t thing = 0; thing < rows.size(); ++thing) {
        for (const auto& [context, value] : rows[thing])
            columns[context].emplace_back(thing, value);
    }

    std::mt19937 random(totals.size());
    Sketch ofContexts = Sketch::NullaryExpr(sketchSize, std::ssize(columns), [&] { return random() % 2 ? 1.F : -1.F; });
    Sketch ofThings;
    for (int round = 0; round <= powerRounds; ++round) {
        progress.checkStop();
        ofThings = combined(rows, ofContexts);
        ofThings = rescaled(ofThings, ofThings, -1);
        ofContexts = combined(columns, ofThings);
    }
    const Sketch points = rescaled(ofThings, ofContexts, 0.5);
    std::vector<Embedding> embeddings(things.size());
    for (Eigen::Index thing = 0; Embedding & embedding : embeddings) {
        Point::Map(embedding.data()) = points.col(thing++).segment<dimensions>(1);
        normalise(embedding);
    }
    return embeddings;
}

float dot(const Embedding& left, const Embedding& right)
{
    return Point::Map(left.data()).dot(Point::Map(right.data()));
}

void addScaled(Embedding& sum, const Embedding& part, float factor)
{
    Point::Map(sum.data()) += factor * Point::Map(part.data());
}

void normalise(Embedding& point)
{
    Point::Map(point.data()).normalize();
}

} // namespace axiomat
