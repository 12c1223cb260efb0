#include "learners/disjointness/examples.h"

#include "learners/corpus/corpus.h"
#include "learners/disjointness/ratedpairs.h"
#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

#include <QDir>
#include <array>
#include <random>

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

/// An author half way through: a quarter of the classes are still untouched, and of the disjoint siblings among the
/// others three in five are stated.
std::vector<Axiom> someDisjointSiblings(const ClassFacts& facts, const std::vector<LabelledPair>& pairs)
{
    std::mt19937 random(static_cast<unsigned>(pairs.size()));
    std::vector<bool> isTouched(facts.taxonomy().size());
    std::generate(isTouched.begin(), isTouched.end(), [&] { return random() % 4 > 0; });
    std::vector<Axiom> axioms;
    for (const LabelledPair& pair : pairs) {
        const Taxonomy::Node left = pair.fork.left.nodes.front(), right = pair.fork.right.nodes.front();
        if (pair.disjoint && !pair.certain && pair.fork.joinsSiblings() && isTouched[left] && isTouched[right] &&
            random() % 5 < 3) {
            axioms.push_back(
                make(Construct::DisjointClasses, namedClass(facts.classOf(left)), namedClass(facts.classOf(right))));
        }
    }
    return axioms;
}

void addTables(const QDir& folder, const Layout& layout, const EvidenceSources& sources, const Progress& progress,
               std::vector<ExampleTable>& tables)
{
    const PairTable table = readLabelledPairs(folder.filePath(layout.table), classPairColumns());
    const OntologyFile file = openOntology(folder.filePath(layout.ontology));
    const ReasonerPtr reasoner = Reasoner::of(file.ontology, progress);
    const ClassFacts facts(*reasoner, progress);
    PairFeatures features(facts, layout.labelling == Labelling::Sure ? EvidenceSources() : sources, progress);
    tables.push_back(
        {folder.dirName(), layout.labelling, measurePairs(features, table, progress), {table.path, file.path}});
    if (layout.labelling != Labelling::Closed)
        return;
    const ClassFacts later(*reasoner->assuming(someDisjointSiblings(facts, tables.back().pairs), progress), progress);
    PairFeatures laterFeatures(later, {}, progress);
    tables.push_back({folder.dirName(), Labelling::Partial, measurePairs(laterFeatures, table, progress)});
}

} // namespace

std::vector<LabelledPair> measurePairs(PairFeatures& features, const PairTable& table, const Progress& progress)
{
    const QString stage = Tr::tr("Measuring the examples");
    std::vector<LabelledPair> pairs;
    for (const ClassPair pair : resolvePairs(features.facts(), table)) {
        progress.report(stage, static_cast<double>(pairs.size()) / static_cast<double>(table.rows.size()));
        pairs.push_back({features.of(pair), features.ancestry().forkOf(pair), table.rows[pairs.size()].positive,
                         certainConfidence(features.facts(), pair)});
    }
    return pairs;
}

std::vector<ExampleTable> readExamples(const QString& folder, const Progress& progress)
{
    const QDir top(folder);
    EvidenceSources sources;
    if (top.exists("documents"))
        sources.corpus = Corpus::open({top.absoluteFilePath("documents")}, progress);
    if (top.exists("tags.tsv"))
        sources.tags = top.filePath("tags.tsv");
    std::vector<ExampleTable> tables;
    for (const QFileInfo& entry : top.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir subfolder(entry.filePath());
        for (const Layout& layout : layouts) {
            if (subfolder.exists(layout.table))
                addTables(subfolder, layout, sources, progress, tables);
        }
    }
    return tables;
}

} // namespace axiomat
