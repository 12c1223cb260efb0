// usage: evidence_bench ONTOLOGY PAIRS|- TAGS CORPUS...
// Times the evidence from documents and tags. With a table of labelled pairs, it prints for each feature how many of
// the pairs that the ontology leaves open it measures, and its AUC on those; above 0.5, it speaks for disjointness.

#include "learners/disjointness/evidence/tagevidence.h"
#include "learners/disjointness/evidence/textevidence.h"
#include "learners/ml/adtree.h"
#include "model/base/table.h"
#include "model/storage/ontologyfile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cmath>
#include <cstdio>
#include <random>

using namespace axiomat;

namespace {

using LabelledPairs = std::vector<std::pair<ClassPair, bool>>;

void printAreas(FeatureFamily& family, const std::vector<PairFeature>& features, const LabelledPairs& pairs)
{
    std::vector<std::array<std::vector<double>, 2>> byLabel(features.size());
    for (const auto& [pair, isDisjoint] : pairs) {
        std::vector<double> values(features.size(), missingValue);
        family.measure(pair, values);
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            if (!std::isnan(values[feature]))
                byLabel[feature][isDisjoint ? 1 : 0].push_back(values[feature]);
        }
    }
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        const auto& [others, disjoint] = byLabel[feature];
        double wins = 0;
        for (const double high : disjoint) {
            for (const double low : others)
                wins += high > low ? 1 : high == low ? 0.5 : 0;
        }
        std::printf("  %-22s %5zu + %5zu - of %5zu  AUC %.3f\n", qPrintable(features[feature].id), disjoint.size(),
                    others.size(), pairs.size(), wins / static_cast<double>(disjoint.size() * others.size()));
    }
}

template <typename Family, typename Source>
void report(const char* title, const ClassFacts& facts, const Source& source, const LabelledPairs& pairs)
{
    constexpr int timedPairs = 200'000;
    QElapsedTimer timer;
    timer.start();
    Family family(facts, source, {});
    const auto built = static_cast<double>(timer.restart());
    std::mt19937 random(1);
    std::uniform_int_distribution<Taxonomy::Node> nodes(0, facts.taxonomy().size() - 1);
    std::vector<double> values(Family::features().size());
    for (int count = 0; count < timedPairs; ++count)
        family.measure({nodes(random), nodes(random)}, values);
    std::printf("%s: %.2f s, then %.2f µs a pair\n", title, built / 1e3,
                static_cast<double>(timer.nsecsElapsed()) / 1e3 / timedPairs);
    if (!pairs.empty())
        printAreas(family, Family::features(), pairs);
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    const QStringList given = QCoreApplication::arguments();
    if (given.size() < 5)
        return 2;
    const ReasonerPtr reasoner = Reasoner::of(openOntology(given[1]).ontology);
    const ClassFacts facts(*reasoner, {});
    LabelledPairs pairs;
    if (given[2] != "-") {
        for (const TableRow& row : readTable(given[2], {"class1", "class2", "label"})) {
            const ClassPair pair{facts.nodeNamed(row.cells[0]), facts.nodeNamed(row.cells[1])};
            if (!facts.overlaps(pair) && !facts.isEntailedDisjoint(pair))
                pairs.emplace_back(pair, row.cells[2] == "+");
        }
    }
    report<TagEvidence>("tags", facts, given[3], pairs);
    report<TextEvidence>("documents", facts, Corpus::open(given.mid(4)), pairs);
}
