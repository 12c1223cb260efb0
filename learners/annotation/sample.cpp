#include "learners/annotation/sample.h"

#include "learners/annotation/classfinder.h"
#include "learners/annotation/draws.h"
#include "learners/core/learners.h"
#include "learners/core/supervised.h"
#include "model/annotation/wording.h"
#include "model/base/sparsetable.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/review/siblinggroups.h"

#include <map>
#include <numeric>
#include <set>

namespace axiomat {
namespace {

/// How many candidates are scored for the uncertain pairs: twenty for each, within these bounds.
constexpr int leastPool = 2000;
constexpr int largestPool = 2 * maxSampleSize;

/// Sets of classes, inside each of which pairs are drawn.
using Groups = std::vector<std::vector<TermId>>;

/// Sorted by IRI, since ids depend on the order of the file.
std::vector<TermId> liveClasses(const Ontology& ontology, TermId branch)
{
    std::vector<TermId> classes = branch ? std::vector{branch} : ontology.classes();
    if (branch) {
        std::set<TermId> seen{branch};
        for (std::size_t next = 0; next < classes.size(); ++next) {
            std::ranges::copy_if(assertedChildren(ontology, classes[next]), std::back_inserter(classes),
                                 [&](TermId child) { return seen.insert(child).second; });
        }
    }
    std::erase_if(classes, [&](TermId cls) { return !ontology.isClass(cls) || ontology.isDeprecated(cls); });
    std::ranges::sort(classes, {}, [&](TermId cls) { return ontology.terms().text(cls); });
    return classes;
}

Groups familiesAmong(const Ontology& ontology, const std::vector<TermId>& classes)
{
    std::map<std::string_view, std::vector<TermId>> byParent;
    for (const TermId cls : classes) {
        for (const TermId parent : familiesOf(ontology, cls))
            byParent[ontology.terms().text(parent)].push_back(cls);
    }
    Groups families;
    for (auto& [parent, members] : byParent)
        families.push_back(std::move(members));
    return families;
}

class Sampler {
public:
    Sampler(const Ontology& ontology, const SampleRequest& request)
        : m_ontology(ontology), m_request(request), m_everything{liveClasses(ontology, request.branch)},
          m_families(familiesAmong(ontology, m_everything.front())), m_engine(request.seed)
    {
        if (request.skipAnnotated) {
            for (const PairAnnotation& each : readAnnotations(ontology, request.question))
                m_taken.emplace(std::minmax(each.first, each.second));
        }
    }

    std::vector<SampledPair> siblings(int count) { return draw(m_families, count, Stratum::Sibling); }
    std::vector<SampledPair> random(int count) { return draw(m_everything, count, Stratum::Random); }

    std::vector<SampledPair> uncertain(int count, const PairScorer& scorer, const Progress& progress)
    {
        const int poolSize = std::clamp(20 * count, leastPool, largestPool);
        std::vector<SampledPair> pool = siblings(poolSize / 2);
        std::ranges::copy(random(poolSize - static_cast<int>(pool.size())), std::back_inserter(pool));
        PairTable table;
        for (const SampledPair& pair : pool)
            table.rows.push_back({m_ontology.terms().string(pair.first), m_ontology.terms().string(pair.second)});
        const std::vector<double> confidences = scorer.score(
            m_ontology, table, resolveArguments(scorer.scoreParameters(), m_request.scorerArguments), progress);

        std::vector<std::size_t> order(pool.size());
        std::iota(order.begin(), order.end(), 0);
        // Rounded, so that the last digits of one machine's arithmetic do not decide.
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t at) { return std::lround(1e6 * std::abs(confidences[at] - 0.5)); });
        order.resize(std::min<std::size_t>(order.size(), count));
        std::vector<SampledPair> pairs;
        pairs.reserve(order.size());
        for (const std::size_t at : order)
            pairs.push_back({pool[at].first, pool[at].second, Stratum::Uncertain});
        return pairs;
    }

private:
    /// Numbers the ordered pairs of all groups, and draws numbers.
    std::vector<SampledPair> draw(const Groups& groups, int count, Stratum stratum)
    {
        std::vector<std::uint64_t> starts{0};
        for (const std::vector<TermId>& group : groups)
            starts.push_back(starts.back() + std::uint64_t{group.size()} * group.size());
        std::vector<SampledPair> pairs;
        Draws draws(starts.back(), m_engine);
        while (std::ssize(pairs) < count) {
            const std::optional<std::uint64_t> number = draws.next();
            if (!number)
                break;
            const auto index = std::ranges::upper_bound(starts, *number) - starts.begin() - 1;
            const std::vector<TermId>& group = groups[index];
            const std::uint64_t cell = *number - starts[index];
            const auto [first, second] = orderedPair(m_ontology.terms(), m_request.question, group[cell / group.size()],
                                                     group[cell % group.size()]);
            if (first != second && m_taken.emplace(std::minmax(first, second)).second)
                pairs.push_back({first, second, stratum});
        }
        return pairs;
    }

