#include "learners/keyphrases/training.h"

#include "learners/keyphrases/model.h"
#include "model/base/parallel.h"
#include "model/base/table.h"
#include "model/base/tr.h"

#include <QDir>
#include <QHash>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <unordered_set>

namespace axiomat {
namespace {

constexpr std::size_t foldCount = 5;
constexpr std::size_t judgedPhrases = 10;

struct LabelledDocument {
    qsizetype set = 0;
    std::size_t fold = 0;
    std::unordered_set<PhraseKey> gold;
    std::vector<MeasuredPhrase> inCorpus;
    std::vector<MeasuredPhrase> alone;
    std::vector<Example> examples;

    bool isGold(const MeasuredPhrase& phrase) const
    {
        return gold.contains(std::accumulate(phrase.stems.begin(), phrase.stems.end(), PhraseKey{0}, joined));
    }
};

using Documents = std::vector<LabelledDocument>;
using Choice = std::function<bool(const LabelledDocument&)>;

void readSet(const QDir& folder, qsizetype set, Documents& documents, QStringList& inputs, const Progress& progress)
{
    Vocabulary vocabulary;
    QHash<QString, std::unordered_set<PhraseKey>> gold;
    inputs << folder.filePath("gold.tsv");
    for (const TableRow& row : readTable(inputs.last(), {"doc", "phrase"}))
        gold[row.cells[0]].insert(vocabulary.stemKeyOf(row.cells[1]));

    const CorpusPtr corpus = Corpus::open({folder.filePath("docs")}, progress);
    const DocumentCounts counts(*corpus, vocabulary, progress);
    const DocumentCounts noCounts;
    Documents read(corpus->documents().size());
    const auto label = [&](std::size_t index, const CorpusText& text) {
        const CorpusEntry& entry = corpus->documents()[index];
        LabelledDocument& document = read[index];
        document = {set, index % foldCount, gold.value(entry.name),
                    measurePhrases(text, entry.title, counts, vocabulary, progress),
                    measurePhrases(text, entry.title, noCounts, vocabulary, progress)};
        // Some documents are shown without their corpus, so that the model can do without one.
        for (const MeasuredPhrase& phrase : index % 4 == 3 ? document.alone : document.inCorpus)
            document.examples.push_back({phrase.features, document.isGold(phrase)});
    };
    corpus->forEachText(label, Tr::tr("Measuring phrases"), progress);
    std::erase_if(read,
                  [](const LabelledDocument& document) { return document.gold.empty() || document.alone.empty(); });
    if (read.empty())
        throw Error(Tr::tr("The table names no document of the folder “docs” beside it."), inputs.last());
    std::ranges::move(read, std::back_inserter(documents));
    for (const CorpusEntry& entry : corpus->documents())
        inputs << entry.path;
}

/// None if nothing is left to train on.
std::optional<BoostedTrees> trainWithout(const Documents& documents, const Choice& isHeldOut, const Progress& progress)
{
    std::vector<const Example*> examples;
    for (const LabelledDocument& document : documents) {
        if (isHeldOut(document))
            continue;
        for (const Example& example : document.examples)
            examples.push_back(&example);
    }
    return examples.empty() ? std::nullopt : std::optional(BoostedTrees::train(examples, {}, progress));
}

double f1Of(const LabelledDocument& document, const std::vector<MeasuredPhrase>& phrases,
            const std::optional<BoostedTrees>& trees)
{
    if (!trees)
        return missingValue;
    const auto hits =
        std::ranges::count_if(rankPhrases(phrases, *trees, judgedPhrases),
                              [&](const RankedPhrase& ranked) { return document.isGold(*ranked.phrase); });
    return 2.0 * static_cast<double>(hits) / static_cast<double>(judgedPhrases + document.gold.size());
}

/// `models` lack each fold in turn, and then each set.
QString reportOn(const Documents& documents, const QStringList& sets,
                 const std::vector<std::optional<BoostedTrees>>& models)
{
    std::vector<QStringList> rows;
    for (qsizetype set = 0; set < sets.size(); ++set) {
        std::array<double, 3> sums{};
        int count = 0;
        for (const LabelledDocument& document : documents) {
            if (document.set != set)
                continue;
            ++count;
            sums[0] += f1Of(document, document.inCorpus, models[document.fold]);
            sums[1] += f1Of(document, document.alone, models[document.fold]);
            sums[2] += f1Of(document, document.inCorpus, models[foldCount + static_cast<std::size_t>(set)]);
        }
        rows.push_back({sets[set], QString::number(count)});
        for (const double sum : sums)
            rows.back() << (std::isnan(sum) ? Tr::tr("none") : QString::number(sum / count, 'f', 3));
    }
    return Tr::tr("Mean F1 of the ten best phrases, on documents held out from training") + '\n' +
           QString::fromUtf8(tableText({Tr::tr("set"), Tr::tr("documents"), Tr::tr("cross-validated"),
                                        Tr::tr("each document alone"), Tr::tr("trained on the other sets")},
                                       rows));
}

class KeyPhraseTrainer : public Trainer {
public:
    QString examplesHelp() const override
    {
        return Tr::tr("A folder of sets, each a folder with “docs” and a table gold.tsv of doc and phrase");
    }

    Training train(const QString& folder, const QString& credit, const Progress& progress) const override
    {
        Training training;
        Documents documents;
        const QStringList sets = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        if (sets.isEmpty())
            throw Error(Tr::tr("There is no set of documents in this folder."), folder);
        std::vector<Choice> heldOut;
        for (std::size_t fold = 0; fold < foldCount; ++fold)
            heldOut.emplace_back([fold](const LabelledDocument& document) { return document.fold == fold; });
        for (qsizetype set = 0; set < sets.size(); ++set) {
            readSet(QDir(folder).filePath(sets[set]), set, documents, training.inputs, progress);
            heldOut.emplace_back([set](const LabelledDocument& document) { return document.set == set; });
        }
        heldOut.emplace_back([](const LabelledDocument&) { return false; });

        progress.report(Tr::tr("Training"));
        std::vector<std::optional<BoostedTrees>> models(heldOut.size());
        parallelFor(models.size(),
                    [&](std::size_t index) { models[index] = trainWithout(documents, heldOut[index], progress); });
        training.model = phraseModelText(models.back().value(), credit);
        training.report = reportOn(documents, sets, models);
        return training;
    }
};

} // namespace

const Trainer& keyPhraseTrainer()
{
    static const KeyPhraseTrainer trainer;
    return trainer;
}

} // namespace axiomat
