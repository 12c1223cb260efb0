#include "learners/disjointness/heldout.h"

#include "learners/disjointness/fitting.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <random>

namespace axiomat {

namespace {

using Pairs = std::vector<const LabelledPair*>;

constexpr unsigned randomDraws = 10;

Pairs pointersTo(const std::vector<LabelledPair>& pairs)
{
    Pairs pointers;
    for (const LabelledPair& pair : pairs)
        pointers.push_back(&pair);
    return pointers;
}

/// As a run without documents or tags would measure them.
std::vector<LabelledPair> withoutOutside(std::vector<LabelledPair> pairs)
{
    for (std::size_t feature = 0; feature < featureCatalogue().size(); ++feature) {
        if (isFromOutside(featureCatalogue()[feature])) {
            for (LabelledPair& pair : pairs)
                pair.values[feature] = missingValue;
        }
    }
    return pairs;
}

Pairs openAmong(Pairs pairs)
{
    std::erase_if(pairs, [](const LabelledPair* pair) { return pair->certain.has_value(); });
    return pairs;
}

Pairs drawnAtRandom(Pairs open, unsigned seed)
{
    std::mt19937 random(seed);
    const std::size_t count = std::min(simulatedAnswers, open.size() / 2);
    for (std::size_t drawn = 0; drawn < count; ++drawn)
        std::swap(open[drawn], open[drawn + random() % (open.size() - drawn)]);
    open.resize(count);
    return open;
}

Pairs drawnByDoubt(Pairs open, const PairClassifier& classifier, const Progress& progress)
{
    Pairs asked;
    for (const std::size_t count = std::min(simulatedAnswers, open.size() / 2); asked.size() < count;) {
        const Corrections corrections = correctionsFrom(classifier, asked, progress);
        std::vector<double> certainties;
        for (const LabelledPair* pair : open)
            certainties.push_back(std::abs(confidenceOf(*pair, classifier, corrections) - 0.5));
        const auto next = open.begin() + (std::ranges::min_element(certainties) - certainties.begin());
        asked.push_back(*next);
        open.erase(next);
    }
    return asked;
}

HeldOut holdOut(const ExampleTable& table, const DisjointnessModel& model, const Progress& progress)
{
    const std::vector<LabelledPair> plain = withoutOutside(table.pairs);
    HeldOut held;
    const auto rate = [&](Rating rating, const Pairs& answered, const auto& confidence) {
        std::vector<RatedPair>& run = held[rating].emplace_back();
        for (std::size_t row = 0; row < plain.size(); ++row) {
            const LabelledPair& pair = rating == WithOutside ? table.pairs[row] : plain[row];
            if (std::ranges::count(answered, &pair) == 0)
                run.push_back(
                    {{confidence(pair), pair.disjoint, 1 / static_cast<double>(plain.size())}, &table.pairs[row]});
        }
    };
    const auto recommend = [&](Rating rating, const Pairs& answered) {
        const Corrections corrections = correctionsFrom(model.recommended, answered, progress);
        rate(rating, answered,
             [&](const LabelledPair& pair) { return confidenceOf(pair, model.recommended, corrections); });
    };
    rate(UnlessRelated, {}, [](const LabelledPair& pair) { return pair.certain.value_or(1); });
    rate(Paper, {}, [&](const LabelledPair& pair) { return confidenceOf(pair, model.paper); });
    recommend(Recommended, {});
    if (table.labelling == Labelling::Closed || table.labelling == Labelling::Hidden)
        recommend(WithOutside, {});
    if (table.labelling == Labelling::Closed) {
        const Pairs open = openAmong(pointersTo(plain));
        for (unsigned seed = 1; seed <= randomDraws; ++seed)
            recommend(AfterRandom, drawnAtRandom(open, seed));
        recommend(AfterUncertain, drawnByDoubt(open, model.recommended, progress));
    }
    return held;
}

} // namespace

DisjointnessModel modelOf(std::span<const ExampleTable> tables, const QString& leftOut, const Progress& progress)
{
    std::vector<Lesson> lessons;
    std::deque<std::vector<LabelledPair>> plainCopies;
    for (const ExampleTable& table : tables) {
        if (table.ontology == leftOut)
            continue;
        lessons.push_back({table.labelling, pointersTo(table.pairs)});
        if (table.labelling == Labelling::Closed)
            plainCopies.push_back(withoutOutside(table.pairs));
    }
    const PairClassifier recommended = fitRecommended(lessons, progress);
    // A tree cannot be fitted in stages, so it sees each pair with and without the documents and the tags.
    for (const std::vector<LabelledPair>& copy : plainCopies)
        lessons.push_back({Labelling::Closed, pointersTo(copy)});
    return {recommended, fitPaper(lessons, progress)};
}

std::vector<HeldOut> leaveOneOut(std::span<const ExampleTable> tables, const Progress& progress)
{
    QStringList ontologies;
    for (const ExampleTable& table : tables)
        ontologies.append(table.ontology);
    ontologies.removeDuplicates();
    std::vector<HeldOut> held(tables.size());
    parallelFor(static_cast<std::size_t>(ontologies.size()), [&](std::size_t fold) {
        progress.report(Tr::tr("Testing on held-out ontologies"));
        const QString& ontology = ontologies.at(static_cast<qsizetype>(fold));
        const DisjointnessModel model = modelOf(tables, ontology, progress);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            if (tables[index].ontology == ontology)
                held[index] = holdOut(tables[index], model, progress);
        }
    });
    return held;
}

} // namespace axiomat
