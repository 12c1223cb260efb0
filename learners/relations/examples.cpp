#include "learners/relations/examples.h"

#include "model/base/table.h"
#include "model/base/tr.h"
#include "model/storage/ontologyfile.h"

#include <QDir>
#include <mutex>
#include <set>

namespace axiomat::relations {

namespace {

/// A pair of types with a smaller share of the gold was annotated by accident, so its other pairs are not negatives.
constexpr double leastTypeShare = 0.005;

ExampleSet readSet(const QDir& folder, const LinkReader& reader, const Progress& progress)
{
    const QString goldPath = folder.filePath("gold.tsv");
    const QString typesPath = folder.filePath("types.tsv");
    const OntologyFile file = openOntology(folder.filePath("concepts.ttl"), progress);
    const CorpusPtr corpus = Corpus::open({folder.filePath("docs")}, progress);
    const MentionIndex index(*Reasoner::of(file.ontology, progress), *corpus, reader, progress);
    const auto nodeIn = [&](const QString& path, const TableRow& row, int column) {
        const TermId cls = file.ontology->terms().findIri(row.cells[column]);
        const auto node = cls == noTerm ? std::nullopt : index.taxonomy().nodeOf(cls);
        if (!node)
            throw Error(Tr::tr("“%1” is not the IRI of a class.").arg(row.cells[column]), path, row.line);
        return *node;
    };

    std::vector<QString> types(index.taxonomy().size());
    for (const TableRow& row : readTable(typesPath, {"concept", "type"}))
        types[nodeIn(typesPath, row, 0)] = row.cells[1];
    using TypePair = std::pair<QString, QString>;
    const auto typesOf = [&](ItemPair pair) { return TypePair(std::minmax(types[pair.first], types[pair.second])); };
    std::set<ItemPair> gold;
    std::map<TypePair, double> goldByTypes;
    for (const TableRow& row : readTable(goldPath, {"concept1", "concept2"})) {
        const ItemPair pair = std::minmax({nodeIn(goldPath, row, 0), nodeIn(goldPath, row, 1)});
        if (!isTaxonomic(index.taxonomy(), pair) && gold.insert(pair).second)
            ++goldByTypes[typesOf(pair)];
    }
    std::erase_if(goldByTypes,
                  [&](const auto& entry) { return entry.second < leastTypeShare * static_cast<double>(gold.size()); });
    std::erase_if(gold, [&](ItemPair pair) { return !goldByTypes.contains(typesOf(pair)); });

    std::map<ItemPair, LabelledPair> pairs;
    std::mutex mutex;
    const auto label = [&](const MetPair& pair) {
        if (!goldByTypes.contains(typesOf(pair.concepts)))
            return;
        LabelledPair labelled{scaled(featuresOf(index, pair)), contingencyOf(index, pair),
                              gold.contains(pair.concepts)};
        for (const Meeting& meeting : pair.meetings)
            labelled.documents.insert(corpus->documents()[meeting.window->document].name);
        const std::scoped_lock lock(mutex);
        pairs.emplace(pair.concepts, std::move(labelled));
    };
    forEachMetPair(index, label, progress);
    if (pairs.empty())
        throw Error(Tr::tr("No two classes of the annotated types meet in the documents."), goldPath);

    ExampleSet set{folder.dirName(), {}, gold.size(), {}, {file.path, goldPath, typesPath}};
    for (auto& [concepts, pair] : pairs)
        set.pairs.push_back(std::move(pair));
    for (const CorpusEntry& document : corpus->documents())
        set.documents.insert(document.name);
    return set;
}

} // namespace

std::vector<ExampleSet> readExampleSets(const QString& folder, const Progress& progress)
{
    const LinkReader reader;
    std::vector<ExampleSet> sets;
    for (const QString& name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (const QDir subfolder(QDir(folder).filePath(name)); subfolder.exists("gold.tsv"))
            sets.push_back(readSet(subfolder, reader, progress));
    }
    return sets;
}

} // namespace axiomat::relations
