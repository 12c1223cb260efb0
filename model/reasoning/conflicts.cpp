#include "model/reasoning/conflicts.h"

#include "model/base/tr.h"
#include "model/reasoning/minimalsubset.h"

#include <numeric>

namespace axiomat {

std::vector<Conflict> conflictsIn(const Reasoner& reasoner, const std::vector<std::vector<Axiom>>& batch,
                                  const Progress& progress)
{
    const auto consequencesOf = [&](const std::vector<std::size_t>& members) {
        std::vector<Axiom> axioms;
        for (const std::size_t member : members)
            axioms.insert(axioms.end(), batch[member].begin(), batch[member].end());
        return reasoner.consequencesOf(axioms, progress);
    };
    std::vector<std::size_t> rest(batch.size());
    std::iota(rest.begin(), rest.end(), 0);
    std::vector<Conflict> conflicts;
    if (!consequencesOf(rest).isHarmful())
        return conflicts;

    std::erase_if(rest, [&](std::size_t member) {
        progress.report(Tr::tr("Checking the consequences"),
                        static_cast<double>(member) / static_cast<double>(batch.size()));
        Consequences alone = consequencesOf({member});
        if (!alone.isHarmful())
            return false;
        conflicts.push_back({{member}, std::move(alone)});
        return true;
    });
    const auto membersAt = [&](std::vector<std::size_t> positions) {
        std::ranges::transform(positions, positions.begin(), [&](std::size_t position) { return rest[position]; });
        return positions;
    };
    while (const auto found = minimalSubset(
               rest.size(), [&](const auto& some) { return consequencesOf(membersAt(some)).isHarmful(); })) {
        const std::vector<std::size_t> members = membersAt(*found);
        conflicts.push_back({members, consequencesOf(members)});
        std::erase_if(rest, [&](std::size_t member) { return std::ranges::binary_search(members, member); });
    }
    return conflicts;
}

} // namespace axiomat
