#include "learners/ml/newton.h"

#include <Eigen/Cholesky>
#include <numeric>
#include <vector>

namespace axiomat {

namespace {

/// The step that leaves at zero those of the first `bounded` weights that would turn negative.
Eigen::VectorXd boundedStep(const Eigen::MatrixXd& hessian, const Eigen::VectorXd& gradient,
                            const Eigen::VectorXd& weights, Eigen::Index bounded)
{
    std::vector<Eigen::Index> moving(static_cast<std::size_t>(weights.size()));
    std::iota(moving.begin(), moving.end(), 0);
    Eigen::VectorXd step = gradient;
    const auto isStuck = [&](Eigen::Index index) { return index < bounded && weights[index] <= 0 && step[index] <= 0; };
    std::erase_if(moving, isStuck);
    do {
        const Eigen::VectorXd solved = Eigen::MatrixXd(hessian(moving, moving)).ldlt().solve(gradient(moving).eval());
        step.setZero();
        step(moving) = solved;
    } while (std::erase_if(moving, isStuck) > 0);
    return step;
}

} // namespace

bool takeNewtonStep(const Eigen::MatrixXd& hessian, const Eigen::VectorXd& gradient, Eigen::Index bounded,
                    Eigen::VectorXd& weights)
{
    constexpr double longestMove = 1; // the method overshoots where a sigmoid is flat
    const Eigen::VectorXd step = boundedStep(hessian, gradient, weights, bounded);
    const double length = step.lpNorm<Eigen::Infinity>();
    if (length < 1e-3)
        return false;
    weights += std::min(1.0, longestMove / length) * step;
    weights.head(bounded) = weights.head(bounded).cwiseMax(0);
    return true;
}

} // namespace axiomat
