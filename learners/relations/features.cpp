#include "learners/relations/features.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace axiomat::relations {

namespace {

enum class Scale { Rising, Falling, Ratio };

struct Declaration {
    const char* id;
    Scale scale = Scale::Rising;
};
constexpr std::array<Declaration, FeatureCount> declarations{{{"log-likelihood"},
                                                              {"shared-share", Scale::Ratio},
                                                              {"linking"},
                                                              {"plain-sentences"},
                                                              {"exclusiveness"},
                                                              {"distance", Scale::Falling},
                                                              {"listing", Scale::Falling},
                                                              {"bracketing", Scale::Falling},
                                                              {"prominence", Scale::Ratio},
                                                              {"name-length"},
                                                              {"siblings", Scale::Falling}}};

/// `share` is that of one meeting among all.
void addWording(std::vector<double>& values, const Meeting& meeting, double share)
{
    values[Distance] += share * meeting.distance();
    if (!meeting.isInOneSentence())
        return;
    values[Linking] += meeting.link ? 1 : 0;
    values[Exclusiveness] += 1 / static_cast<double>(meeting.window->concepts.size() - 1);
    if (meeting.isListed())
        values[meeting.later->isBracketed && meeting.later == meeting.earlier + 1 ? Bracketing : Listing] += share;
    else if (meeting.earlier->standsAlone && meeting.later->standsAlone)
        ++values[PlainSentences];
}

} // namespace

QString idOf(Feature feature)
{
    return declarations[feature].id;
}

std::vector<double> scaled(std::vector<double> features)
{
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        double& value = features[feature];
        const Scale scale = declarations[feature].scale;
        value = scale == Scale::Ratio
                    ? std::log(value)
                    : std::copysign(std::log1p(std::abs(value)), scale == Scale::Falling ? -value : value);
    }
    return features;
}

std::vector<double> featuresOf(const MentionIndex& index, const MetPair& pair)
{
    std::vector<double> values(FeatureCount);
    const Contingency table = contingencyOf(index, pair);
    values[LogLikelihood] = table.logLikelihood();
    values[SharedShare] = table.both / std::max(table.first, table.second);
    const auto [left, right] = pair.concepts;
    for (const Meeting& meeting : pair.meetings) {
        addWording(values, meeting, 1 / table.both);
        const MentionIndex::Section& section = index.sections()[meeting.window->section];
        const double mentions = std::max(section.mentions.at(left), section.mentions.at(right));
        values[Prominence] = std::max(values[Prominence], mentions / section.mostMentions);
    }
    values[NameLength] = std::min(index.usage(left).longestName, index.usage(right).longestName);
    const auto& parents = index.taxonomy().parents(left);
    values[Siblings] = std::ranges::find_first_of(parents, index.taxonomy().parents(right)) != parents.end() ? 1 : 0;
    return values;
}

} // namespace axiomat::relations
