#pragma once

#include "model/base/progress.h"

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace axiomat {

/// What a few labelled cases add to the log-odds of another model. It is a logistic regression over sparse traits,
/// each with a standard normal prior, so a case moves others as far as they share its traits.
class Corrections {
public:
    struct Trait {
        std::uint64_t key;
        double value; ///< the larger, the further the trait may move the log-odds
    };
    struct Case {
        std::vector<Trait> traits; ///< with distinct keys
        double logOdds = 0;        ///< by the other model
        bool positive = false;
    };

    Corrections() = default;
    explicit Corrections(std::span<const Case> cases, const Progress& progress = {});

    bool isEmpty() const { return m_positions.empty(); }
    double shift(std::span<const Trait> traits) const;
    /// The position of the case that does most to raise, or to lower, the log-odds through these traits.
    std::optional<std::size_t> weightiestCase(std::span<const Trait> traits, bool raising) const;

private:
    struct Weight {
        double value = 0;
        std::size_t witness = 0; ///< the case that pulled hardest in the direction of `value`
    };
    std::unordered_map<std::uint64_t, std::size_t> m_positions;
    std::vector<Weight> m_weights;
};

} // namespace axiomat
