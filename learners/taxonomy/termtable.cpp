#include "learners/taxonomy/termtable.h"

#include "learners/taxonomy/termlist.h"

namespace axiomat {
namespace {

std::optional<TermIndex> lookUp(const QHash<QString, TermIndex>& positions, const QString& key)
{
    const auto found = positions.constFind(key);
    return found == positions.cend() ? std::nullopt : std::optional(*found);
}

} // namespace

TermIndex TermTable::addClasses(const Ontology& ontology, std::span<const TermId> group)
{
    const Terms& terms = ontology.terms();
    if (const std::optional<TermIndex> known = findClass(terms.string(group.front())))
        return *known;
    // In no reader's language, so that the scores are the same on every machine.
    const Names names(ontology);
    TermEntry entry{.label = names.label(group.front()), .definition = names.definition(group.front())};
    for (const TermId cls : group) {
        m_byIri[terms.string(cls)] = size();
        entry.synonyms << names.label(cls);
        for (const TermId property : {"skos:altLabel"_term, "oboInOwl:hasExactSynonym"_term}) {
            for (const TermId synonym : ontology.graph().objects(cls, property)) {
                if (terms.isLiteral(synonym))
                    entry.synonyms << terms.string(synonym).simplified();
            }
        }
    }
    entry.synonyms.removeAll(entry.label);
    entry.synonyms.sort();
    entry.synonyms.removeDuplicates();
    set.terms.push_back(std::move(entry));
    return size() - 1;
}

TermIndex TermTable::addTerm(const QString& term)
{
    if (const std::optional<TermIndex> known = findTerm(term))
        return *known;
    m_byKey[termKey(term)] = size();
    set.terms.push_back({.label = term});
    return size() - 1;
}

TermIndex TermTable::add(const Ontology& ontology, ClassNaming& naming, const QString& name)
{
    const TermId cls = naming.classOf(name);
    return cls == noTerm ? addTerm(name) : addClasses(ontology, {&cls, 1});
}

std::vector<LabelledEdge> TermTable::addPairs(const Ontology& ontology, ClassNaming& naming, const PairTable& pairs)
{
    std::vector<LabelledEdge> edges;
    for (const PairTable::Row& row : pairs.rows)
        edges.push_back({{add(ontology, naming, row.first), add(ontology, naming, row.second)}, row.positive});
    return edges;
}

std::optional<TermIndex> TermTable::findClass(const QString& iri) const
{
    return lookUp(m_byIri, iri);
}

std::optional<TermIndex> TermTable::findTerm(const QString& term) const
{
    return lookUp(m_byKey, termKey(term));
}

} // namespace axiomat
