#include "learners/taxonomy/trainingpairs.h"

#include "learners/core/commonparameters.h"
#include "learners/corpus/corpus.h"
#include "learners/evaluation/labels.h"
#include "learners/taxonomy/paper/restrictions.h"
#include "learners/text/spellings.h"
#include "model/base/tr.h"
#include "model/owl/names.h"

#include <random>

namespace axiomat {
namespace {

constexpr std::size_t maxSampledEdges = 500;
constexpr int drawsPerEdge = 20;
constexpr qint64 leastOfALabel = 5;

bool hasEnough(const PairTable& pairs)
{
    const qint64 positives = std::ranges::count(pairs.rows, true, &PairTable::Row::positive);
    return std::min(positives, std::ssize(pairs.rows) - positives) >= leastOfALabel;
}

} // namespace

QStringList isAColumns()
{
    return {"child", "parent"};
}

PairTable balancedPairs(const Reasoner& reasoner, const Corpus* corpus, qint64 seed, const Progress& progress)
{
    using Node = Taxonomy::Node;
    const Ontology& ontology = *reasoner.ontology();
    const Taxonomy taxonomy = reasoner.taxonomy(progress);
    const Names names(ontology);
    Speller speller;
    const auto isMentioned = [&](TermId cls) {
        return std::ranges::any_of(searchPhrasesOf(names.label(cls), speller),
                                   [&](const QString& phrase) { return !corpus->documentsWith({phrase}).empty(); });
    };
    std::vector<bool> isUsable(taxonomy.size());
    for (Node node = 0; node < taxonomy.size(); ++node) {
        progress.report(Tr::tr("Choosing pairs to learn from"), double(node) / double(taxonomy.size()));
        const TermId cls = taxonomy.members(node).front();
        isUsable[node] = !ontology.isDeprecated(cls) && (!corpus || isMentioned(cls));
    }
    const auto iriOf = [&](Node node) { return ontology.terms().string(taxonomy.members(node).front()); };
    std::vector<std::pair<Node, Node>> edges;
    for (Node node = 0; node < taxonomy.size(); ++node) {
        for (const Node parent : taxonomy.parents(node)) {
            if (isUsable[node] && isUsable[parent])
                edges.emplace_back(node, parent);
        }
    }
    // The engine's numbers are the same everywhere; those of std::shuffle are not.
    std::mt19937_64 engine(seed);
    PairTable pairs;
    for (std::size_t next = 0; next < edges.size() && pairs.rows.size() < 2 * maxSampledEdges; ++next) {
        std::swap(edges[next], edges[next + engine() % (edges.size() - next)]);
        const auto [child, parent] = edges[next];
        for (int draw = 0; draw < drawsPerEdge; ++draw) {
            // Other parents first, so that being a parent at all tells nothing. A flat hierarchy has none.
            const auto [lower, upper] = edges[engine() % edges.size()];
            if (const Node other = draw < drawsPerEdge / 2 ? upper : lower; !taxonomy.subsumes(other, child)) {
                pairs.rows.push_back({iriOf(child), iriOf(parent), true});
                pairs.rows.push_back({iriOf(child), iriOf(other), false});
                break;
            }
        }
    }
    return pairs;
}

PairTable trainingPairsOf(const Arguments& arguments, const std::function<ReasonerPtr()>& reasoner,
                          const Corpus* corpus, const Progress& progress)
{
    if (const QString path = arguments["train"].toString(); !path.isEmpty()) {
        PairTable pairs = readLabelledPairs(path, isAColumns());
        if (!hasEnough(pairs))
            throw Error(Tr::tr("Training needs at least %1 pairs with + and %1 with -.").arg(leastOfALabel), path);
        if (pairs.rows.size() > maxLabelledPairs)
            throw Error(Tr::tr("Training takes at most %L1 pairs.").arg(maxLabelledPairs), path);
        return pairs;
    }
    if (!wantsPaperMethod(arguments))
        return {};
    PairTable pairs = balancedPairs(*reasoner(), corpus, arguments["seed"].toLongLong(), progress);
    if (!hasEnough(pairs))
        throw Error(Tr::tr("The paper’s method learns from known pairs. Give a table with the columns child, parent "
                           "and label as “train”, or an ontology with at least %1 subclass axioms whose classes "
                           "the documents mention.")
                        .arg(leastOfALabel));
    return pairs;
}

} // namespace axiomat
