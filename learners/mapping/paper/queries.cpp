#include "learners/mapping/paper/queries.h"

#include "learners/text/words.h"
#include "model/owl/hierarchy.h"

#include <algorithm>

namespace axiomat {
namespace {

constexpr std::size_t maxPathLength = 32;
constexpr std::size_t maxProperties = 16;

std::vector<TermId> byIri(const Terms& terms, std::vector<TermId> entities)
{
    std::ranges::sort(entities, [&](TermId left, TermId right) { return terms.compare(left, right) < 0; });
    return entities;
}

/// From the top down. Of several parents it follows the first by IRI.
std::vector<TermId> pathTo(const Ontology& ontology, TermId cls, std::size_t maxLength)
{
    std::vector<TermId> path{cls};
    while (path.size() < maxLength) {
        const std::vector<TermId> parents = byIri(ontology.terms(), assertedParents(ontology, path.front()));
        if (parents.empty() || std::ranges::count(path, parents.front()) > 0)
            break;
        path.insert(path.begin(), parents.front());
    }
    return path;
}

/// The properties that have the class as their domain or restrict it, and the values that they take there.
std::vector<TermId> propertiesOf(const Ontology& ontology, TermId cls)
{
    const Graph& graph = ontology.graph();
    std::vector<TermId> found = graph.subjects("rdfs:domain"_term, cls);
    for (const TermId above : graph.objects(cls, "rdfs:subClassOf"_term)) {
        for (const TermId part :
             {"owl:onProperty"_term, "owl:someValuesFrom"_term, "owl:allValuesFrom"_term, "owl:hasValue"_term})
            found.push_back(graph.object(above, part));
    }
    const Terms& terms = ontology.terms();
    std::erase_if(found, [&](TermId term) { return !terms.isIri(term) || terms.isReserved(term); });
    found = byIri(terms, found);
    found.resize(std::min(found.size(), maxProperties));
    return found;
}

} // namespace

QString ClassQuery::text() const
{
    QStringList words;
    for (const Keyword& keyword : keywords)
        words << QString::fromStdString(keyword.forms.front());
    return words.join(' ');
}

ClassQuery queryFor(const Names& names, const WordNet& wordNet, TermId cls, QueryStyle style)
{
    std::vector<TermId> named = pathTo(names.ontology(), cls, style == QueryStyle::Parent ? 2 : maxPathLength);
    if (style == QueryStyle::Properties)
        std::ranges::copy(propertiesOf(names.ontology(), cls), std::back_inserter(named));
    QStringList words;
    for (const TermId entity : named)
        words << wordsOf(names.label(entity));
    words.removeDuplicates();
    const QStringList own = wordsOf(names.label(cls));
    ClassQuery query{cls, {}};
    for (const QString& word : words) {
        if (isFunctionWord(word.toStdString()))
            continue;
        QStringList forms = QStringList{word} + wordNet.singularsOf(word) + wordNet.pluralsOf(word);
        forms.removeDuplicates();
        Keyword& keyword = query.keywords.emplace_back(Keyword{{}, !own.contains(word)});
        for (const QString& form : forms) {
            if (!isFunctionWord(form.toStdString()))
                keyword.forms.push_back(form.toStdString());
        }
    }
    return query;
}

std::vector<TermId> currentClasses(const Ontology& ontology)
{
    std::vector<TermId> classes = ontology.classes();
    std::erase_if(classes, [&](TermId cls) { return ontology.isDeprecated(cls); });
    return byIri(ontology.terms(), std::move(classes));
}

} // namespace axiomat
