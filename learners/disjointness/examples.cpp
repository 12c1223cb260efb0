#include "learners/disjointness/examples.h"

#include "learners/disjointness/features.h"
#include "learners/disjointness/ratedpairs.h"
#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

#include <QDir>
#include <array>

namespace axiomat {

namespace {

struct Layout {
    Labelling labelling;
    const char* table;
    const char* ontology;
};
constexpr auto layouts = std::to_array<Layout>({{Labelling::Closed, "pairs-closed.tsv", "ontology.ttl"},
                                                {Labelling::Sure, "pairs.tsv", "ontology.ttl"},
                                                {Labelling::Hidden, "pairs-hidden.tsv", "tree.ttl"}});

ExampleTable readExampleTable(const QDir& folder, const Layout& layout, const Progress& progress)
{
    const PairTable table = readLabelledPairs(folder.filePath(layout.table), classPairColumns());
    const OntologyFile file = openOntology(folder.filePath(layout.ontology));
    const ClassFacts facts(*Reasoner::of(file.ontology, progress), progress);
    PairFeatures features(facts);
    ExampleTable examples{folder.dirName(), layout.labelling, {}, {table.path, file.path}};
    for (const ClassPair pair : resolvePairs(facts, table))
        examples.pairs.push_back(
            {features.of(pair), table.rows[examples.pairs.size()].positive, certainConfidence(facts, pair)});
    return examples;
}

} // namespace

std::vector<ExampleTable> readExamples(const QString& folder, const Progress& progress)
{
    std::vector<ExampleTable> tables;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        progress.report(Tr::tr("Reading the examples"));
        const QDir subfolder(entry.filePath());
        for (const Layout& layout : layouts) {
            if (subfolder.exists(layout.table))
                tables.push_back(readExampleTable(subfolder, layout, progress));
        }
    }
    return tables;
}

} // namespace axiomat
