#pragma once

// Only for the sources of this folder that use Eigen anyway.

#include <Eigen/Core>

namespace axiomat {

/// One step of Newton's method towards the highest likelihood, in which the first `bounded` weights stay at or above
/// zero. `hessian` is that of the negative log-likelihood. False once there is no step worth taking.
bool takeNewtonStep(const Eigen::MatrixXd& hessian, const Eigen::VectorXd& gradient, Eigen::Index bounded,
                    Eigen::VectorXd& weights);

} // namespace axiomat
