#include "learners/disjointness/ratedpairs.h"

#include "model/base/error.h"

#include <QHash>

namespace axiomat {

QStringList classPairColumns()
{
    return {"class1", "class2"};
}

std::vector<ClassPair> resolvePairs(const ClassFacts& facts, const PairTable& table)
{
    QHash<QString, Taxonomy::Node> known;
    const auto nodeNamed = [&](const QString& name) {
        const auto found = known.constFind(name);
        return found != known.cend() ? *found : *known.insert(name, facts.nodeNamed(name));
    };
    std::vector<ClassPair> pairs;
    for (const PairTable::Row& row : table.rows) {
        try {
            pairs.push_back({nodeNamed(row.first), nodeNamed(row.second)});
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, table.path, row.line);
        }
    }
    return pairs;
}

std::optional<double> certainConfidence(const ClassFacts& facts, ClassPair pair)
{
    if (facts.isEntailedDisjoint(pair))
        return 1;
    if (facts.overlaps(pair))
        return 0;
    return std::nullopt;
}

} // namespace axiomat
