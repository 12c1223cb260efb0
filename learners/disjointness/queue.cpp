#include "learners/disjointness/queue.h"

#include "learners/core/commonparameters.h"
#include "learners/disjointness/answers.h"
#include "model/base/tr.h"

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_set>

namespace axiomat {

namespace {

using Node = Taxonomy::Node;

constexpr qint64 leastBudget = 200'000;
constexpr qint64 unlimitedBudget = 1'000'000;
/// Entailed pairs are cheap and spend no budget, but one axiom can entail billions.
constexpr qint64 maxEntailedPerFamily = 5'000'000;

[[noreturn]] void refuseUnlimited()
{
    throw Error(Tr::tr("A run without a limit may look at %1 pairs and propose %2, and this one needs more. "
                       "Set a limit or choose a branch.")
                    .arg(QLocale().toString(unlimitedBudget), QLocale().toString(maxProposals)));
}

/// Takes pairs in the order of their summed depths, so a pair comes after all that it would follow from.
class Search {
public:
    Search(PairRater& rater, const QueueOptions& options, const Progress& progress)
        : m_rater(rater), m_facts(rater.facts()), m_taxonomy(m_facts.taxonomy()), m_options(options),
          m_progress(progress),
          m_budget(options.limit > 0 ? std::max(leastBudget, 8 * options.limit) : unlimitedBudget),
          m_isProposed(m_taxonomy.size())
    {
        readDecidedPairs();
        if (!options.branch)
            addFamily(m_taxonomy.roots(), 1);
        for (Node node = 0; node < m_taxonomy.size(); ++node) {
            if (!options.branch || m_taxonomy.subsumes(*options.branch, node))
                addFamily(m_taxonomy.children(node), m_taxonomy.depth(node) + 1);
        }
    }

    std::vector<QueuedPair> run()
    {
        const QString stage = Tr::tr("Rating pairs of classes");
        double done = 0;
        // Considering a pair adds only to deeper levels.
        for (auto& [depths, level] : m_levels) {
            for (std::vector<Node>& family : level.families)
                enqueueSiblings(std::move(family));
            for (const ClassPair pair : level.pairs) {
                m_progress.report(stage,
                                  done++ / static_cast<double>(std::max(m_spent, std::min(m_siblingPairs, m_budget))));
                consider(pair);
            }
            level = {};
        }
        return std::move(m_found);
    }

    bool wasCut() const { return m_cut; }
    qint64 spent() const { return m_spent; }

private:
    struct Level {
        std::vector<std::vector<Node>> families;
        std::vector<ClassPair> pairs;
    };

    void readDecidedPairs()
    {
        for (const DecidedPair& decided : decidedPairs(m_facts)) {
            m_barred.insert(decided.pair.key());
            // Accepting a pair above a rejected one would bring that back by entailment.
            if (decided.verdict == Verdict::Rejected) {
                m_rater.ancestry().forEachPairAbove(
                    decided.pair, [](Node) { return true; }, [&](ClassPair above) { m_barred.insert(above.key()); });
            }
            m_progress.checkStop();
        }
    }

    void addFamily(std::vector<Node> family, int depth)
    {
        std::erase_if(family, [&](Node node) { return m_facts.liveBelow(node) == 0; });
        const auto size = static_cast<qint64>(family.size());
        m_siblingPairs += size * (size - 1) / 2;
        if (size > 1)
            m_levels[2 * depth].families.push_back(std::move(family));
    }

    /// The largest classes come first, and with a limit no family takes more than a share of the budget.
    void enqueueSiblings(std::vector<Node> family)
    {
        std::stable_sort(family.begin(), family.end(), [&](Node left, Node right) {
            return m_taxonomy.countBelow(left) > m_taxonomy.countBelow(right);
        });
        const qint64 stop = m_options.limit > 0 ? std::min(m_budget, m_spent + m_budget / 4) : m_budget;
        qint64 tried = 0;
        for (std::size_t later = 1; later < family.size(); ++later) {
            m_progress.checkStop();
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (m_spent >= stop || ++tried > maxEntailedPerFamily)
                    return cut();
                enqueue({family[earlier], family[later]});
            }
        }
    }

