#include "learners/disjointness/evidence/lexicalcontexts.h"

#include "learners/ml/adtree.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <atomic>
#include <cmath>

namespace axiomat {
namespace {

using Weight = LexicalContexts::Weight;

/// The classes are dealt out to so many tasks, each with one table over all words.
constexpr std::size_t taskCount = 32;

struct Occurrence {
    const DocumentFindings* document;
    const DocumentFindings::Context* context;
};

struct Tally {
    std::uint32_t frequency = 0;
    std::uint32_t documents = 0;
};

/// TFIDF(f) = TF(f) · log(N / DF), for each word f that shares a sentence with the class. N documents have the class,
/// DF of them have f too, and TF counts f in all N. `tallies` arrives and is left all 0.
std::vector<Weight> weigh(const std::vector<Occurrence>& occurrences, double documentCount, std::vector<Tally>& tallies)
{
    const DocumentFindings* last = nullptr;
    std::vector<DocumentFindings::WordId> tallied;
    for (const Occurrence& occurrence : occurrences) {
        if (std::exchange(last, occurrence.document) == occurrence.document)
            continue;
        for (const auto& [word, count] : last->words) {
            tallies[word].frequency += count;
            if (tallies[word].documents++ == 0)
                tallied.push_back(word);
        }
    }
    std::vector<Weight> weights;
    for (const auto& [document, context] : occurrences) {
        for (std::uint32_t index = context->begin; index < context->end; ++index) {
            const DocumentFindings::WordId word = document->sentenceWords[index];
            if (const Tally tally = std::exchange(tallies[word], {});
                tally.documents > 0 && tally.documents < documentCount)
                weights.push_back(
                    {word, static_cast<float>(tally.frequency * std::log(documentCount / tally.documents))});
        }
    }
    for (const DocumentFindings::WordId word : tallied)
        tallies[word] = {};
    return weights;
}

std::vector<Weight> heaviestOf(std::vector<Weight> weights, const std::vector<std::uint64_t>& lemmas)
{
    std::vector<Weight> kept(std::min(weights.size(), LexicalContexts::keptWords));
    std::ranges::partial_sort_copy(weights, kept, [&](const Weight& a, const Weight& b) {
        return a.weight != b.weight ? a.weight > b.weight : lemmas[a.word] < lemmas[b.word];
    });
    double squares = 0;
    for (const Weight& each : kept)
        squares += double{each.weight} * each.weight;
    for (Weight& each : kept)
        each.weight = static_cast<float>(each.weight / std::sqrt(squares));
    return kept;
}

} // namespace

LexicalContexts::LexicalContexts(const TextFindings& findings, Taxonomy::Node nodeCount, const Progress& progress)
    : m_vectors(nodeCount), m_documentCounts(nodeCount), m_spread(findings.lemmas.size())
{
    std::vector<std::vector<Occurrence>> occurrences(nodeCount);
    for (const DocumentFindings& document : findings.documents) {
        for (const DocumentFindings::Context& context : document.contexts) {
            std::vector<Occurrence>& earlier = occurrences[context.node];
            m_documentCounts[context.node] += earlier.empty() || earlier.back().document != &document ? 1 : 0;
            earlier.push_back({&document, &context});
        }
    }
    const QString stage = Tr::tr("Weighing the words around classes");
    std::atomic<std::size_t> done = 0;
    parallelFor(taskCount, [&](std::size_t task) {
        std::vector<Tally> tallies(findings.lemmas.size());
        for (std::size_t node = task; node < nodeCount; node += taskCount) {
            progress.report(stage, static_cast<double>(done++) / nodeCount);
            m_vectors[node] = heaviestOf(weigh(occurrences[node], m_documentCounts[node], tallies), findings.lemmas);
        }
    });
}

double LexicalContexts::cosine(ClassPair pair)
{
    const std::vector<Weight>& first = m_vectors[std::min(pair.left, pair.right)];
    const std::vector<Weight>& second = m_vectors[std::max(pair.left, pair.right)];
    if (first.empty() || second.empty())
        return missingValue;
    for (const auto& [word, weight] : first)
        m_spread[word] = weight;
    double product = 0;
    for (const auto& [word, weight] : second)
        product += double{weight} * m_spread[word];
    for (const Weight& each : first)
        m_spread[each.word] = 0;
    return std::min(product, 1.0);
}

} // namespace axiomat
