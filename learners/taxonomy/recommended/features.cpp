#include "learners/taxonomy/recommended/features.h"

#include "model/base/tr.h"

#include <algorithm>

namespace axiomat::isa {

const std::array<FeatureEntry, FeatureCount>& featureEntries()
{
    static const std::array<FeatureEntry, FeatureCount> entries{{
        {{"head", Tr::tr("Head of the name"), "names"},
         1,
         Tr::tr("The name “%1” ends in “%2”, and in no longer term.")},
        {{"ending", Tr::tr("End of the name"), "names"}, 0, Tr::tr("“%1” is named as a kind of “%2”.")},
        {{"listed", Tr::tr("Listed in the name"), "names"}, 2, Tr::tr("“%1” is one of the things that “%2” lists.")},
        {{"compound", Tr::tr("End of the word"), "names"},
         1,
         Tr::tr("The last word of “%1” is a compound that ends in “%2”.")},
        {{"paraphrase", Tr::tr("Same words, wider"), "names"},
         0.5,
         Tr::tr("Each word of “%2” is in “%1”, or stands for something wider.")},
        {{"shared-words", Tr::tr("Shared words"), "names"}, 0, Tr::tr("“%1” has words of “%2”.")},
        {{"spelling", Tr::tr("Similar spelling"), "names"}, 0, Tr::tr("“%1” is spelled much like “%2”.")},
        {{"narrower", Tr::tr("Longer name"), "names"},
         1,
         Tr::tr("“%2” has all the words of “%1” and more, so it may be the narrower.")},
        {{"long-name", Tr::tr("Length of name"), "names"},
         0,
         Tr::tr("“%2” has several words, and broad terms mostly have few.")},
        {{"list-name", Tr::tr("Name of a group"), "names"},
         0,
         Tr::tr("“%2” lists several things, as the name of a group does.")},
        {{"hypernym", Tr::tr("Kind in WordNet"), "wordnet"},
         1,
         Tr::tr("In the WordNet dictionary, “%1” is a kind of “%2”.")},
        {{"head-hypernym", Tr::tr("Head in WordNet"), "wordnet"},
         0,
         Tr::tr("In the WordNet dictionary, the head of “%1” is a kind of “%2”.")},
        {{"any-sense", Tr::tr("Any sense"), "wordnet"},
         0,
         Tr::tr("Some sense of “%1” lies below some sense of “%2” in WordNet.")},
        {{"nearest-hypernym", Tr::tr("Nearest in WordNet"), "wordnet"},
         0,
         Tr::tr("Among the terms above “%1” in WordNet, “%2” is one of the nearest.")},
        {{"hyponym", Tr::tr("Reverse in WordNet"), "wordnet"},
         0,
         Tr::tr("In the WordNet dictionary it is “%2” that is a kind of “%1”.")},
        {{"related-senses", Tr::tr("Related meanings"), "wordnet"},
         0,
         Tr::tr("“%1” and “%2” come under the same kinds in WordNet.")},
        {{"gloss", Tr::tr("Definition"), "definitions"}, 0.5, Tr::tr("The definition of “%1” mentions “%2”.")},
        {{"first-sentence", Tr::tr("First sentence"), "definitions"},
         0.5,
         Tr::tr("The document on “%1” mentions “%2” in its first sentence.")},
        {{"defined-by-child", Tr::tr("Reverse definition"), "definitions"},
         0,
         Tr::tr("It is the definition of “%2” that mentions “%1”.")},
        {{"definition-words", Tr::tr("Similar definitions"), "definitions"},
         0,
         Tr::tr("“%1” and “%2” are described in the same words.")},
        {{"often-defining", Tr::tr("Defines others"), "definitions"},
         0,
         Tr::tr("The definitions of other terms mention “%2”.")},
        {{"pattern", Tr::tr("Called a kind"), "patterns"}, 1, Tr::tr("The documents call “%1” a kind of “%2”.")},
        {{"pattern-share", Tr::tr("Mostly called so"), "patterns"},
         0,
         Tr::tr("“%2” is much of what the documents say “%1” is.")},
        {{"head-pattern", Tr::tr("Head called a kind"), "patterns"},
         0,
         Tr::tr("The documents call the head of “%1” a kind of “%2”.")},
        {{"reversed-pattern", Tr::tr("Reverse in text"), "patterns"},
         0,
         Tr::tr("The documents call “%2” a kind of “%1”.")},
        {{"similar-use", Tr::tr("Similar use"), "distribution"}, 0, Tr::tr("“%1” and “%2” occur among similar words.")},
        {{"close-in-use", Tr::tr("Close in use"), "distribution"},
         0,
         Tr::tr("“%2” is among the terms that are used most like “%1”.")},
        {{"commoner", Tr::tr("Commoner term"), "distribution"},
         0,
         Tr::tr("The documents mention “%2” more often than “%1”.")},
        {{"shortcut", Tr::tr("Skips a level"), "structure"},
         0.5,
         Tr::tr("Another term seems to lie between “%1” and “%2”.")},
        {{"other-head", Tr::tr("Named after another"), "structure"},
         0,
         Tr::tr("“%1” is named after another term than “%2”.")},
        {{"many-kinds", Tr::tr("Has many kinds"), "structure"},
         0,
         Tr::tr("By their names or meanings, other terms are kinds of “%2”.")},
        {{"parent-is-kind", Tr::tr("Low in the tree"), "structure"},
         0,
         Tr::tr("“%2” is itself a kind of another term.")},
        {{"popular", Tr::tr("Parent of others"), "structure"}, 0, Tr::tr("“%2” is the likely parent of other terms.")},
        {{"like-children", Tr::tr("Like its children"), "structure"},
         0,
         Tr::tr("“%1” is used like the other likely children of “%2”.")},
        {{"neighbours-parent", Tr::tr("Parent of the like"), "structure"},
         0,
         Tr::tr("Terms that are used like “%1” belong under “%2”.")},
        {{"namesakes-parent", Tr::tr("Parent of namesakes"), "structure"},
         0,
         Tr::tr("Terms that share a word with “%1” belong under “%2”.")},
        {{"parents-parent", Tr::tr("May be the reverse"), "structure"},
         0,
         Tr::tr("“%2” may well belong under “%1” instead.")},
        {{"root", Tr::tr("The root"), "structure"},
         0,
         Tr::tr("“%2” is the root, where a term goes that fits nowhere else.")},
        {{"root-of-hub", Tr::tr("Broad term"), "structure"},
         0,
         Tr::tr("“%1” has kinds of its own, so it may stand right under “%2”.")},
        {{"root-of-common", Tr::tr("Common term"), "structure"},
         0,
         Tr::tr("“%1” is a common term, so it may stand right under “%2”.")},
    }};
    return entries;
}

std::vector<std::pair<QString, QString>> featureFamilies()
{
    return {{"names", Tr::tr("Names")},
            {"wordnet", Tr::tr("WordNet’s hypernyms")},
            {"definitions", Tr::tr("Definitions")},
            {"patterns", Tr::tr("Patterns in text")},
            {"distribution", Tr::tr("Use in text")},
            {"structure", Tr::tr("Other terms")}};
}

void Findings::note(IsAEdge edge, Feature feature, float value)
{
    if (edge.child != edge.parent)
        m_byChild[edge.child].push_back({edge.parent, feature, value});
}

void Findings::sort()
{
    for (std::vector<Finding>& findings : m_byChild)
        std::ranges::sort(findings, {}, &Finding::parent);
}

Values Findings::valuesOf(IsAEdge edge) const
{
    Values values{};
    const std::vector<Finding>& all = m_byChild[edge.child];
    for (auto one = std::ranges::lower_bound(all, edge.parent, {}, &Finding::parent);
         one != all.end() && one->parent == edge.parent; ++one)
        values[one->feature] = std::max(values[one->feature], one->value);
    return values;
}

} // namespace axiomat::isa
