#include "learners/relations/features.h"

#include <algorithm>
#include <array>

namespace axiomat::relations {

namespace {

using Trend = AdTree::Trend;

struct Declaration {
    const char* id;
    Trend trend;
};
constexpr std::array<Declaration, FeatureCount> declarations{
    {{"sentences", Trend::Rising},     {"sections", Trend::Rising},           {"log-likelihood", Trend::Rising},
     {"lift", Trend::Rising},          {"higher-confidence", Trend::Rising},  {"lower-confidence", Trend::Rising},
     {"distance", Trend::Falling},     {"adjacency", Trend::Rising},          {"linking", Trend::Rising},
     {"exclusiveness", Trend::Rising}, {"in-title", Trend::Rising},           {"title-topic", Trend::Rising},
     {"in-closing", Trend::Rising},    {"listing", Trend::Falling},           {"bracketing", Trend::Falling},
     {"prominence", Trend::Rising},    {"leading-prominence", Trend::Rising}, {"recurrence", Trend::Rising},
     {"spread", Trend::Falling},       {"name-length", Trend::Rising},        {"siblings", Trend::Falling},
     {"generality", Trend::Falling}}};

void addWording(std::vector<double>& values, const Meeting& meeting, double share)
{
    values[Distance] = std::min(values[Distance], meeting.distance());
    if (!meeting.isInOneSentence())
        return;
    const MentionIndex::Window& window = *meeting.window;
    ++values[Sentences];
    values[Adjacency] += meeting.isAdjacent() ? 1 : 0;
    values[Linking] += meeting.link ? 1 : 0;
    values[Exclusiveness] += 1 / static_cast<double>(window.concepts.size() - 1);
    values[InTitle] += window.opens && meeting.earlier->sentence == window.sightings.front().sentence ? 1 : 0;
    values[InClosing] += window.closes && meeting.earlier->sentence == window.sightings.back().sentence ? 1 : 0;
    if (meeting.isListed())
        values[meeting.later->isBracketed && meeting.later == meeting.earlier + 1 ? Bracketing : Listing] += share;
}

void addSection(std::vector<double>& values, const MentionIndex::Section& section, ItemPair concepts)
{
    ++values[Sections];
    const auto [fewer, more] = std::minmax(section.mentions.at(concepts.first), section.mentions.at(concepts.second));
    values[Prominence] = std::max(values[Prominence], static_cast<double>(fewer) / section.mostMentions);
    values[LeadingProminence] = std::max(values[LeadingProminence], static_cast<double>(more) / section.mostMentions);
    if (std::ranges::binary_search(section.title, concepts.first) ||
        std::ranges::binary_search(section.title, concepts.second))
        ++values[TitleTopic];
}

} // namespace

const QStringList& featureIds()
{
    static const QStringList ids = [] {
        QStringList list;
        for (const Declaration& declaration : declarations)
            list.append(declaration.id);
        return list;
    }();
    return ids;
}

std::vector<Trend> featureTrends()
{
    std::vector<Trend> trends;
    std::ranges::transform(declarations, std::back_inserter(trends), &Declaration::trend);
    return trends;
}

std::vector<double> featuresOf(const MentionIndex& index, const MetPair& pair)
{
    std::vector<double> values(FeatureCount);
    const Contingency table = contingencyOf(index, pair);
    values[LogLikelihood] = table.logLikelihood();
    values[Lift] = table.lift();
    values[HigherConfidence] = table.both / std::min(table.first, table.second);
    values[LowerConfidence] = table.both / std::max(table.first, table.second);

    values[Distance] = pair.meetings.front().distance();
    std::optional<std::size_t> section;
    for (const Meeting& meeting : pair.meetings) {
        addWording(values, meeting, 1 / table.both);
        if (std::exchange(section, meeting.window->section) != meeting.window->section)
            addSection(values, index.sections()[meeting.window->section], pair.concepts);
    }

    const auto [left, right] = pair.concepts;
    const MentionIndex::Usage& first = index.usage(left);
    const MentionIndex::Usage& second = index.usage(right);
    values[Recurrence] = std::min(static_cast<double>(first.mentions) / first.sections,
                                  static_cast<double>(second.mentions) / second.sections);
    values[Spread] = std::min(first.sections, second.sections) - values[Sections];
    values[NameLength] = std::min(first.longestName, second.longestName);

    const Taxonomy& taxonomy = index.taxonomy();
    const auto& parents = taxonomy.parents(left);
    values[Siblings] = std::ranges::find_first_of(parents, taxonomy.parents(right)) != parents.end() ? 1 : 0;
    values[Generality] = std::max(taxonomy.countBelow(left), taxonomy.countBelow(right)) - 1;
    return values;
}

} // namespace axiomat::relations
