#include "learners/concepts/recommended/finds.h"
#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <numeric>

namespace axiomat::discovery {

namespace {

std::vector<Individual> allOf(const InstanceData& data)
{
    std::vector<Individual> all(data.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

Census::Census(const Traits& of, std::size_t least, const Progress& progress)
    : traits(of), data(of.data()), leastMembers(least), membersOf(data.classes.size()),
      countsOf(data.classes.size(), TraitCounts(of, {})), everyone(of, allOf(data), true)
{
    for (Individual individual = 0; individual < data.size(); ++individual) {
        for (const std::uint32_t cls : data.types[individual])
            membersOf[cls].push_back(individual);
    }
    parallelFor(membersOf.size(), [&](std::size_t cls) {
        progress.checkStop();
        countsOf[cls] = TraitCounts(traits, membersOf[cls], true);
    });
}

QString Census::labelOf(std::uint32_t cls) const
{
    return Names(*data.ontology).label(data.classes[cls]);
}

QString percentOf(double part, double whole)
{
    return Tr::tr("%1%").arg(qRound(100 * part / whole));
}

} // namespace axiomat::discovery
