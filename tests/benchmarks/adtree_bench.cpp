// usage: adtree_bench TABLES
// Cross-validates the bare ADTree on the features and folds that `axiomat-cli evaluate --tables` wrote. Prints its
// accuracy and the CPU seconds of training on all folds, as WekaTree.java does.

#include "learners/ml/adtree.h"
#include "model/base/table.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <map>

using namespace axiomat;

namespace {

using Folds = std::map<int, std::vector<Example>>;

Folds readFolds(const QString& folder)
{
    QStringList columns{"fold", "label"};
    for (const TableRow& row : readTable(folder + "/ranking.tsv", {"feature"}))
        columns << row.cells[0];
    Folds folds;
    for (const TableRow& row : readTable(folder + "/predictions.tsv", columns)) {
        Example& example = folds[row.cells[0].toInt()].emplace_back(Example{{}, row.cells[1] == "+"});
        for (const QString& cell : row.cells.mid(2))
            example.features.push_back(cell == "NA" ? missingValue : cell.toDouble());
    }
    return folds;
}

/// Seconds and accuracy.
std::pair<double, double> crossValidate(const Folds& folds)
{
    double seconds = 0, right = 0, tested = 0;
    for (const auto& [fold, test] : folds) {
        std::vector<Example> training;
        for (const auto& [other, examples] : folds) {
            if (other != fold)
                training.insert(training.end(), examples.begin(), examples.end());
        }
        const std::clock_t start = std::clock();
        const AdTree tree = AdTree::train(training, {std::vector(test[0].features.size(), true)});
        seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        for (const Example& example : test) {
            right += (tree.score(example.features) > 0) == example.positive;
            ++tested;
        }
    }
    return {seconds, right / tested};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2)
        return 2;
    const Folds folds = readFolds(argv[1]);
    std::array rounds{crossValidate(folds), crossValidate(folds), crossValidate(folds)};
    std::ranges::sort(rounds);
    std::printf("%f %f\n", rounds[1].second, rounds[1].first);
}
