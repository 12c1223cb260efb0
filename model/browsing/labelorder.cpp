#include "model/browsing/labelorder.h"

#include "model/base/strings.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace axiomat {

std::vector<TermId> sortedByLabel(const Names& names, const Collation& collation, const std::vector<TermId>& terms,
                                  const Progress& progress)
{
    std::vector<std::tuple<std::string, std::string_view, TermId>> keyed;
    keyed.reserve(terms.size());
    for (const TermId term : terms) {
        progress.checkStop();
        keyed.emplace_back(collation.keyOf(names.label(term)), names.ontology().terms().text(term), term);
    }
    std::ranges::sort(keyed);
    std::vector<TermId> sorted(terms.size());
    std::ranges::transform(keyed, sorted.begin(), [](const auto& entry) { return std::get<TermId>(entry); });
    return sorted;
}

std::vector<TermId> sortedByLabel(const Names& names, const std::vector<TermId>& terms)
{
    std::map<std::string_view, int> counts{{"", 0}};
    for (const TermId term : terms) {
        if (const TermId label = names.labelLiteral(term); label != noTerm)
            ++counts[names.ontology().terms().language(label)];
    }
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return sortedByLabel(names, Collation({toQString(commonest->first)}), terms);
}

bool touchesNames(const ChangeSet& change)
{
    const auto isName = [](const Triple& triple) {
        constexpr std::array properties{"rdfs:label"_term,
                                        "skos:prefLabel"_term,
                                        "skos:altLabel"_term,
                                        "dc:title"_term,
                                        "dcterms:title"_term,
                                        "obo:IAO_0000118"_term,
                                        "oboInOwl:hasExactSynonym"_term,
                                        "oboInOwl:hasBroadSynonym"_term,
                                        "oboInOwl:hasNarrowSynonym"_term,
                                        "oboInOwl:hasRelatedSynonym"_term};
        return std::ranges::count(properties, triple.predicate) > 0;
    };
    return std::ranges::any_of(change.added, isName) || std::ranges::any_of(change.removed, isName);
}

} // namespace axiomat
