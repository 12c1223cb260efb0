#include "learners/concepts/namesuggester.h"

#include "learners/concepts/definitionwords.h"
#include "learners/text/words.h"
#include "model/owl/hierarchy.h"

#include <map>
#include <set>

namespace axiomat {
namespace {

using Kind = FoundConcept::Kind;

constexpr std::size_t membersAsked = 40;
constexpr std::size_t sensesAsked = 2;
/// Nearer to "entity", a hypernym says nothing.
constexpr int leastDepth = 5;

QString keyOf(const QString& name)
{
    return wordsOf(name).join(' ');
}

/// The key's label, without a word that only says that it identifies the whole.
QString nameOfWhole(const QString& key)
{
    QStringList words = wordsOf(key);
    if (words.size() > 1 && QStringList{"name", "id", "number", "code", "title"}.contains(words.last()))
        words.removeLast();
    return words.join(' ');
}

} // namespace

NameSuggester::NameSuggester(const InstanceData& data, OntologyPtr outside)
    : m_data(data), m_outside(std::move(outside))
{
    for (const TermId cls : data.ontology->classes())
        m_taken << keyOf(Names(*data.ontology).label(cls));
    if (!m_outside)
        return;
    const Names names(*m_outside);
    for (const TermId cls : m_outside->classes()) {
        if (m_outside->isDeprecated(cls))
            continue;
        m_outsideByName.insert(keyOf(names.label(cls)), cls);
        for (const TermId individual : assertedInstances(*m_outside, cls))
            m_outsideByName.insert(keyOf(names.label(individual)), cls);
    }
}

QStringList NameSuggester::memberLabels(const FoundConcept& found) const
{
    const Names names(*m_data.ontology);
    QStringList labels;
    if (found.kind == Kind::Generalisation) {
        for (const TermId cls : found.classes)
            labels << keyOf(names.label(cls));
    } else if (found.kind != Kind::Composite) {
        for (std::size_t index = 0; index < found.members.size(); index += found.members.size() / membersAsked + 1)
            labels << keyOf(names.label(m_data.individuals[found.members[index]]));
    }
    labels.removeDuplicates();
    return labels;
}

QString NameSuggester::outsideName(const QStringList& labels, qsizetype least) const
{
    std::map<TermId, qsizetype> votes;
    for (const QString& label : labels) {
        std::set<TermId> above;
        for (const TermId cls : m_outsideByName.values(label))
            std::ranges::copy(assertedAncestors(*m_outside, cls), std::inserter(above, above.end()));
        for (const TermId cls : above)
            ++votes[cls];
    }
    std::pair<std::size_t, QString> deepest;
    for (const auto& [cls, count] : votes) {
        if (count >= least && m_outside->isClass(cls))
            deepest = std::max(deepest, {assertedAncestors(*m_outside, cls).size(), Names(*m_outside).label(cls)});
    }
    return deepest.second;
}

QString NameSuggester::hypernym(const QStringList& labels, qsizetype least) const
{
    std::map<std::pair<int, WordNet::Sense>, qsizetype, std::greater<>> votes;
    for (const QString& label : labels) {
        const QString lemma = label.isEmpty() ? QString() : m_wordNet.lemma(label.split(' '));
        std::vector<WordNet::Sense> senses = lemma.isEmpty() ? std::vector<WordNet::Sense>() : m_wordNet.senses(lemma);
        senses.resize(std::min(senses.size(), sensesAsked));
        std::set<std::pair<int, WordNet::Sense>> above;
        for (const WordNet::Sense sense : senses) {
            for (const WordNet::Hypernym& each : m_wordNet.lineage(sense))
                above.emplace(each.depth, each.sense);
        }
        for (const auto& each : above)
            ++votes[each];
    }
    const auto deepest = std::ranges::find_if(votes, [&](const auto& vote) { return vote.second >= least; });
    return deepest == votes.end() || deepest->first.first < leastDepth
               ? QString()
               : m_wordNet.name(deepest->first.second).replace('_', ' ');
}

QString NameSuggester::genusOf(const FoundConcept& found) const
{
    std::map<std::uint32_t, std::size_t> counts;
    for (const Individual member : found.members) {
        for (const std::uint32_t cls : m_data.types[member])
            ++counts[cls];
    }
    std::pair<std::size_t, QString> deepest{0, "thing"};
    for (const auto& [position, count] : counts) {
        const TermId cls = m_data.classes[position];
        if (count == found.members.size() && std::ranges::count(found.classes, cls) == 0)
            deepest = std::max(deepest, {assertedAncestors(*m_data.ontology, cls).size() + 1,
                                         keyOf(Names(*m_data.ontology).label(cls))});
    }
    return deepest.second;
}

QStringList NameSuggester::take(const FoundConcept& found)
{
    const Names names(*m_data.ontology);
    const QStringList labels = memberLabels(found);
    // Of individuals, many have names that no one knows.
    const qsizetype least =
        found.kind == Kind::Generalisation ? labels.size() : std::max<qsizetype>(3, (2 * labels.size() + 2) / 3);
    QString described = wordsForDefinition(names, found.definition, genusOf(found));
    QStringList suggested{outsideName(labels, least), hypernym(labels, least)};
    if (found.kind == Kind::Composite) {
        suggested = {nameOfWhole(names.label(found.classes.front()))};
        described = suggested.front() + " record";
    }
    // WordNet knows what the members are, but only the definition tells them from the rest of their class.
    suggested.insert(found.kind == Kind::Specialisation ? 1 : suggested.size(), described);
    suggested.removeIf([&](const QString& name) { return keyOf(name).isEmpty() || m_taken.contains(keyOf(name)); });
    suggested.removeDuplicates();
    for (int number = 2; suggested.isEmpty(); ++number) {
        if (const QString name = described + ' ' + QString::number(number); !m_taken.contains(keyOf(name)))
            suggested << name;
    }
    m_taken << keyOf(suggested.front());
    return suggested;
}

} // namespace axiomat
