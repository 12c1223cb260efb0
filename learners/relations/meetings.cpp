#include "learners/relations/meetings.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <algorithm>
#include <atomic>
#include <unordered_map>

namespace axiomat {

namespace {

void addMeeting(MetPair& pair, const MentionIndex::Window& window)
{
    std::optional<Meeting> best;
    for (const MentionIndex::Sighting& first : window.sightings) {
        if (first.node != pair.concepts.first)
            continue;
        for (const MentionIndex::Sighting& second : window.sightings) {
            if (second.node != pair.concepts.second || second.span.begin == first.span.begin)
                continue;
            Meeting meeting{&window, std::min(&first, &second), std::max(&first, &second)};
            for (const MentionIndex::GroupLink& link : window.links) {
                if (link.earlier == meeting.earlier->group && link.later == meeting.later->group)
                    meeting.link = &link.link;
            }
            if (!best || meeting.clarity() > best->clarity())
                best = meeting;
        }
    }
    if (best)
        pair.meetings.push_back(*best);
}

} // namespace

double Meeting::clarity() const
{
    const double nearness = 1 / (2 + distance() / 20);
    return nearness + (link ? 3 + 3 * link->weight : isListed() ? 1 : isInOneSentence() ? 2 : 0);
}

MetPair meetingsOf(const MentionIndex& index, ItemPair concepts)
{
    const auto* rarer = &index.usage(concepts.first).windows;
    const auto* commoner = &index.usage(concepts.second).windows;
    if (rarer->size() > commoner->size())
        std::swap(rarer, commoner);
    MetPair pair{concepts};
    for (const std::size_t window : *rarer) {
        if (std::ranges::binary_search(*commoner, window))
            addMeeting(pair, index.windows()[window]);
    }
    return pair;
}

void forEachMetPair(const MentionIndex& index, const std::function<void(const MetPair&)>& visit,
                    const Progress& progress)
{
    const QString stage = Tr::tr("Rating pairs of classes");
    std::atomic<int> done = 0;
    parallelFor(index.concepts().size(), [&](std::size_t position) {
        progress.report(stage, done++ / static_cast<double>(index.concepts().size()));
        const Item node = index.concepts()[position];
        std::unordered_map<Item, MetPair> pairs;
        for (const std::size_t number : index.usage(node).windows) {
            const MentionIndex::Window& window = index.windows()[number];
            for (const Item partner : window.concepts) {
                if (partner > node)
                    addMeeting(pairs.try_emplace(partner, MetPair{{node, partner}}).first->second, window);
            }
        }
        for (const auto& [partner, pair] : pairs) {
            if (!pair.meetings.empty() && !isTaxonomic(index.taxonomy(), pair.concepts))
                visit(pair);
        }
    });
}

Contingency contingencyOf(const MentionIndex& index, const MetPair& pair)
{
    return {static_cast<double>(pair.meetings.size()),
            static_cast<double>(index.usage(pair.concepts.first).windows.size()),
            static_cast<double>(index.usage(pair.concepts.second).windows.size()),
            static_cast<double>(index.windows().size())};
}

bool isTaxonomic(const Taxonomy& taxonomy, ItemPair concepts)
{
    return taxonomy.subsumes(concepts.first, concepts.second) || taxonomy.subsumes(concepts.second, concepts.first);
}

} // namespace axiomat
