#include "learners/taxonomy/paper/derivedfeatures.h"

#include "model/base/tr.h"

namespace axiomat {

void appendDerivedFeatures(const HitCounts& counts, std::vector<double>& features)
{
    for (std::size_t first = 0; first < HitCounts::queryCount; ++first) {
        for (std::size_t second = first + 1; second < HitCounts::queryCount; ++second) {
            const auto [least, most] = std::minmax(counts.hits[first], counts.hits[second]);
            const double low = most == 0 ? 1 : static_cast<double>(least);
            const double high = most == 0 ? 1 : static_cast<double>(most);
            const double sum = low + high;
            features.insert(features.end(), {counts.hits[first] > counts.hits[second] ? 1.0 : -1.0, low / high,
                                             (high - low) / sum, (high - low) / high, low / sum, high / sum});
        }
    }
}

std::vector<FeatureInfo> derivedFeatureInfo()
{
    const std::array<std::pair<QString, QString>, 6> comparisons{{{"greater", Tr::tr("%1 > %2")},
                                                                  {"min-by-max", Tr::tr("%1, %2: min/max")},
                                                                  {"gap-by-sum", Tr::tr("%1, %2: gap/sum")},
                                                                  {"gap-by-max", Tr::tr("%1, %2: gap/max")},
                                                                  {"min-by-sum", Tr::tr("%1, %2: min/sum")},
                                                                  {"max-by-sum", Tr::tr("%1, %2: max/sum")}}};
    std::vector<FeatureInfo> features;
    for (std::size_t first = 0; first < HitCounts::queryCount; ++first) {
        for (std::size_t second = first + 1; second < HitCounts::queryCount; ++second) {
            const Measure left = measureOf(first);
            const Measure right = measureOf(second);
            for (const auto& [id, title] : comparisons)
                features.push_back({left.id + '.' + right.id + '.' + id, title.arg(left.title, right.title), "hits"});
        }
    }
    return features;
}

Measure measureOf(std::size_t query)
{
    const std::array<Measure, HitCounts::queryCount> measures{{{"parent-hits", Tr::tr("Parent")},
                                                               {"child-hits", Tr::tr("Child")},
                                                               {"both-hits", Tr::tr("Both")},
                                                               {"either-hits", Tr::tr("Either")},
                                                               {"only-parent-hits", Tr::tr("Only parent")},
                                                               {"only-child-hits", Tr::tr("Only child")}}};
    return measures.at(query);
}

} // namespace axiomat