    const Ontology& m_ontology;
    const SampleRequest& m_request;
    Groups m_everything;
    Groups m_families;
    std::mt19937_64 m_engine;
    std::set<std::pair<TermId, TermId>> m_taken;
};

} // namespace

const PairScorer* scorerFor(Question question)
{
    const QString id = QStringList{"disjointness", "taxonomy", "relations"}[static_cast<int>(question)];
    const auto& learners = allLearners();
    const auto found = std::ranges::find(learners, id, [](const Learner* each) { return each->describe().id; });
    return found == learners.end() ? nullptr : (*found)->scorer();
}

Sample drawSample(const Ontology& ontology, const SampleRequest& request, const Progress& progress)
{
    const qint64 total = qint64{request.siblings} + request.random + request.uncertain;
    if (std::min({request.siblings, request.random, request.uncertain}) < 0 || total < 1 || total > maxSampleSize)
        throw Error(Tr::tr("A sample has from 1 to %L1 pairs.").arg(maxSampleSize));
    const PairScorer* scorer = scorerFor(request.question);
    if (request.uncertain > 0 && !scorer)
        throw Error(Tr::tr("No model rates given pairs for the question “%1”, so none can be called uncertain. Draw "
                           "siblings or random pairs.")
                        .arg(titleOf(request.question)));
    progress.report(Tr::tr("Drawing pairs"));
    Sampler sampler(ontology, request);
    Sample sample;
    const auto add = [&](const std::vector<SampledPair>& pairs, int wanted, const QString& shortfall) {
        std::ranges::copy(pairs, std::back_inserter(sample.pairs));
        if (std::ssize(pairs) < wanted)
            sample.diagnostics.push_back({shortfall.arg(pairs.size()).arg(wanted)});
    };
    add(sampler.siblings(request.siblings), request.siblings, Tr::tr("Pairs of siblings ran out at %L1 of %L2."));
    add(sampler.random(request.random), request.random, Tr::tr("Random pairs ran out at %L1 of %L2."));
    if (request.uncertain > 0)
        add(sampler.uncertain(request.uncertain, *scorer, progress), request.uncertain,
            Tr::tr("Uncertain pairs ran out at %L1 of %L2."));
    return sample;
}

std::vector<SampledPair> readSample(const Ontology& ontology, Question question, const QString& path)
{
    ClassFinder finder(ontology);
    std::set<std::pair<TermId, TermId>> seen;
    std::vector<SampledPair> pairs;
    for (const TableRow& row : readSparseTable(path, {"class1", "class2"}, {"stratum"}).rows) {
        try {
            const auto find = [&](const QString& name) {
                const TermId cls = finder.find(name);
                return cls ? cls : Names(ontology).findClass(name);
            };
            const TermId left = find(row.cells[0]);
            const auto [first, second] = orderedPair(ontology.terms(), question, left, find(row.cells[1]));
            if (first == second)
                throw Error(Tr::tr("A pair needs two different classes."));
            SampledPair pair{first, second};
            for (const Stratum stratum : {Stratum::Sibling, Stratum::Random, Stratum::Uncertain}) {
                if (row.cells[2].toLower() == idOf(stratum))
                    pair.stratum = stratum;
            }
            if (seen.emplace(first, second).second)
                pairs.push_back(pair);
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, path, row.line);
        }
    }
    return pairs;
}

std::optional<Question> questionOfSample(const QString& path)
{
    for (const TableRow& row : readSparseTable(path, {"class1", "class2"}, {"question"}).rows) {
        if (!row.cells[2].isEmpty())
            return questionNamed(row.cells[2]);
    }
    return std::nullopt;
}

QString idOf(Stratum stratum)
{
    return QStringList{"sibling", "random", "uncertain", "listed"}[static_cast<int>(stratum)];
}

} // namespace axiomat
