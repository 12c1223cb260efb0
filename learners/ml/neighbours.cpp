#include "learners/ml/neighbours.h"

#include "model/base/parallel.h"

#include <Eigen/Core>
#include <algorithm>
#include <numeric>

namespace axiomat {

namespace {

using Members = std::vector<std::uint32_t>;
using Points = Eigen::Map<const Eigen::MatrixXf>;

constexpr std::size_t blockSize = 256;
constexpr std::size_t regionsSearched = 32;
constexpr int settlingRounds = 3;

struct Regions {
    Eigen::MatrixXf centres;
    std::vector<Members> members;
};

std::size_t blockCountOf(const Members& members)
{
    return (members.size() + blockSize - 1) / blockSize;
}

Members blockOf(const Members& members, std::size_t block)
{
    const std::span rest = std::span(members).subspan(block * blockSize);
    return {rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(std::min(blockSize, rest.size()))};
}

std::vector<Members> byNearestCentre(const Points& points, const Members& placed, const Eigen::MatrixXf& centres,
                                     const Progress& progress)
{
    std::vector<std::size_t> nearest(placed.size());
    parallelFor(blockCountOf(placed), [&](std::size_t block) {
        progress.checkStop();
        const Eigen::MatrixXf own = points(Eigen::all, blockOf(placed, block));
        const Eigen::MatrixXf products = centres.transpose() * own;
        for (std::size_t position = block * blockSize; const auto& column : products.colwise())
            column.maxCoeff(&nearest[position++]);
    });
    std::vector<Members> members(static_cast<std::size_t>(centres.cols()));
    for (std::size_t position = 0; position < placed.size(); ++position)
        members[nearest[position]].push_back(placed[position]);
    return members;
}

/// Spherical k-means, starting from evenly spaced points.
Regions regionsOf(const Points& points, const Members& placed, std::size_t count, const Progress& progress)
{
    Regions regions{Eigen::MatrixXf(points.rows(), count)};
    for (std::size_t region = 0; region < count; ++region)
        regions.members.push_back({placed[region * placed.size() / count]});
    for (int round = 0; round < settlingRounds; ++round) {
        for (Eigen::Index region = 0; const Members& members : regions.members)
            regions.centres.col(region++) = points(Eigen::all, members).rowwise().sum().eval().normalized();
        regions.members = byNearestCentre(points, placed, regions.centres, progress);
    }
    return regions;
}

/// The members of a region and of those nearest to it, in ascending order.
Members surroundingsOf(const Regions& regions, std::size_t region, std::size_t size)
{
    const Eigen::VectorXf nearness = regions.centres.transpose() * regions.centres.col(static_cast<int>(region));
    Members order(regions.members.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::uint32_t other) { return std::tuple(other != region, -nearness[other], other); });
    Members found;
    for (auto next = order.begin(); next != order.end() && found.size() < size; ++next)
        std::ranges::copy(regions.members[*next], std::back_inserter(found));
    // Points that are all alike can make one region of any size.
    found.resize(std::min(found.size(), 2 * size));
    std::ranges::sort(found);
    return found;
}

Members nearestTo(std::uint32_t point, const Members& others, const float* products, std::size_t count)
{
    // A heap with the worst on top; products are negated.
    std::vector<std::pair<float, std::uint32_t>> best(count);
    for (std::size_t position = 0; position < others.size(); ++position) {
        if (-products[position] < best.front().first && others[position] != point) {
            std::ranges::pop_heap(best);
            best.back() = {-products[position], others[position]};
            std::ranges::push_heap(best);
        }
    }
    std::ranges::sort(best);
    Members nearest;
    for (const auto& [negated, other] : best) {
        if (negated < 0)
            nearest.push_back(other);
    }
    return nearest;
}

} // namespace

std::vector<std::vector<std::uint32_t>> nearestNeighbours(std::span<const Embedding> points, std::size_t count,
                                                          const Progress& progress, std::size_t searched)
{
    std::vector<Members> neighbours(points.size());
    Members placed;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        if (points[point] != Embedding{})
            placed.push_back(point);
    }
    if (placed.empty())
        return neighbours;
    const Points all(points.front().data(), std::tuple_size_v<Embedding>, std::ssize(points));
    const Regions regions = regionsOf(all, placed, 1 + regionsSearched * placed.size() / searched, progress);
    parallelFor(regions.members.size(), [&](std::size_t region) {
        const Members others = surroundingsOf(regions, region, searched);
        const Eigen::MatrixXf around = all(Eigen::all, others);
        for (std::size_t block = 0; block < blockCountOf(regions.members[region]); ++block) {
            progress.checkStop();
            const Members own = blockOf(regions.members[region], block);
            const Eigen::MatrixXf products = around.transpose() * Eigen::MatrixXf(all(Eigen::all, own));
            for (Eigen::Index column = 0; const std::uint32_t point : own)
                neighbours[point] = nearestTo(point, others, products.col(column++).data(), count);
        }
    });
    return neighbours;
}

} // namespace axiomat
