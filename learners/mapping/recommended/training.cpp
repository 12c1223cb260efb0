#include "learners/evaluation/metrics.h"
#include "learners/mapping/recommended/rating.h"
#include "learners/mapping/recommended/recommended.h"
#include "learners/mapping/repair.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

#include <QDir>
#include <deque>
#include <set>

namespace axiomat {

namespace {

using namespace matching;

constexpr double ridge = 0.3;
/// A case counts for at most so many correspondences, so that no large one outvotes the others.
constexpr double caseWeight = 200;
constexpr int rounds = 3;
constexpr double maxCalibrationError = 0.05;

struct Case {
    QString name;
    QStringList digests; ///< of its two ontologies
    MappingTask task;
    std::set<EntityPair> reference;
    std::size_t referenceSize = 0;
    std::unique_ptr<Comparison> comparison;
    std::unique_ptr<Measurer> measurer;
};

void readCase(const QDir& folder, Case& example, QStringList& inputs, const Progress& progress)
{
    const auto open = [&](const QString& side) -> OntologyPtr {
        const QStringList names = folder.entryList({side + ".*"}, QDir::Files, QDir::Name);
        if (names.isEmpty() && side == "background")
            return nullptr;
        const OntologyFile file = openOntology(folder.filePath(names.value(0, side + ".owl")), progress);
        inputs.append(file.path);
        if (side != "background")
            example.digests.append(digestOf(file.bytes));
        return file.ontology;
    };
    example.name = folder.dirName();
    example.task = {open("source"), open("target"), open("background")};
    const PairTable table = readPairs(folder.filePath("reference.tsv"), {"source", "target"});
    for (const PairTable::Row& row : table.rows)
        example.reference.insert(
            {example.task.source->terms().findIri(row.first), example.task.target->terms().findIri(row.second)});
    example.referenceSize = table.rows.size();
    inputs.append(table.path);
    example.comparison = std::make_unique<Comparison>(example.task, QStringList(), progress);
    example.measurer = std::make_unique<Measurer>(*example.comparison, QStringList());
}

/// Calls `visit` with each pair that selection would weigh, since no better one has taken an end of it.
template <typename Visit>
void forEachContender(const Case& example, const ChoiceModel& model, const Visit& visit)
{
    const Comparison& comparison = *example.comparison;
    const std::vector<RatedPair> ranked = rateCandidates(comparison, *example.measurer, model, {});
    Alignment taken = comparison.settled();
    const double weight = std::min(1.0, caseWeight / static_cast<double>(example.referenceSize));
    for (std::size_t index = 0; const bool wasFree : takeGreedily(comparison, ranked, taken)) {
        if (const RatedPair& rated = ranked[index++]; wasFree)
            visit(rated.pair,
                  Outcome{rated.confidence, example.reference.contains(comparison.termsOf(rated.pair)), weight});
    }
}

/// From the cases that share no ontology with `leftOut`, which may be null.
ChoiceModel fit(const std::deque<Case>& cases, const Case* leftOut, const Progress& progress)
{
    ChoiceModel model{presumedWeights(), 5};
    for (int round = 0; round < rounds; ++round) {
        std::vector<ChoiceModel::Choice> choices;
        for (const Case& example : cases) {
            if (leftOut && std::ranges::find_first_of(example.digests, leftOut->digests) != example.digests.end())
                continue;
            forEachContender(example, model, [&](IndexPair pair, const Outcome& outcome) {
                const Values values = example.measurer->valuesOf({pair, example.comparison->comparer().compare(pair)});
                choices.push_back({{values.begin(), values.end()}, {outcome.positive}, outcome.weight});
            });
        }
        if (!choices.empty())
            model = ChoiceModel::train(choices, presumedWeights(), ridge, progress);
    }
    return model;
}

struct Counts {
    double found = 0;
    double right = 0;
    double wanted = 0;

    QString line(const QString& title) const
    {
        QString text = ("  " + title).leftJustified(36);
        for (const double figure :
             {right / std::max(found, 1.0), right / std::max(wanted, 1.0), 2 * right / std::max(found + wanted, 1.0)})
            text += QString::number(figure, 'f', 3).rightJustified(12);
        return text + '\n';
    }
};

Counts countsOf(const Case& example, const ChoiceModel& model, const Progress& progress)
{
    Counts counts{.wanted = static_cast<double>(example.referenceSize)};
    for (const Match& match :
         selectMatches(*example.comparison, rateCandidates(*example.comparison, *example.measurer, model, progress),
                       coherenceFilter(example.task, progress))) {
        counts.found += match.relation == MatchRelation::Equivalent;
        counts.right += match.relation == MatchRelation::Equivalent && example.reference.contains(match.pair);
    }
    return counts;
}

class MappingTrainer : public Trainer {
public:
    QString examplesHelp() const override
    {
        return Tr::tr("A folder with one folder for each case, which holds the ontologies source.* and target.*, maybe "
                      "background.*, and their equivalences in reference.tsv (source, target).");
    }

    Training train(const QString& folder, const QString& credit, const Progress& progress) const override
    {
        Training training;
        std::deque<Case> cases;
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (const QDir subfolder(entry.filePath()); subfolder.exists("reference.tsv"))
                readCase(subfolder, cases.emplace_back(), training.inputs, progress);
        }
        if (cases.size() < 2)
            throw Error(Tr::tr("Training needs two or more subfolders with two ontologies and reference.tsv."), folder);

        training.report = Tr::tr("Each case is mapped by a model that has seen neither of its ontologies.") + "\n\n" +
                          QString(36, ' ');
        for (const QString& heading : {Tr::tr("precision"), Tr::tr("recall"), Tr::tr("F1")})
            training.report += heading.rightJustified(12);
        training.report += '\n';
        std::map<QString, std::vector<Counts>> byGroup;
        std::vector<Outcome> outcomes;
        for (const Case& example : cases) {
            progress.report(Tr::tr("Testing on held-out ontologies"));
            const ChoiceModel model = fit(cases, &example, progress);
            training.report += byGroup[example.name.section('-', 0, 0)]
                                   .emplace_back(countsOf(example, model, progress))
                                   .line(example.name);
            forEachContender(example, model, [&](IndexPair, const Outcome& outcome) { outcomes.push_back(outcome); });
        }
        for (const auto& [group, all] : byGroup) {
            Counts sum;
            for (const Counts& counts : all)
                sum = {sum.found + counts.found, sum.right + counts.right, sum.wanted + counts.wanted};
            if (all.size() > 1)
                training.report += sum.line(Tr::tr("%1-* together").arg(group));
        }
        // The many pairs that are hardly ever shown would hide the error of those that are.
        std::erase_if(outcomes, [](const Outcome& outcome) { return outcome.score < leastEquivalence; });
        const double error = outcomes.empty() ? 1 : calibrationError(outcomes);
        training.report += '\n' + Tr::tr("Calibration error of the equivalences: %1").arg(error, 0, 'f', 3) + '\n';
        training.model = modelFileText({fit(cases, nullptr, progress), error <= maxCalibrationError, credit});
        return training;
    }
};

} // namespace

const Trainer& mappingTrainer()
{
    static const MappingTrainer trainer;
    return trainer;
}

} // namespace axiomat
