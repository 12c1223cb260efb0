// usage: concepts_bench em ONTOLOGY VECTORS
//        concepts_bench score RUN GOLD
// `em` writes the paper's vectors as ARFF, clusters them, and prints what WekaClusters.java prints. `score` prints the
// mean best-match F1 of a run's proposals, and how many hidden classes they match exactly.

#include "learners/concepts/instancereader.h"
#include "learners/concepts/paper/survey.h"
#include "model/base/table.h"
#include "model/storage/ontologyfile.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <map>

using namespace axiomat;

namespace {

void writeArff(const std::vector<MixedVector>& vectors, std::size_t propertyCount, const char* path)
{
    std::ofstream file(path);
    file << "@relation individuals\n@attribute class {c0";
    const std::uint32_t last = std::ranges::max(vectors, {}, &MixedVector::category).category;
    for (std::uint32_t category = 1; category <= last; ++category)
        file << ",c" << category;
    file << "}\n";
    for (std::size_t property = 0; property < propertyCount; ++property)
        file << "@attribute p" << property << " numeric\n";
    file << "@data\n";
    for (const MixedVector& vector : vectors) {
        std::vector<double> counts(propertyCount);
        for (const auto& [property, count] : vector.numbers)
            counts[property] = count;
        file << 'c' << vector.category;
        for (const double count : counts)
            file << ',' << count;
        file << '\n';
    }
}

void timeEm(const char* ontology, const char* arff)
{
    const InstanceData data = readInstances(openOntology(ontology).ontology).data;
    const std::vector<MixedVector> vectors = boemie::vectorsOf(data);
    writeArff(vectors, data.objectProperties.size(), arff);
    clusterByEm(vectors, {.clusters = 3}); // to warm up, as Java does
    const std::clock_t start = std::clock();
    const EmClusters clusters = clusterByEm(vectors, {});
    std::printf("%d %f %f\n", clusters.count, clusters.logLikelihood,
                static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

void score(const char* run, const char* gold)
{
    std::map<QString, QSet<QString>> hidden;
    for (const TableRow& row : readTable(gold, {"hidden_class", "member"}))
        hidden[row.cells[0]].insert(row.cells[1]);
    QFile file(run);
    file.open(QFile::ReadOnly);
    const QJsonArray proposals = QJsonDocument::fromJson(file.readAll())["proposals"].toArray();
    double sum = 0;
    int exact = 0;
    for (const auto& [name, wanted] : hidden) {
        double best = 0;
        for (const QJsonValue proposal : proposals) {
            const QStringList listed = proposal["members"].toVariant().toStringList();
            const QSet members(listed.begin(), listed.end());
            best = std::max(best, 2 * static_cast<double>((members & wanted).size()) /
                                      static_cast<double>(members.size() + wanted.size()));
        }
        sum += best;
        exact += best == 1 ? 1 : 0;
    }
    std::printf("%f %d\n", sum / static_cast<double>(hidden.size()), exact);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 4)
        return 2;
    (std::string_view(argv[1]) == "em" ? timeEm : score)(argv[2], argv[3]);
}
