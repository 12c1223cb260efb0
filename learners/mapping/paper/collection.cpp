#include "learners/mapping/paper/collection.h"

#include "learners/mapping/paper/processor.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::size_t classesPerBatch = 64;

std::unique_ptr<Retriever> retrieverFor(const Ontology& ontology, const QStringList& folders, const CorpusPtr& corpus,
                                        std::size_t count, const Progress& progress)
{
    if (folders.isEmpty() && !corpus)
        throw Error(Tr::tr("Both ontologies need exemplars. Give documents to search, or a folder for each."));
    auto retriever =
        folders.isEmpty() ? corpusRetriever(ontology, corpus, count) : folderRetriever(ontology, folders, progress);
    if (const std::size_t classes = retriever->classes().size(); classes > ExemplarCollection::maxClasses) {
        throw Error(
            Tr::tr("Exemplars can be gathered for %L1 classes of an ontology, not for %L2. Map without documents.")
                .arg(ExemplarCollection::maxClasses)
                .arg(classes));
    }
    return retriever;
}

/// Each class numbers its own words first, so that the numbers do not depend on the threads.
void renumber(ClassExemplars& found, const WordNumbers& own, WordNumbers& all)
{
    std::vector<std::uint32_t> numbers(own.words.size());
    std::ranges::transform(own.words, numbers.begin(), [&](const std::string& word) { return all.numberOf(word); });
    for (Exemplar& exemplar : found.exemplars) {
        for (WordCount& each : exemplar.words)
            each.word = numbers[each.word];
        std::ranges::sort(exemplar.words, {}, &WordCount::word);
    }
}

std::map<TermId, ClassExemplars> collect(const Ontology& ontology, const Retriever& retriever,
                                         const ExemplarSettings& settings, WordNumbers& numbers, const QString& stage,
                                         const Progress& progress)
{
    const Names names(ontology);
    const WordNet wordNet;
    const std::vector<TermId> classes = retriever.classes();
    std::map<TermId, ClassExemplars> collected;
    for (std::size_t first = 0; first < classes.size(); first += classesPerBatch) {
        progress.report(stage, double(first) / double(classes.size()));
        std::vector<ClassExemplars> found(std::min(classesPerBatch, classes.size() - first));
        std::vector<WordNumbers> own(found.size());
        parallelFor(found.size(), [&](std::size_t index) {
            const ClassQuery query = queryFor(names, wordNet, classes[first + index], settings.query);
            found[index].query = query.text();
            retriever.retrieve(query, [&](const RetrievedText& text) {
                progress.checkStop();
                if (Exemplar exemplar = exemplarOf(text, query, settings.unit, own[index]); !exemplar.words.empty())
                    found[index].exemplars.push_back(std::move(exemplar));
            });
            if (settings.keepsOneSense)
                markOtherSense(found[index].exemplars, retriever.ranks(), settings.seed);
        });
        for (std::size_t index = 0; index < found.size(); ++index) {
            renumber(found[index], own[index], numbers);
            collected[classes[first + index]] = std::move(found[index]);
        }
    }
    return collected;
}

} // namespace

QString Exemplar::document() const
{
    if (!passage.url.isEmpty())
        return passage.url;
    return passage.line == 0 ? passage.path : passage.path + ':' + QString::number(passage.line);
}

const ClassExemplars& ExemplarCollection::of(Side side, TermId cls) const
{
    static const ClassExemplars none;
    const auto& ofSide = classes[std::size_t(side)];
    const auto found = ofSide.find(cls);
    return found == ofSide.end() ? none : found->second;
}

std::shared_ptr<const ExemplarCollection> collectExemplars(OntologyPtr source, OntologyPtr target,
                                                           const CorpusPtr& corpus, const ExemplarSettings& settings,
                                                           const Progress& progress)
{
    const std::array retrievers{retrieverFor(*source, settings.sourceFolders, corpus, settings.perClass, progress),
                                retrieverFor(*target, settings.targetFolders, corpus, settings.perClass, progress)};
    const std::array stages{Tr::tr("Finding exemplars for this ontology"),
                            Tr::tr("Finding exemplars for the other ontology")};
    auto collection = std::make_shared<ExemplarCollection>();
    collection->ontologies = {std::move(source), std::move(target)};
    WordNumbers numbers;
    for (std::size_t side = 0; side < retrievers.size(); ++side) {
        collection->classes[side] =
            collect(*collection->ontologies[side], *retrievers[side], settings, numbers, stages[side], progress);
        std::ranges::copy(retrievers[side]->skipped(), std::back_inserter(collection->skipped));
    }
    collection->vocabulary = std::move(numbers.words);
    return collection;
}

} // namespace axiomat
