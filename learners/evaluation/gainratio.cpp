#include "learners/evaluation/gainratio.h"

#include <cmath>
#include <map>
#include <vector>

namespace axiomat {
namespace {

struct Counts {
    double negative = 0;
    double positive = 0;

    Counts operator+(const Counts& other) const { return {negative + other.negative, positive + other.positive}; }
    Counts operator-(const Counts& other) const { return {negative - other.negative, positive - other.positive}; }
    double total() const { return negative + positive; }
    int labels() const { return int{negative > 0} + int{positive > 0}; }
};

double information(double part, double whole)
{
    return part > 0 ? -part / whole * std::log2(part / whole) : 0;
}

double entropy(const Counts& counts)
{
    return information(counts.negative, counts.total()) + information(counts.positive, counts.total());
}

/// gain > (log₂ cuts + log₂(3ᵏ - 2) - k·H + k₁·H₁ + k₂·H₂) / n, where k counts labels (Fayyad and Irani 1993).
bool paysForItself(const Counts& below, const Counts& above, double gain, std::size_t possibleCuts)
{
    const Counts all = below + above;
    const double delta = std::log2(std::pow(3, all.labels()) - 2) - all.labels() * entropy(all) +
                         below.labels() * entropy(below) + above.labels() * entropy(above);
    return gain > (std::log2(static_cast<double>(possibleCuts)) + delta) / all.total();
}

/// `values` has the counts of each distinct value, ascending.
void cutIntoIntervals(std::span<const Counts> values, std::vector<Counts>& intervals)
{
    Counts all;
    for (const Counts& value : values)
        all = all + value;
    Counts below;
    Counts bestBelow;
    double bestGain = 0;
    std::size_t bestCut = 0;
    for (std::size_t cut = 1; cut < values.size(); ++cut) {
        below = below + values[cut - 1];
        const Counts above = all - below;
        const double gain =
            entropy(all) - (below.total() * entropy(below) + above.total() * entropy(above)) / all.total();
        if (gain > bestGain) {
            bestGain = gain;
            bestCut = cut;
            bestBelow = below;
        }
    }
    if (bestCut == 0 || !paysForItself(bestBelow, all - bestBelow, bestGain, values.size() - 1)) {
        intervals.push_back(all);
        return;
    }
    cutIntoIntervals(values.first(bestCut), intervals);
    cutIntoIntervals(values.subspan(bestCut), intervals);
}

} // namespace

double gainRatio(std::span<const Outcome> values)
{
    std::map<double, Counts> byValue;
    Counts missing;
    Counts all;
    for (const Outcome& value : values) {
        const Counts one = value.positive ? Counts{0, value.weight} : Counts{value.weight, 0};
        Counts& counts = std::isnan(value.score) ? missing : byValue[value.score];
        counts = counts + one;
        all = all + one;
    }
    std::vector<Counts> distinct;
    for (const auto& [value, counts] : byValue)
        distinct.push_back(counts);
    std::vector<Counts> intervals;
    cutIntoIntervals(distinct, intervals);
    if (intervals.size() < 2)
        return 0;

    const double known = all.total() - missing.total();
    double gain = entropy(all);
    double splitInformation = 0;
    for (const Counts& interval : intervals) {
        const double share = interval.total() / known;
        gain -= share * entropy(interval + Counts{share * missing.negative, share * missing.positive});
        splitInformation += information(interval.total(), known);
    }
    return gain / splitInformation;
}

} // namespace axiomat