    void enqueue(ClassPair pair)
    {
        // What lies below a class and its subclass is reached from siblings further down.
        if (m_facts.isEntailedDisjoint(pair) || m_facts.isSubsumption(pair) || !m_seen.insert(pair.key()).second)
            return;
        m_spent += !m_barred.contains(pair.key());
        m_levels[m_taxonomy.depth(pair.left) + m_taxonomy.depth(pair.right)].pairs.push_back(pair);
    }

    void cut()
    {
        if (m_options.limit == 0)
            refuseUnlimited();
        m_cut = true;
    }

    void consider(ClassPair pair)
    {
        if (!m_facts.overlaps(pair) && m_facts.isLive(pair.left) && m_facts.isLive(pair.right) &&
            !m_barred.contains(pair.key())) {
            if (followsFromProposal(pair))
                return;
            if (const double confidence = m_rater.confidence(pair); confidence >= m_options.minConfidence)
                return propose({pair, confidence, m_rater.ancestry().forkOf(pair).joinsSiblings(),
                                m_facts.liveBelow(pair.left) * m_facts.liveBelow(pair.right)});
        }
        descend(pair.left, pair.right);
        descend(pair.right, pair.left);
    }

    /// With a limit, half of the budget is kept for siblings.
    void descend(Node split, Node kept)
    {
        for (const Node child : m_taxonomy.children(split)) {
            if (m_spent >= m_budget || (m_options.limit > 0 && m_spentDescending >= m_budget / 2))
                return cut();
            const qint64 before = m_spent;
            enqueue({child, kept});
            m_spentDescending += m_spent - before;
        }
    }

    bool followsFromProposal(ClassPair pair)
    {
        bool follows = false;
        m_rater.ancestry().forEachPairAbove(
            pair, [&](Node node) { return bool{m_isProposed[node]}; },
            [&](ClassPair above) { follows = follows || m_proposed.contains(above.key()); });
        return follows;
    }

    void propose(const QueuedPair& queued)
    {
        m_found.push_back(queued);
        m_proposed.insert(queued.pair.key());
        m_isProposed[queued.pair.left] = m_isProposed[queued.pair.right] = true;
        if (m_options.limit == 0 && std::ssize(m_found) > maxProposals)
            refuseUnlimited();
    }

    PairRater& m_rater;
    const ClassFacts& m_facts;
    const Taxonomy& m_taxonomy;
    const QueueOptions& m_options;
    const Progress& m_progress;
    const qint64 m_budget;
    qint64 m_spent = 0;
    qint64 m_spentDescending = 0;
    qint64 m_siblingPairs = 1;
    bool m_cut = false;
    std::map<int, Level> m_levels;
    std::unordered_set<std::uint64_t> m_seen, m_barred, m_proposed;
    std::vector<bool> m_isProposed; ///< by node: whether it is in a proposed pair
    std::vector<QueuedPair> m_found;
};

} // namespace

bool ranksBefore(const QueuedPair& left, const QueuedPair& right)
{
    const auto rankOf = [](const QueuedPair& queued) {
        const double worth = queued.confidence * std::log2(1 + static_cast<double>(queued.settles));
        return std::tuple(!queued.siblings, -worth, queued.pair.key());
    };
    return rankOf(left) < rankOf(right);
}

PairQueue buildQueue(PairRater& rater, const QueueOptions& options, const Progress& progress)
{
    Search search(rater, options, progress);
    PairQueue queue{search.run()};
    if (search.wasCut()) {
        queue.diagnostics.push_back(
            {Tr::tr("There are too many pairs to look at all, so only %1 of the most general were "
                    "considered. Choose a branch to reach the others.")
                 .arg(QLocale().toString(search.spent()))});
    }
    // Until here `settles` includes entailed pairs, which are costly to count.
    std::ranges::sort(queue.pairs, ranksBefore);
    if (const qint64 found = std::ssize(queue.pairs); options.limit > 0 && found > options.limit) {
        queue.pairs.resize(static_cast<std::size_t>(options.limit));
        queue.diagnostics.push_back({Tr::tr("Kept the best %1 of %2 proposals. Raise the limit to see more.")
                                         .arg(QLocale().toString(options.limit), QLocale().toString(found))});
    }
    for (QueuedPair& queued : queue.pairs) {
        progress.checkStop();
        queued.settles = rater.facts().countSettled(queued.pair, progress);
    }
    std::ranges::sort(queue.pairs, ranksBefore);
    return queue;
}

} // namespace axiomat
