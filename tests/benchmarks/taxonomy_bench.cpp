// usage: taxonomy_bench pairs FOLDER CORPUS...
//        taxonomy_bench all TERMS TRAIN CORPUS...
//        taxonomy_bench peer FOLDER OUTPUT CORPUS...
// The paper's method. `pairs` trains on FOLDER/train.tsv and scores test.tsv under each restriction. `all` rates all
// pairs of the terms. `peer` times the decision function on FOLDER/pairs.tsv, and writes the same rows for libsvm.

#include "learners/evaluation/metrics.h"
#include "learners/ml/svm.h"
#include "learners/taxonomy/paper/paper.h"
#include "model/base/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cmath>
#include <cstdio>
#include <numeric>

using namespace axiomat;

namespace {

struct Task {
    TermIndex indexOf(const QString& label)
    {
        const auto [known, isNew] = indexes.try_emplace(label, terms.terms.size());
        if (isNew)
            terms.terms.push_back({label});
        return known->second;
    }

    std::vector<LabelledEdge> read(const QString& path)
    {
        std::vector<LabelledEdge> pairs;
        for (const PairTable::Row& row : readLabelledPairs(path, {"child", "parent"}).rows)
            pairs.push_back({{indexOf(row.first), indexOf(row.second)}, row.positive});
        return pairs;
    }

    std::unique_ptr<IsAMethod> method(const CorpusPtr& corpus, const Arguments& given = {}) const
    {
        Arguments arguments = resolveArguments(paperParameters(), given);
        arguments["seed"] = 1;
        return paperMethod(terms, corpus, arguments, {});
    }

    TermSet terms;
    std::map<QString, TermIndex> indexes;
};

void scorePairs(const QString& folder, const CorpusPtr& corpus)
{
    Task task;
    const std::vector<LabelledEdge> training = task.read(folder + "/train.tsv");
    const std::vector<LabelledEdge> test = task.read(folder + "/test.tsv");
    std::vector<IsAEdge> edges(test.size());
    std::ranges::transform(test, edges.begin(), &LabelledEdge::edge);
    const QString context = folder.endsWith("colours") ? "color, colour" : "type, kind";
    for (const Arguments& given : std::vector<Arguments>{
             {}, {{"in-title", true}}, {{"site", "wikispeedia"}}, {{"context", context}}, {{"file-type", "jsonl"}}}) {
        const QString name = given.isEmpty() ? "none" : given.firstKey() + ' ' + given.first().toString();
        std::printf("  %-8s %-24s", qPrintable(folder.section('/', -1)), qPrintable(name));
        try {
            const std::vector<double> ratings = task.method(corpus, given)->ratePairs(training, edges, {});
            std::vector<Outcome> outcomes;
            for (std::size_t pair = 0; pair < test.size(); ++pair)
                outcomes.push_back({ratings[pair], test[pair].positive});
            const ConfusionMatrix matrix(outcomes);
            std::printf(" P %.3f  R %.3f  F %.3f  accuracy %.3f  unrated %.2f\n", matrix.precision(true),
                        matrix.recall(true), matrix.f1(true), matrix.accuracy(),
                        static_cast<double>(std::ranges::count(ratings, 0.0)) / matrix.total());
        } catch (const Error& error) {
            std::printf(" %s\n", qPrintable(error.text()));
        }
    }
}

void rateAllPairs(const QString& list, const QString& train, const CorpusPtr& corpus)
{
    Task task;
    for (const QString& term : QString::fromUtf8(readFile(list)).split('\n', Qt::SkipEmptyParts))
        task.indexOf(term);
    std::vector<TermIndex> children(task.terms.terms.size());
    std::iota(children.begin(), children.end(), 0);
    const std::vector<LabelledEdge> training = task.read(train);
    QElapsedTimer timer;
    timer.start();
    const auto method = task.method(corpus);
    const qint64 counting = timer.restart();
    const auto ranked = method->rankParents(children, training, {});
    const qint64 rating = timer.restart();
    int found = 0;
    for (const TermIndex child : children) {
        if (Proposal proposal; !ranked[child].empty()) {
            method->explain({child, ranked[child].front().parent}, proposal);
            ++found;
        }
    }
    std::printf("  %zu terms, %d with hits: counting %lld ms, training and rating %lld ms, explaining %lld ms\n",
                children.size(), found, counting, rating, timer.elapsed());
}

std::vector<SvmExample> examplesOf(const IsAMethod& method, const std::vector<LabelledEdge>& pairs)
{
    std::vector<SvmExample> examples;
    for (const LabelledEdge& pair : pairs) {
        if (std::vector<double> values = method.valuesOf(pair.edge); !std::isnan(values.front()))
            examples.push_back({std::move(values), pair.positive});
    }
    return examples;
}

/// In libsvm's format, standardised by the training examples.
void writeRows(const QString& path, const std::vector<SvmExample>& examples, const std::vector<SvmExample>& training)
{
    const auto count = static_cast<double>(training.size());
    std::vector<QByteArray> lines(examples.size());
    std::ranges::transform(examples, lines.begin(), [](const SvmExample& each) { return each.positive ? "1" : "-1"; });
    for (std::size_t feature = 0; feature < training.front().features.size(); ++feature) {
        double mean = 0;
        double variance = 0;
        for (const SvmExample& example : training)
            mean += example.features[feature] / count;
        for (const SvmExample& example : training)
            variance += std::pow(example.features[feature] - mean, 2) / count;
        for (std::size_t row = 0; variance > 1e-18 && row < examples.size(); ++row) {
            lines[row] += ' ' + QByteArray::number(feature + 1) + ':' +
                          QByteArray::number((examples[row].features[feature] - mean) / std::sqrt(variance));
        }
    }
    writeFileAtomically(path, QByteArrayList(lines.begin(), lines.end()).join('\n') + '\n');
}

void timeDecisions(const QString& folder, const QString& output, const CorpusPtr& corpus)
{
    Task task;
    const std::vector<LabelledEdge> known = task.read(folder + "/train.tsv");
    const std::vector<LabelledEdge> all = task.read(folder + "/pairs.tsv");
    const auto method = task.method(corpus);
    const std::vector<SvmExample> training = examplesOf(*method, known);
    const std::vector<SvmExample> test = examplesOf(*method, all);
    writeRows(output + "/train.svm", training, training);
    writeRows(output + "/test.svm", test, training);
    std::vector<double> rows;
    for (const SvmExample& example : test)
        rows.insert(rows.end(), example.features.begin(), example.features.end());
    const Svm svm(training, {1, 0.011});
    QElapsedTimer timer;
    timer.start();
    const std::vector<double> margins = svm.marginsOf(rows);
    std::printf("  decide %zu pairs on one core: %lld ms\n", margins.size(), timer.elapsed());
    QByteArray answers;
    for (const double margin : margins)
        answers += margin > 0 ? "1\n" : "-1\n";
    writeFileAtomically(output + "/ours.txt", answers);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        if (arguments.value(1) == "pairs")
            scorePairs(arguments.value(2), Corpus::open(arguments.mid(3)));
        else if (arguments.value(1) == "all")
            rateAllPairs(arguments.value(2), arguments.value(3), Corpus::open(arguments.mid(4)));
        else
            timeDecisions(arguments.value(2), arguments.value(3), Corpus::open(arguments.mid(4)));
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", qPrintable(error.text()));
        return 1;
    }
}
