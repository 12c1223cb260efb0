#include "learners/ml/corrections.h"

#include "learners/ml/calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace axiomat {

namespace {

constexpr int maxSweeps = 100;

/// The error that is left of a case once the weights have answered it: the root of
/// error = label - sigmoid(logOdds + norm × error).
double settledError(double logOdds, double norm, bool positive)
{
    double low = positive ? 0 : -1;
    double high = low + 1;
    while (high - low > 1e-5) {
        const double error = std::midpoint(low, high);
        (error < positive - Sigmoid().probability(logOdds + norm * error) ? low : high) = error;
    }
    return std::midpoint(low, high);
}

} // namespace

// Coordinate descent on the dual: at the optimum the weights are the sum of the cases' traits times their errors.
Corrections::Corrections(std::span<const Case> cases, const Progress& progress)
{
    std::vector<std::vector<std::pair<std::size_t, double>>> rows;
    for (const Case& one : cases) {
        rows.emplace_back();
        for (const Trait& trait : one.traits)
            rows.back().emplace_back(m_positions.try_emplace(trait.key, m_positions.size()).first->second, trait.value);
    }
    m_weights.resize(m_positions.size());

    // Cases often come sorted, and neighbours would undo each other's steps.
    std::vector<std::size_t> order(cases.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<double> errors(cases.size());
    double largestMove = 1;
    for (std::uint64_t sweep = 0; sweep < maxSweeps && largestMove > 2e-3; ++sweep) {
        progress.checkStop();
        std::ranges::sort(order, {}, [&](std::uint64_t row) { return row * (2 * sweep + 1) * 0x9e3779b97f4a7c15; });
        largestMove = 0;
        for (const std::size_t row : order) {
            double logOdds = cases[row].logOdds, norm = 0;
            for (const auto& [position, value] : rows[row]) {
                logOdds += m_weights[position].value * value;
                norm += value * value;
            }
            const double move = settledError(logOdds - norm * errors[row], norm, cases[row].positive) - errors[row];
            errors[row] += move;
            for (const auto& [position, value] : rows[row])
                m_weights[position].value += move * value;
            largestMove = std::max(largestMove, std::abs(move));
        }
    }

    std::vector<double> pulls(m_weights.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const auto& [position, value] : rows[row]) {
            if (const double pull = errors[row] * value * m_weights[position].value; pull > pulls[position]) {
                pulls[position] = pull;
                m_weights[position].witness = row;
            }
        }
    }
}

double Corrections::shift(std::span<const Trait> traits) const
{
    double sum = 0;
    for (const Trait& trait : traits) {
        if (const auto known = m_positions.find(trait.key); known != m_positions.end())
            sum += m_weights[known->second].value * trait.value;
    }
    return sum;
}

std::optional<std::size_t> Corrections::weightiestCase(std::span<const Trait> traits, bool raising) const
{
    std::optional<std::size_t> weightiest;
    double strongest = 0;
    for (const Trait& trait : traits) {
        if (const double pull = (raising ? 1 : -1) * shift({&trait, 1}); pull > strongest) {
            strongest = pull;
            weightiest = m_weights[m_positions.at(trait.key)].witness;
        }
    }
    return weightiest;
}

} // namespace axiomat
