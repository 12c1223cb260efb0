#pragma once

#include "learners/text/matcher.h"
#include "model/reasoning/taxonomy.h"

#include <algorithm>

namespace axiomat {

struct NodeMention {
    Taxonomy::Node node = 0;
    TextSpan span;
};

/// The mentions in a sentence by place and node, so equivalent classes count once and no order depends on term ids.
inline std::vector<NodeMention> nodeMentionsIn(std::string_view sentence, const ClassMatcher& matcher,
                                               const Taxonomy& taxonomy)
{
    std::vector<NodeMention> mentions;
    for (const Mention& mention : matcher.mentionsIn(sentence)) {
        if (const auto node = taxonomy.nodeOf(mention.cls))
            mentions.push_back({*node, mention.span});
    }
    const auto place = [](const NodeMention& mention) { return std::pair(mention.span.begin, mention.node); };
    std::ranges::sort(mentions, {}, place);
    const auto isSame = [&](const NodeMention& a, const NodeMention& b) { return place(a) == place(b); };
    mentions.erase(std::unique(mentions.begin(), mentions.end(), isSame), mentions.end());
    return mentions;
}

} // namespace axiomat
