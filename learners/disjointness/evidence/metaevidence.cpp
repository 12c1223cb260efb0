#include "learners/disjointness/evidence/metaevidence.h"

#include "model/base/tr.h"

#include <cmath>

namespace axiomat {

std::vector<PairFeature> MetaEvidence::features()
{
    return {
        {.id = "meta", .title = Tr::tr("Their parents"), .inPaper = true, .speaks = PairFeature::Speaks::ForDisjoint}};
}

void MetaEvidence::measure(ClassPair pair, std::span<double> values)
{
    const Taxonomy& taxonomy = m_context.facts.taxonomy();
    double sum = 0;
    int count = 0;
    for (const Taxonomy::Node left : taxonomy.parents(pair.left)) {
        for (const Taxonomy::Node right : taxonomy.parents(pair.right)) {
            const ClassPair above{left, right};
            const auto [known, isNew] = m_known.try_emplace(above.key());
            if (isNew)
                known->second = m_context.facts.isEntailedDisjoint(above) ? 1 : m_balance(above);
            if (!std::isnan(known->second)) {
                sum += known->second;
                ++count;
            }
        }
    }
    if (count > 0)
        values[0] = sum / count;
}

QString MetaEvidence::statement(std::size_t /*feature*/, double value, ClassPair pair, const Names& names)
{
    constexpr double alike = -0.25;
    return m_context.about(value > 0       ? Tr::tr("The parents of “%1” and “%2” seem disjoint themselves.")
                           : value > alike ? Tr::tr("The parents of “%1” and “%2” have little in common.")
                                           : Tr::tr("The parents of “%1” and “%2” are the same or alike."),
                           pair, names);
}

} // namespace axiomat
