#include "learners/ml/svm.h"

#include <Eigen/Core>
#include <Eigen/QR>
#include <libsvm/svm.h>
#include <mutex>

namespace axiomat {
namespace {

using Eigen::Index;

struct Solution {
    std::vector<Index> supports; ///< positions among the examples
    Eigen::VectorXd weights;
    double offset = 0;
};

/// `points` has a column for each example.
Solution solve(const Eigen::MatrixXd& points, std::vector<double> labels, const SvmSettings& settings)
{
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });

    std::vector<std::vector<svm_node>> nodes(points.cols());
    std::vector<svm_node*> rows;
    for (Index example = 0; example < points.cols(); ++example) {
        for (int feature = 0; feature < points.rows(); ++feature)
            nodes[example].push_back({feature + 1, points(feature, example)});
        nodes[example].push_back({-1, 0});
        rows.push_back(nodes[example].data());
    }
    const svm_problem problem{static_cast<int>(rows.size()), labels.data(), rows.data()};
    const svm_parameter parameter{.svm_type = C_SVC,
                                  .kernel_type = RBF,
                                  .gamma = settings.gamma,
                                  .cache_size = 32,
                                  .eps = 1e-3,
                                  .C = settings.cost,
                                  .shrinking = 1};
    const std::unique_ptr<svm_model, void (*)(svm_model*)> model(
        svm_train(&problem, &parameter), [](svm_model* trained) { svm_free_and_destroy_model(&trained); });

    // Of the labels 1 and -1, libsvm takes 1 as the positive side, whichever comes first.
    Solution solution{.weights = Eigen::Map<Eigen::VectorXd>(model->sv_coef[0], model->l), .offset = -model->rho[0]};
    for (const int fromOne : std::span(model->sv_indices, model->l))
        solution.supports.push_back(fromOne - 1);
    return solution;
}

/// Orthonormal columns that span the points.
Eigen::MatrixXd basisOf(const Eigen::MatrixXd& points)
{
    Eigen::ColPivHouseholderQR<Eigen::MatrixXd> factors(points);
    factors.setThreshold(1e-9);
    return factors.householderQ() * Eigen::MatrixXd::Identity(points.rows(), std::max<Index>(factors.rank(), 1));
}

} // namespace

/// Sum over the supports s of weight · exp(2γ s·x - γ|s|² - γ|x|²), plus the offset. Features that follow from others
/// add nothing to s·x, so it is taken in a basis of the space that the examples span.
struct Svm::Decision {
    Eigen::VectorXd means;
    Eigen::VectorXd scales; ///< 0 for a feature that never varied
    Eigen::MatrixXd basis;
    Eigen::MatrixXf supports;     ///< a row for each: 2γ s
    Eigen::VectorXf supportTerms; ///< -γ|s|²
    Eigen::VectorXf weights;
    double offset = 0;
    double gamma = 0;

    Eigen::MatrixXd standardised(const Eigen::Ref<const Eigen::MatrixXd>& points) const
    {
        return scales.asDiagonal() * (points.colwise() - means);
    }
};

Svm::Svm(std::span<const SvmExample> examples, const SvmSettings& settings)
{
    Eigen::MatrixXd points(examples.front().features.size(), examples.size());
    std::vector<double> labels;
    for (const SvmExample& example : examples) {
        points.col(std::ssize(labels)) = Eigen::Map<const Eigen::VectorXd>(example.features.data(), points.rows());
        labels.push_back(example.positive ? 1 : -1);
    }
    auto decision = std::make_shared<Decision>();
    decision->means = points.rowwise().mean();
    const Eigen::ArrayXd variances = (points.colwise() - decision->means).array().square().rowwise().mean();
    decision->scales = (variances > 1e-18).select(variances.rsqrt(), 0);
    points = decision->standardised(points);
    decision->basis = basisOf(points);
    points = decision->basis.transpose() * points;

    const Solution solution = solve(points, std::move(labels), settings);
    const Eigen::MatrixXd supports = points(Eigen::all, solution.supports).transpose();
    decision->supports = (2 * settings.gamma * supports).cast<float>();
    decision->supportTerms = (-settings.gamma * supports.rowwise().squaredNorm()).cast<float>();
    decision->weights = solution.weights.cast<float>();
    decision->offset = solution.offset;
    decision->gamma = settings.gamma;
    m_decision = std::move(decision);
}

std::vector<double> Svm::marginsOf(std::span<const double> rows) const
{
    constexpr Index blockSize = 64;      // so that a block's kernel values stay in the cache
    constexpr float leastExponent = -60; // below it lie denormal numbers, which are slow
    const Decision& decision = *m_decision;
    const Index width = decision.means.size();
    const Eigen::Map<const Eigen::MatrixXd> points(rows.data(), width, std::ssize(rows) / width);
    std::vector<double> margins;
    margins.reserve(points.cols());
    Eigen::MatrixXf products;
    for (Index first = 0; first < points.cols(); first += blockSize) {
        const Eigen::MatrixXd block =
            decision.standardised(points.middleCols(first, std::min(blockSize, points.cols() - first)));
        const Eigen::MatrixXd projected = decision.basis.transpose() * block;
        products.noalias() = decision.supports * projected.cast<float>();
        for (Index point = 0; point < block.cols(); ++point) {
            const auto ownTerm = static_cast<float>(-decision.gamma * block.col(point).squaredNorm());
            const auto exponents = (products.col(point) + decision.supportTerms).array() + ownTerm;
            margins.push_back(decision.offset + (exponents.max(leastExponent).exp() * decision.weights.array()).sum());
        }
    }
    return margins;
}

} // namespace axiomat
