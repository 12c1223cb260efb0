#pragma once

#include <memory>
#include <span>
#include <vector>

namespace axiomat {

struct SvmExample {
    std::vector<double> features;
    bool positive = false;
};

struct SvmSettings {
    double cost = 1;  ///< of a training error
    double gamma = 1; ///< in the kernel exp(-gamma |x - y|²), on standardised features
};

/// A support vector machine with a radial kernel, trained by libsvm. Immutable, so any threads may use it.
class Svm {
public:
    /// libsvm cannot be stopped, and takes well under a second for this many.
    static constexpr std::size_t mostExamples = 2000;

    /// Standardises the features by these examples alone. There must be some of each label, and no missing value.
    Svm(std::span<const SvmExample> examples, const SvmSettings& settings);

    /// The decision value of each row of features, positive for yes. The rows stand one after the other.
    /// It works in single precision, and agrees with libsvm to about 0.001 times the cost.
    std::vector<double> marginsOf(std::span<const double> rows) const;

private:
    struct Decision;
    std::shared_ptr<const Decision> m_decision;
};

} // namespace axiomat
