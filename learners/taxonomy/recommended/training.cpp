#include "learners/evaluation/metrics.h"
#include "learners/taxonomy/recommended/fitting.h"
#include "learners/taxonomy/recommended/recommended.h"
#include "learners/taxonomy/termlist.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <QDir>
#include <algorithm>
#include <deque>

namespace axiomat {

namespace {

using namespace isa;

/// The held-out calibration error up to which a confidence is called a probability.
constexpr double maxCalibrationError = 0.05;
/// Placing is tested on every so-manyth leaf, with all other edges known.
constexpr TermIndex placedEvery = 4;

/// A gold taxonomy, with its clues for each supply of evidence.
struct Example {
    QString name;
    TermSet set;
    std::vector<IsAEdge> gold;
    std::array<std::unique_ptr<Clues>, SupplyCount> clues;
};

void readExample(const QDir& folder, Example& example, QStringList& inputs)
{
    const QStringList paths{folder.filePath("terms.txt"), folder.filePath("gold.tsv"), folder.filePath("root.txt")};
    QHash<QString, TermIndex> indexOf;
    const auto add = [&](const QString& term) {
        if (!indexOf.contains(termKey(term))) {
            indexOf.insert(termKey(term), static_cast<TermIndex>(example.set.terms.size()));
            example.set.terms.push_back({term});
        }
        return indexOf.value(termKey(term));
    };
    for (const QString& term : readTermList(paths[0]))
        add(term);
    for (const PairTable::Row& row : readPairs(paths[1], {"child", "parent"}).rows)
        example.gold.push_back({add(row.first), add(row.second)});
    if (example.gold.empty())
        throw Error(Tr::tr("There is no edge in this table."), paths[1]);
    std::ranges::sort(example.gold);
    if (QFile::exists(paths[2]))
        example.set.root = add(readTermList(paths[2]).value(0));
    example.name = folder.dirName();
    inputs += paths;
}

/// The F1 of the edges that a run would propose. Adds each term's best candidate to `outcomes`.
double edgeF1(const Example& example, const Clues& clues, const Weights& weights, std::vector<Outcome>& outcomes)
{
    const Ranking ranking(clues, weights, {}, {});
    const auto isGold = [&](IsAEdge edge) { return std::ranges::binary_search(example.gold, edge); };
    std::vector<RatedEdge> candidates;
    for (TermIndex child = 0; child < example.set.terms.size(); ++child) {
        const std::vector<ParentCandidate> rated = ranking.optionsFor(child).rated(ranking.modelFor(child));
        if (child == example.set.root || rated.empty())
            continue;
        outcomes.push_back(
            {rated[0].confidence, isGold({child, rated[0].parent}), 1.0 / static_cast<double>(example.gold.size())});
        for (const auto& [parent, confidence] : rated)
            candidates.push_back({{child, parent}, confidence});
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const RatedEdge& left, const RatedEdge& right) { return left.confidence > right.confidence; });
    const std::vector<RatedEdge> chosen = selectDag(example.set, candidates, leastConfidences);
    const auto right = std::ranges::count_if(chosen, isGold, &RatedEdge::edge);
    return 2 * static_cast<double>(right) / static_cast<double>(chosen.size() + example.gold.size());
}

double placingAccuracy(const Example& example, const Weights& weights)
{
    std::vector<bool> isNew(example.set.terms.size());
    for (TermIndex term = 0; term < isNew.size(); term += placedEvery)
        isNew[term] = true;
    for (const IsAEdge edge : example.gold)
        isNew[edge.parent] = false;
    std::vector<IsAEdge> known = example.gold;
    std::erase_if(known, [&](IsAEdge edge) { return bool{isNew[edge.child]}; });
    const Ranking ranking(*example.clues[AllEvidence], weights, known, {});
    double right = 0;
    for (TermIndex child = 0; child < isNew.size(); ++child) {
        const auto rated =
            isNew[child] ? ranking.optionsFor(child).rated(ranking.modelFor(child)) : std::vector<ParentCandidate>();
        right += !rated.empty() && std::ranges::binary_search(example.gold, IsAEdge{child, rated[0].parent});
    }
    return right / static_cast<double>(std::max<std::ptrdiff_t>(1, std::count(isNew.begin(), isNew.end(), true)));
}

Model modelOf(const std::deque<Example>& examples, const Example* leftOut, const Progress& progress)
{
    Model model;
    for (std::size_t supply = 0; supply < SupplyCount; ++supply) {
        std::vector<Lesson> lessons;
        for (const Example& example : examples) {
            if (&example != leftOut)
                lessons.push_back({example.clues[supply].get(), example.gold});
        }
        model.bySupply[supply] = fitWeights(lessons, progress);
    }
    return model;
}

struct HeldOut {
    std::array<double, SupplyCount + 1> figures; ///< the edge F1 of each supply, and the share of leaves placed
    std::array<std::vector<Outcome>, SupplyCount> outcomes;
};

QString reportLine(const QString& title, std::span<const double> figures)
{
    QString line = ("  " + title).leftJustified(24);
    for (const double figure : figures)
        line += QString::number(figure, 'f', 3).rightJustified(18);
    return line + '\n';
}

class TaxonomyTrainer : public Trainer {
public:
    QString examplesHelp() const override
    {
        return Tr::tr("A folder with one folder for each taxonomy, which holds terms.txt, gold.tsv (child, parent) and "
                      "maybe root.txt; and a folder “documents” for all.");
    }

