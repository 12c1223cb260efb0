#include "learners/ml/calibration.h"

#include <algorithm>
#include <cmath>

namespace axiomat {

double Sigmoid::probability(double score) const
{
    return 1 / (1 + std::exp(-logOdds(score)));
}

Sigmoid fitSigmoid(std::span<const Outcome> outcomes, const Sigmoid& start)
{
    constexpr int maxSteps = 200;
    constexpr double longestStep = 0.25; // Newton's method overshoots where the sigmoid is flat
    Sigmoid fit = start;
    for (int step = 0; step < maxSteps; ++step) {
        // Gradient and Hessian of the negative log-likelihood, with a unit Gaussian prior around `start`.
        double bySlope = fit.slope - start.slope, byOffset = fit.offset - start.offset;
        double slopeSlope = 1, slopeOffset = 0, offsetOffset = 1;
        for (const Outcome& outcome : outcomes) {
            const double probability = fit.probability(outcome.score);
            const double error = outcome.weight * (probability - outcome.positive);
            const double variance = outcome.weight * probability * (1 - probability);
            bySlope += error * outcome.score;
            byOffset += error;
            slopeSlope += variance * outcome.score * outcome.score;
            slopeOffset += variance * outcome.score;
            offsetOffset += variance;
        }
        const double determinant = slopeSlope * offsetOffset - slopeOffset * slopeOffset;
        const double slopeStep = (offsetOffset * bySlope - slopeOffset * byOffset) / determinant;
        const double offsetStep = (slopeSlope * byOffset - slopeOffset * bySlope) / determinant;
        const double length = std::hypot(slopeStep, offsetStep);
        if (length < 1e-9)
            break;
        const double share = std::min(1.0, longestStep / length);
        fit = {fit.slope - share * slopeStep, fit.offset - share * offsetStep};
    }
    return fit;
}

} // namespace axiomat
