#include "model/owl/names.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/lookup.h"

#include <tuple>

namespace axiomat {
namespace {

bool sameTag(std::string_view left, std::string_view right)
{
    return qstrnicmp(left.data(), qsizetype(left.size()), right.data(), qsizetype(right.size())) == 0;
}

std::string_view primaryTag(std::string_view language)
{
    return language.substr(0, language.find('-'));
}

constexpr int ranksPerLanguage = 3;

/// "IceCream" and "ice_cream" do. "GO_0008150" does not, nor does "RDxKqLbT", which has too many capitals.
bool readsAsWords(std::string_view name)
{
    const auto countIn = [&](char first, char last) {
        return std::ranges::count_if(name, [=](char c) { return c >= first && c <= last; });
    };
    return name.size() >= 3 && countIn('0', '9') == 0 && 3 * countIn('A', 'Z') <= std::ssize(name);
}

} // namespace

Names::Names(const Ontology& ontology, const QStringList& languages) : m_ontology(&ontology)
{
    for (const QString& language : languages)
        m_languages.push_back(language.toStdString());
    m_languages.insert(m_languages.end(), {"", "en"});
}

int Names::rankOf(std::string_view language) const
{
    int rank = 0;
    for (const std::string& wanted : m_languages) {
        if (wanted.empty() ? language.empty() : !language.empty() && sameTag(primaryTag(language), primaryTag(wanted)))
            return rank + (language.empty() || sameTag(language, wanted) ? 0
                           : language == primaryTag(language)            ? 1
                                                                         : 2);
        rank += ranksPerLanguage;
    }
    return rank;
}

TermId Names::bestLiteral(TermId entity, std::initializer_list<TermId> properties) const
{
    const Terms& terms = m_ontology->terms();
    TermId best = noTerm;
    std::tuple<int, const TermId*, std::string_view, std::string_view> bestKey;
    for (const TermId& property : properties) {
        for (const TermId value : m_ontology->graph().objects(entity, property)) {
            if (!terms.isLiteral(value) || std::ranges::all_of(terms.text(value), isSpace))
                continue;
            const std::tuple key(rankOf(terms.language(value)), &property, terms.language(value), terms.text(value));
            if (best == noTerm || key < bestKey) {
                best = value;
                bestKey = key;
            }
        }
    }
    return best;
}

TermId Names::labelLiteral(TermId entity) const
{
    if (m_languages.front() == shortIris)
        return noTerm;
    const Terms& terms = m_ontology->terms();
    TermId best = bestLiteral(entity, {"rdfs:label"_term, "skos:prefLabel"_term});
    if (best == noTerm)
        best = bestLiteral(entity, {"dcterms:title"_term, "dc:title"_term});
    const bool isForeign = best != noTerm && rankOf(terms.language(best)) >= ranksPerLanguage * std::ssize(m_languages);
    return isForeign && !terms.isBlank(entity) && readsAsWords(localName(terms.text(entity))) ? noTerm : best;
}

std::string_view Names::labelText(TermId term) const
{
    const Terms& terms = m_ontology->terms();
    if (terms.isLiteral(term))
        return terms.text(term);
    if (term < knownTerms.size() && terms.isReserved(term))
        return knownTerms[term];
    if (const TermId literal = labelLiteral(term))
        return terms.text(literal);
    return terms.isBlank(term) ? "[]" : localName(terms.text(term));
}

QString Names::label(TermId term) const
{
    const QString text = toQString(labelText(term));
    return m_ontology->terms().isLiteral(term) ? text : text.simplified();
}

QString Names::definition(TermId entity) const
{
    TermId literal = bestLiteral(entity, {"obo:IAO_0000115"_term, "skos:definition"_term});
    if (literal == noTerm)
        literal = bestLiteral(entity, {"dcterms:description"_term, "dc:description"_term, "rdfs:comment"_term});
    return m_ontology->terms().string(literal).trimmed();
}

std::vector<TermId> Names::allNames(TermId entity) const
{
    std::vector<TermId> names;
    for (const TermId property :
         {"rdfs:label"_term, "skos:prefLabel"_term, "dcterms:title"_term, "dc:title"_term, "skos:altLabel"_term,
          "obo:IAO_0000118"_term, "oboInOwl:hasExactSynonym"_term, "oboInOwl:hasBroadSynonym"_term,
          "oboInOwl:hasNarrowSynonym"_term, "oboInOwl:hasRelatedSynonym"_term}) {
        std::ranges::copy_if(m_ontology->graph().objects(entity, property), std::back_inserter(names),
                             [&](TermId value) { return m_ontology->terms().isLiteral(value); });
    }
    return names;
}

TermId Names::findClass(const QString& name) const
{
    const Terms& terms = m_ontology->terms();
    for (const TermId term : termsSpelled(*m_ontology, name)) {
        if (m_ontology->isClass(term))
            return term;
    }
    const std::vector<TermId> found = entitiesCalled(*this, name, m_ontology->classes());
    if (found.empty())
        throw Error(Tr::tr("The ontology has no class “%1”.").arg(name));
    if (found.size() > 1) {
        throw Error(Tr::tr("“%1” names several classes, such as %2 and %3. Give the IRI.")
                        .arg(name, terms.string(found[0]), terms.string(found[1])));
    }
    return found.front();
}

} // namespace axiomat
