#include "learners/taxonomy/paper/hitmodel.h"

#include "learners/annotation/draws.h"
#include "learners/taxonomy/paper/derivedfeatures.h"
#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

constexpr std::size_t foldCount = 5;
constexpr std::size_t fewestPerLabel = 2;

struct Sample {
    std::vector<SvmExample> examples;
    std::vector<std::size_t> folds; ///< of each example; the pairs of one child share theirs
};

Sample balancedSample(const HitSource& source, std::span<const LabelledEdge> pairs, std::uint64_t seed)
{
    if (pairs.empty()) {
        throw Error(Tr::tr("The paper’s method learns from known is-a pairs. Give it a table of them, or an ontology "
                           "that has a hierarchy."));
    }
    std::mt19937_64 engine(seed);
    std::array<std::vector<IsAEdge>, 2> byLabel;
    for (const LabelledEdge& pair : shuffled(std::vector(pairs.begin(), pairs.end()), engine)) {
        if (source.hitsOf(pair.edge.child) > 0 && source.hitsOf(pair.edge.parent) > 0)
            byLabel[pair.positive ? 1 : 0].push_back(pair.edge);
    }
    const std::size_t perLabel = std::min({byLabel[0].size(), byLabel[1].size(), Svm::mostExamples / 2});
    if (perLabel < fewestPerLabel) {
        throw Error(Tr::tr("The documents name both terms of too few known pairs: %1 positive and %2 negative, where "
                           "%3 of each are needed. Add documents or pairs, or lift a restriction.")
                        .arg(byLabel[1].size())
                        .arg(byLabel[0].size())
                        .arg(fewestPerLabel));
    }
    Sample sample;
    std::unordered_map<TermIndex, std::size_t> foldOf;
    for (const bool positive : {true, false}) {
        for (const IsAEdge edge : std::span(byLabel[positive ? 1 : 0]).first(perLabel)) {
            sample.examples.push_back({.positive = positive});
            appendDerivedFeatures(source.countsOf(edge), sample.examples.back().features);
            sample.folds.push_back(foldOf.try_emplace(edge.child, foldOf.size() % foldCount).first->second);
        }
    }
    return sample;
}

/// The margins of one fold, by a machine that has seen only the others. None if those lack a label.
std::vector<Outcome> heldOutOutcomes(const Sample& sample, std::size_t fold, const SvmSettings& settings)
{
    std::vector<SvmExample> training;
    std::vector<double> rows;
    std::vector<Outcome> outcomes;
    for (std::size_t index = 0; index < sample.examples.size(); ++index) {
        const SvmExample& example = sample.examples[index];
        if (sample.folds[index] != fold) {
            training.push_back(example);
            continue;
        }
        rows.insert(rows.end(), example.features.begin(), example.features.end());
        outcomes.push_back({.positive = example.positive});
    }
    const auto positives = std::ranges::count(training, true, &SvmExample::positive);
    if (outcomes.empty() || positives == 0 || positives == std::ssize(training))
        return {};
    const std::vector<double> margins = Svm(training, settings).marginsOf(rows);
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        outcomes[index].score = margins[index];
    return outcomes;
}

} // namespace

HitModel HitModel::train(const HitSource& source, std::span<const LabelledEdge> pairs, const SvmSettings& settings,
                         std::uint64_t seed, const Progress& progress)
{
    constexpr double leastSlope = 0.01;
    const Sample sample = balancedSample(source, pairs, seed);
    std::optional<Svm> svm;
    std::array<std::vector<Outcome>, foldCount> byFold;
    parallelFor(foldCount + 1, [&](std::size_t job) {
        progress.report(Tr::tr("Training the support vector machine"), static_cast<double>(job) / (foldCount + 1));
        if (job == 0)
            svm.emplace(sample.examples, settings);
        else
            byFold[job - 1] = heldOutOutcomes(sample, job - 1, settings);
    });
    // With its mirror image each outcome pins the offset at 0, so that the margin's sign decides, as in equation 2.
    std::vector<Outcome> outcomes;
    for (const std::vector<Outcome>& fold : byFold) {
        for (const Outcome& outcome : fold)
            outcomes.insert(outcomes.end(),
                            {{outcome.score, outcome.positive, 0.5}, {-outcome.score, !outcome.positive, 0.5}});
    }
    return {svm.value(), {.slope = std::max(leastSlope, fitSigmoid(outcomes, {}).slope)}};
}

std::vector<double> HitModel::marginsOf(std::span<const HitCounts> counts, const Progress& progress) const
{
    constexpr std::size_t batchSize = 512;
    std::vector<double> margins;
    std::vector<double> rows;
    for (std::size_t first = 0; first < counts.size(); first += batchSize) {
        progress.checkStop();
        rows.clear();
        for (const HitCounts& pair : counts.subspan(first, std::min(batchSize, counts.size() - first)))
            appendDerivedFeatures(pair, rows);
        std::ranges::copy(svm.marginsOf(rows), std::back_inserter(margins));
    }
    return margins;
}

} // namespace axiomat
