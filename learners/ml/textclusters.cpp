#include "learners/ml/textclusters.h"

#include <array>
#include <cmath>
#include <random>
#include <unordered_map>

namespace axiomat {
namespace {

constexpr int starts = 8;
constexpr int maxRounds = 20;

using Cosines = std::vector<std::vector<double>>;

Cosines cosinesOf(std::span<const WordBag* const> texts)
{
    std::unordered_map<std::uint32_t, std::vector<std::pair<std::size_t, int>>> places;
    for (std::size_t text = 0; text < texts.size(); ++text) {
        for (const auto& [word, count] : *texts[text])
            places[word].emplace_back(text, count);
    }
    Cosines cosines(texts.size(), std::vector<double>(texts.size()));
    std::vector<double> norms(texts.size());
    for (std::size_t text = 0; text < texts.size(); ++text) {
        for (const auto& [word, count] : *texts[text]) {
            const double rarity = std::log(double(texts.size() + 1) / double(places[word].size()));
            const double weight = std::sqrt(count) * rarity * rarity;
            for (const auto& [other, otherCount] : places[word])
                cosines[text][other] += weight * std::sqrt(otherCount);
        }
        norms[text] = texts[text]->empty() ? 1 : std::sqrt(cosines[text][text]);
    }
    for (std::size_t text = 0; text < texts.size(); ++text) {
        for (std::size_t other = 0; other < texts.size(); ++other)
            cosines[text][other] /= norms[text] * norms[other];
    }
    return cosines;
}

/// Moves each text to the nearer centroid, and gives the sum of the cosines with those.
double reassign(const Cosines& cosines, std::vector<bool>& split)
{
    std::vector<std::array<double, 2>> products(split.size());
    std::array<double, 2> squares{1e-12, 1e-12};
    for (std::size_t text = 0; text < split.size(); ++text) {
        for (std::size_t other = 0; other < split.size(); ++other)
            products[text][split[other] ? 1 : 0] += cosines[text][other];
        squares[split[text] ? 1 : 0] += products[text][split[text] ? 1 : 0];
    }
    double fit = 0;
    for (std::size_t text = 0; text < split.size(); ++text) {
        const double first = products[text][0] / std::sqrt(squares[0]);
        const double second = products[text][1] / std::sqrt(squares[1]);
        split[text] = second > first;
        fit += std::max(first, second);
    }
    return fit;
}

} // namespace

std::vector<bool> splitInTwo(std::span<const WordBag* const> texts, std::uint32_t seed)
{
    std::vector<bool> best(texts.size());
    if (texts.size() < 2)
        return best;
    const Cosines cosines = cosinesOf(texts);
    std::mt19937 random(seed);
    double bestFit = 0;
    for (int start = 0; start < starts; ++start) {
        const std::size_t first = random() % texts.size();
        const std::size_t second = (first + 1 + random() % (texts.size() - 1)) % texts.size();
        std::vector<bool> split(texts.size());
        for (std::size_t text = 0; text < texts.size(); ++text)
            split[text] = cosines[text][second] > cosines[text][first];
        double fit = 0;
        std::vector<bool> before;
        for (int round = 0; round < maxRounds && split != before; ++round) {
            before = split;
            fit = reassign(cosines, split);
        }
        if (fit > bestFit) {
            bestFit = fit;
            best = split;
        }
    }
    return best;
}

} // namespace axiomat