    Training train(const QString& folder, const QString& credit, const Progress& progress) const override
    {
        Training training;
        const std::deque<Example> examples = readExamples(folder, training.inputs, progress);
        std::vector<HeldOut> held(examples.size());
        parallelFor(examples.size(), [&](std::size_t index) {
            progress.report(Tr::tr("Testing on held-out taxonomies"));
            const Example& example = examples[index];
            const Model model = modelOf(examples, &example, progress);
            HeldOut& own = held[index];
            for (std::size_t supply = 0; supply < SupplyCount; ++supply)
                own.figures[supply] =
                    edgeF1(example, *example.clues[supply], model.bySupply[supply], own.outcomes[supply]);
            own.figures.back() = placingAccuracy(example, model.bySupply[AllEvidence]);
        });

        training.report =
            Tr::tr("Each taxonomy is learned by a model that was made without it.") + "\n\n" + QString(24, ' ');
        for (const QString& heading :
             {Tr::tr("edge F1"), Tr::tr("no hypernyms"), Tr::tr("no documents"), Tr::tr("leaves placed")})
            training.report += heading.rightJustified(18);
        training.report += '\n';
        HeldOut all{};
        for (std::size_t index = 0; index < held.size(); ++index) {
            training.report += reportLine(examples[index].name, held[index].figures);
            for (std::size_t column = 0; column < all.figures.size(); ++column)
                all.figures[column] += held[index].figures[column] / static_cast<double>(held.size());
            for (std::size_t column = 0; column < all.outcomes.size(); ++column)
                std::ranges::copy(held[index].outcomes[column], std::back_inserter(all.outcomes[column]));
        }
        std::array<double, SupplyCount> errors{};
        std::ranges::transform(all.outcomes, errors.begin(), calibrationError);
        training.report += reportLine(Tr::tr("mean"), all.figures) + reportLine(Tr::tr("calibration error"), errors);

        Model model = modelOf(examples, nullptr, progress);
        model.credit = credit;
        for (std::size_t supply = 0; supply < SupplyCount; ++supply)
            model.bySupply[supply].calibrated = errors[supply] <= maxCalibrationError;
        training.model = modelFileText(model);
        return training;
    }

private:
    static std::deque<Example> readExamples(const QString& folder, QStringList& inputs, const Progress& progress)
    {
        const QDir top(folder);
        std::deque<Example> examples;
        for (const QFileInfo& entry : top.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (const QDir subfolder(entry.filePath()); subfolder.exists("gold.tsv"))
                readExample(subfolder, examples.emplace_back(), inputs);
        }
        if (examples.size() < 2)
            throw Error(Tr::tr("Training needs two or more subfolders with terms.txt and gold.tsv."), folder);
        const CorpusPtr corpus =
            top.exists("documents") ? Corpus::open({top.absoluteFilePath("documents")}, progress) : nullptr;
        for (Example& example : examples) {
            example.clues = {std::make_unique<Clues>(example.set, corpus, QStringList(), progress),
                             std::make_unique<Clues>(example.set, corpus, QStringList{"wordnet"}, progress),
                             std::make_unique<Clues>(example.set, nullptr, QStringList(), progress)};
        }
        return examples;
    }
};

} // namespace

const Trainer& taxonomyTrainer()
{
    static const TaxonomyTrainer trainer;
    return trainer;
}

} // namespace axiomat
