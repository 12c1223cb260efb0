#include "learners/mapping/recommended/features.h"

#include "model/base/tr.h"

namespace axiomat::matching {

const std::array<FeatureEntry, FeatureCount>& featureEntries()
{
    static const std::array<FeatureEntry, FeatureCount> entries{{
        {{"name-likeness", Tr::tr("Similar names"), "names"}, 3, Tr::tr("“%1” and “%2” are named alike.")},
        {{"names-in-context", Tr::tr("Names in context"), "names"},
         4,
         Tr::tr("Little is left between “%1” and “%2” that their places do not imply.")},
        {{"same-words", Tr::tr("Same words"), "names"},
         0,
         Tr::tr("“%1” and “%2” have the same words, but for spelling and order.")},
        {{"same-name", Tr::tr("Same name"), "names"},
         0.3,
         Tr::tr("“%1” and “%2” have the same words in the same order.")},
        {{"only-kind", Tr::tr("Only one of its kind"), "names"},
         1,
         Tr::tr("One name ends in the other, and its ontology has no other such class of its own.")},
        {{"recurring", Tr::tr("Recurring difference"), "names"},
         1,
         Tr::tr("Other unmatched pairs differ in the same words as “%1” and “%2”.")},
        {{"no-rival", Tr::tr("No rival"), "names"},
         0,
         Tr::tr("No other unmatched name comes as close to “%1” or “%2”.")},
        {{"other-number", Tr::tr("Different numbers"), "names"}, 2, Tr::tr("“%1” and “%2” have different numbers.")},
        {{"words-added", Tr::tr("Words added"), "names"},
         0,
         Tr::tr("One property’s name only adds words to the other’s.")},
        {{"other-direction", Tr::tr("Other direction"), "names"},
         1,
         Tr::tr("“%1” and “%2” seem to lead in opposite directions.")},
        {{"synonym", Tr::tr("Synonyms"), "wordnet"},
         1,
         Tr::tr("“%1” and “%2” are synonyms, by WordNet or by the ontologies’ own.")},
        {{"definition", Tr::tr("Similar definitions"), "definitions"},
         1.5,
         Tr::tr("“%1” and “%2” are defined in the same words.")},
        {{"instances", Tr::tr("Same individuals"), "instances"},
         3,
         Tr::tr("“%1” and “%2” have individuals of the same names.")},
        {{"parents", Tr::tr("Matched parents"), "neighbours"}, 1, Tr::tr("Classes close above “%1” and “%2” match.")},
        {{"other-parents", Tr::tr("Different parents"), "neighbours"},
         0,
         Tr::tr("What lies above “%1” matches other things than what lies above “%2”.")},
        {{"children", Tr::tr("Matched children"), "neighbours"},
         2,
         Tr::tr("What lies directly below “%1” and “%2” matches.")},
        {{"other-shape", Tr::tr("Leaf and branch"), "neighbours"},
         0,
         Tr::tr("Only one of “%1” and “%2” has subclasses.")},
        {{"property", Tr::tr("Property names"), "properties"},
         0,
         Tr::tr("Properties of the same name often differ in what they are about.")},
        {{"domains", Tr::tr("Domains"), "properties"}, 2, {}},
        {{"ranges", Tr::tr("Ranges"), "properties"}, 2, {}},
        {{"other-kind", Tr::tr("Object and data"), "properties"},
         1,
         Tr::tr("One is an object property and the other a data property.")},
        {{"both-in-use", Tr::tr("Both have properties"), "properties"},
         0,
         Tr::tr("“%1” and “%2” are both domains or ranges of properties.")},
        {{"same-properties", Tr::tr("Similar properties"), "properties"},
         0,
         Tr::tr("The properties of “%1” and “%2” are named alike.")},
        {{"carrier", Tr::tr("Has the properties"), "properties"},
         2,
         Tr::tr("A parent has the very name, but the properties are on this subclass.")},
        {{"hollow", Tr::tr("Lacks the properties"), "properties"},
         1,
         Tr::tr("The names agree, but on one side the properties are on a subclass.")},
        {{"background", Tr::tr("Background ontology"), "background"}, 3, {}},
        {{"cross-reference", Tr::tr("Cross-reference"), "background"},
         1,
         Tr::tr("The background ontology refers to one of them by its identifier.")},
        {{"kept-apart", Tr::tr("Apart in background"), "background"},
         1,
         Tr::tr("The background ontology knows “%1” and “%2” as different things.")},
        {{"exemplars", Tr::tr("Texts about them"), "exemplars"}, 2, {}},
    }};
    return entries;
}

std::vector<std::pair<QString, QString>> featureFamilies()
{
    return {{"wordnet", Tr::tr("WordNet")},         {"substitutions", Tr::tr("Learned substitutions")},
            {"definitions", Tr::tr("Definitions")}, {"instances", Tr::tr("Individuals")},
            {"neighbours", Tr::tr("Neighbours")},   {"properties", Tr::tr("Domains and ranges")},
            {"exemplars", Tr::tr("Exemplars")}};
}

} // namespace axiomat::matching
