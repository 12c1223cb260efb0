#include "model/graph/cutout.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace axiomat {
namespace {

/// A taxonomy of up to so many classes is shown whole, and of a larger one about so many.
constexpr int maxWhole = 400;
constexpr int overviewSize = 130;
/// Of more children than the first number, the second stay in sight.
constexpr std::size_t maxUnfolded = 36;
constexpr std::size_t keptOfFolded = 24;

/// How many lie below a node; the count stops soon after `enough`.
int countBelow(const ClassNetwork& network, int node, int enough = std::numeric_limits<int>::max())
{
    if (network.nodes[node].down.empty())
        return 0;
    std::vector<bool> isSeen(network.nodes.size());
    isSeen[node] = true;
    std::vector<int> found{node};
    for (int next = 0; next < std::ssize(found) && std::ssize(found) <= enough; ++next) {
        for (const int link : network.nodes[found[next]].down) {
            if (const int child = network.links[link].from; !isSeen[child])
                isSeen[found.emplace_back(child)] = true;
        }
    }
    return int(found.size()) - 1;
}

/// Level by level; of the level that does not fit, the classes with the most children.
QSet<int> openAtFirst(const ClassNetwork& network, int root, int levels)
{
    QSet<int> open;
    QSet<int> seen{root};
    std::size_t size = 1;
    bool isFull = false;
    std::vector<int> level{root};
    for (int depth = 0; !level.empty() && (levels > 0 ? depth < levels : !isFull); ++depth) {
        std::ranges::stable_sort(level, std::greater(), [&](int node) { return network.nodes[node].down.size(); });
        for (const int node : std::exchange(level, {})) {
            const std::vector<int>& down = network.nodes[node].down;
            size += down.size() > maxUnfolded ? keptOfFolded : down.size();
            isFull = levels == 0 && size > overviewSize;
            if (isFull)
                break;
            open << node;
            for (const int link : down) {
                if (const int child = network.links[link].from; !seen.contains(child))
                    seen << level.emplace_back(child);
            }
        }
    }
    return open;
}

/// Those with the most children of their own stay.
std::vector<int> foldedLinks(const ClassNetwork& network, std::vector<int> links, const QSet<QString>& pinned)
{
    const auto childOf = [&](int link) -> const ClassNetwork::Node& { return network.nodes[network.links[link].from]; };
    std::vector<int> kept = links;
    std::ranges::stable_sort(kept, std::greater(), [&](int link) { return childOf(link).down.size(); });
    kept.resize(keptOfFolded);
    std::erase_if(links,
                  [&](int link) { return std::ranges::count(kept, link) == 0 && !pinned.contains(childOf(link).iri); });
    return links;
}

/// Takes out the links that close a cycle, and ranks the members along the rest.
void rank(const ClassNetwork& network, Cutout& cutout)
{
    enum State { New, OnPath, Done };
    const auto childOf = [&](int link) { return cutout.memberOfNode.value(network.links[link].from); };
    std::vector<State> states(cutout.members.size(), New);
    std::vector<int> finished;
    states[0] = OnPath;
    for (std::vector<std::pair<int, int>> path{{0, 0}}; !path.empty();) {
        auto& [member, next] = path.back();
        std::vector<int>& down = cutout.members[member].down;
        if (next == std::ssize(down)) {
            states[finished.emplace_back(member)] = Done;
            path.pop_back();
        } else if (states[childOf(down[next])] == OnPath) {
            cutout.cycleLinks.push_back(down[next]);
            down.erase(down.begin() + next);
        } else if (const int child = childOf(down[next++]); states[child] == New) {
            states[child] = OnPath;
            path.emplace_back(child, 0);
        }
    }
    for (auto member = finished.rbegin(); member != finished.rend(); ++member) {
        for (const int link : cutout.members[*member].down) {
            Cutout::Member& child = cutout.members[childOf(link)];
            child.rank = std::max(child.rank, cutout.members[*member].rank + 1);
            child.up.push_back(link);
        }
    }
}

int rootOf(const ClassNetwork& network, const Unfolding& unfolding)
{
    return network.nodeByIri.value(unfolding.root, network.top);
}

} // namespace

void Unfolding::reveal(const ClassNetwork& network, int node)
{
    QHash<int, int> reachedFrom{{node, -1}};
    std::vector<int> found{node};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const int link : network.nodes[found[next]].up) {
            if (const int parent = network.links[link].to; !reachedFrom.contains(parent)) {
                reachedFrom.insert(parent, found[next]);
                found.push_back(parent);
            }
        }
    }
    if (!reachedFrom.contains(rootOf(network, *this)))
        root.clear();
    for (int step = rootOf(network, *this); step != node; step = reachedFrom.value(step, node)) {
        isOpen.insert(network.nodes[step].iri, true);
        pinned << network.nodes[reachedFrom.value(step, node)].iri;
    }
}

void Unfolding::reveal(const ClassNetwork& network, const ClassNetwork::Link& link)
{
    reveal(network, link.to);
    if (link.kind == ClassNetwork::Link::Kind::Subclass) {
        isOpen.insert(network.nodes[link.to].iri, true);
        pinned << network.nodes[link.from].iri;
    } else {
        reveal(network, link.from);
        // The second way may have left the root.
        reveal(network, link.to);
    }
}

Cutout cutoutOf(const ClassNetwork& network, const Unfolding& unfolding)
{
    const int root = rootOf(network, unfolding);
    const bool isWhole = unfolding.levels == 0 && countBelow(network, root, maxWhole) < maxWhole;
    const int levels = isWhole ? Unfolding::everyLevel : unfolding.levels;
    const QSet<int> open = openAtFirst(network, root, levels);
    Cutout cutout{{{root}}, {{root, 0}}};
    for (std::size_t next = 0; next < cutout.members.size(); ++next) {
        Cutout::Member& member = cutout.members[next];
        const ClassNetwork::Node& node = network.nodes[member.node];
        if (!unfolding.isOpen.value(node.iri, open.contains(member.node))) {
            member.hiddenBelow = countBelow(network, member.node);
            continue;
        }
        const bool folds = node.down.size() > maxUnfolded && !unfolding.unfolded.contains(node.iri) &&
                           (levels == 0 || !open.contains(member.node));
        const std::vector<int> down = folds ? foldedLinks(network, node.down, unfolding.pinned) : node.down;
        member.down = down;
        member.folded = int(node.down.size() - down.size());
        for (const int link : down) {
            if (const int child = network.links[link].from; !cutout.memberOfNode.contains(child)) {
                cutout.memberOfNode.insert(child, int(cutout.members.size()));
                cutout.members.push_back({child});
            }
        }
        if (cutout.members.size() > maxShownClasses) {
            throw Error(
                Tr::tr("One figure takes up to %L1 classes. Choose a branch, or fewer levels.").arg(maxShownClasses));
        }
    }
    rank(network, cutout);
    return cutout;
}

} // namespace axiomat
