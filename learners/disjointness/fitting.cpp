#include "learners/disjointness/fitting.h"

#include "learners/disjointness/answers.h"

#include <algorithm>

namespace axiomat {

namespace {

/// A lesson weighs as much as this many pairs, so that no large ontology outvotes the others; a pair at most as three.
constexpr double lessonWeight = 1000;
constexpr double maxPairWeight = 3;
/// Hidden overlaps teach what names and shape give away, but are drawn half and half.
constexpr double hiddenShare = 0.5;
constexpr double ridge = 15;
/// Further evidence is rare in the examples, so a few ontologies would otherwise decide its votes.
constexpr double furtherRidge = 200;

/// The open pairs of the lessons that are closed or labelled as `beside` says.
std::vector<StepModel::Case> casesOf(std::span<const Lesson> lessons, Labelling beside)
{
    std::vector<StepModel::Case> cases;
    for (const Lesson& lesson : lessons) {
        if (lesson.labelling != Labelling::Closed && lesson.labelling != beside)
            continue;
        const bool isHidden = lesson.labelling == Labelling::Hidden;
        const double weight = (isHidden ? hiddenShare : 1) *
                              std::min(maxPairWeight, lessonWeight / static_cast<double>(lesson.pairs.size()));
        for (const LabelledPair* pair : lesson.pairs) {
            if (!pair->certain)
                cases.push_back({pair->values, pair->disjoint, weight, lesson.labelling == Labelling::Closed ? 0 : 1});
        }
    }
    return cases;
}

/// Much of the evidence is absent from most runs, so it is fitted on top of what every run has.
enum class Stage { Core, Stated, Further };

Stage stageOf(const CataloguedFeature& feature)
{
    if (feature.family == "stated")
        return Stage::Stated;
    return isFromOutside(feature) || feature.family == "ontoclean" || feature.family == "properties" ? Stage::Further
                                                                                                     : Stage::Core;
}

std::vector<StepModel::Shape> shapesOf(Stage stage)
{
    std::vector<StepModel::Shape> shapes;
    for (const CataloguedFeature& feature : featureCatalogue()) {
        const bool isUsed = feature.inDefault && feature.speaks != PairFeature::Speaks::Unused;
        const int direction = feature.speaks == PairFeature::Speaks::ForDisjoint ? 1 : -1;
        shapes.push_back({isUsed && stageOf(feature) == stage ? direction : 0, stage == Stage::Stated});
    }
    return shapes;
}

} // namespace

PairClassifier fitPaper(std::span<const Lesson> lessons, const Progress& progress)
{
    std::vector<Example> examples;
    for (const Lesson& lesson : lessons) {
        if (lesson.labelling != Labelling::Closed)
            continue;
        for (const LabelledPair* pair : lesson.pairs)
            examples.push_back({pair->values, pair->disjoint});
    }
    AdTree::Options options;
    for (const CataloguedFeature& feature : featureCatalogue())
        options.isUsed.push_back(feature.inPaper);
    return {AdTree::train(examples, options, progress)};
}

PairClassifier fitRecommended(std::span<const Lesson> lessons, const Progress& progress)
{
    const auto cases = casesOf(lessons, Labelling::Hidden);
    StepModel model = StepModel::train(cases, shapesOf(Stage::Core), ridge, progress);
    model.extend(casesOf(lessons, Labelling::Partial), shapesOf(Stage::Stated), ridge, progress);
    model.extend(cases, shapesOf(Stage::Further), furtherRidge, progress);
    return {model};
}

Corrections correctionsFrom(const PairClassifier& classifier, std::span<const LabelledPair* const> answers,
                            const Progress& progress)
{
    std::vector<Corrections::Case> cases;
    for (const LabelledPair* pair : answers) {
        if (pair->certain != 0)
            cases.push_back(caseOf(classifier, pair->values, pair->fork, pair->disjoint));
    }
    return Corrections(cases, progress);
}

double confidenceOf(const LabelledPair& pair, const PairClassifier& classifier, const Corrections& corrections)
{
    if (pair.certain)
        return *pair.certain;
    return correctedConfidence(classifier, corrections, pair.values, [&] { return pair.fork; });
}

} // namespace axiomat
