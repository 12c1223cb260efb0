// usage: relations_bench FOLDER lift|confidence THRESHOLD
// Makes up a corpus of the paper's size, times the mining, and writes the text, the transactions and the rules.

#include "learners/relations/rulepairs.h"
#include "learners/relations/windows.h"
#include "model/base/files.h"

#include <QDir>
#include <QElapsedTimer>
#include <algorithm>
#include <cstdio>
#include <random>
#include <set>

using namespace axiomat;

namespace {

constexpr Item conceptCount = 100;
constexpr int documentCount = 375;
constexpr int sentencesPerDocument = 200;
constexpr double minSupport = 0.01;

using Document = std::vector<Itemset>;

/// As in the paper's table 1, half the sentences have no concept and a third have one. Most concepts come from a
/// topic that lasts ten sentences, and the first topics are the commonest.
std::vector<Document> madeUpDocuments()
{
    std::mt19937 random(1);
    std::discrete_distribution<int> mentions({48, 30, 10, 7, 3, 2});
    std::geometric_distribution<Item> topics(0.4);
    std::vector<Document> documents(documentCount);
    for (Document& document : documents) {
        Item topic = 0;
        for (int sentence = 0; sentence < sentencesPerDocument; ++sentence) {
            topic = sentence % 10 == 0 ? topics(random) : topic;
            std::set<Item> concepts;
            for (int left = mentions(random); left > 0; --left)
                concepts.insert((random() % 5 == 0 ? random() : std::size_t{topic} * 5 + random() % 5) % conceptCount);
            document.emplace_back(concepts.begin(), concepts.end());
        }
    }
    return documents;
}

QByteArray joined(const Itemset& items, const QByteArray& before, const QByteArray& after)
{
    QByteArray text;
    for (const Item item : items)
        text += before + QByteArray::number(item) + after;
    return text;
}

void writeCorpus(const QDir& folder, const std::vector<Document>& documents)
{
    folder.mkpath("docs");
    for (std::size_t number = 0; number < documents.size(); ++number) {
        QByteArray text;
        for (const Itemset& sentence : documents[number])
            text += "In the waters of the northern shelf" + joined(sentence, " the stock", " affects") +
                    " what the surveys of the following spring find there. ";
        writeFileAtomically(folder.filePath(QString("docs/%1.txt").arg(number)), text);
    }
    QByteArray ontology;
    for (Item item = 0; item < conceptCount; ++item)
        ontology += joined({item}, "<http://example.org/stock", "> a <http://www.w3.org/2002/07/owl#Class> .\n");
    writeFileAtomically(folder.filePath("concepts.ttl"), ontology);
}

/// An absent concept is a missing value, so that Weka makes no rules about absence.
QByteArray arffOf(const std::vector<Itemset>& transactions)
{
    QByteArray text = "@relation transactions\n";
    for (Item item = 0; item < conceptCount; ++item)
        text += joined({item}, "@attribute stock", " {t}\n");
    text += "@data\n";
    for (const Itemset& transaction : transactions) {
        for (Item item = 0; item < conceptCount; ++item)
            text += std::ranges::binary_search(transaction, item) ? "t," : "?,";
        text.back() = '\n';
    }
    return text;
}

} // namespace

int main(int count, char** arguments)
{
    if (count != 4)
        return 2;
    const QDir folder(arguments[1]);
    const RuleMeasure measure = QByteArray(arguments[2]) == "lift" ? RuleMeasure::Lift : RuleMeasure::Confidence;
    const double threshold = QByteArray(arguments[3]).toDouble();
    const std::vector<Document> documents = madeUpDocuments();

    QElapsedTimer timer;
    timer.start();
    std::vector<Itemset> transactions;
    for (const Document& document : documents) {
        for (SentenceRun& run : mergeSentences(document))
            transactions.push_back(std::move(run.concepts));
    }
    const qint64 merged = timer.nsecsElapsed();
    const FrequentItemsets itemsets = frequentItemsets(transactions, countForSupport(minSupport, transactions.size()));
    const std::size_t pairs = uniquePairs(itemsets, measure, threshold).size();
    const qint64 mined = timer.nsecsElapsed() - merged;
    const auto print = [](const QString& title, qint64 nanoseconds) {
        std::printf("  %-52s %7.4f s\n", qPrintable(title), static_cast<double>(nanoseconds) / 1e9);
    };
    print(QString("merge %1 sentences").arg(documentCount * sentencesPerDocument), merged);
    print(QString("mine %1 transactions for %2 pairs").arg(transactions.size()).arg(pairs), mined);

    writeCorpus(folder, documents);
    writeFileAtomically(folder.filePath("transactions.arff"), arffOf(transactions));
    QByteArray rules;
    forEachRule(itemsets, measure, threshold, [&](const AssociationRule& rule) {
        rules += joined(rule.antecedent, "", " ") + "=> " + joined(rule.consequent, "", " ") + "count " +
                 QByteArray::number(rule.count) + '\n';
    });
    writeFileAtomically(folder.filePath("rules.txt"), rules);
}
