#include "learners/mapping/recommended/mediator.h"

#include <algorithm>
#include <map>

namespace axiomat::matching {

namespace {

constexpr float referenceWeight = 1.05F;

Words sorted(Words words)
{
    std::ranges::sort(words);
    return words;
}

/// "MA:0000001" and "…/MA_0000001" give the same. Empty for a name without a number, which is no identifier.
std::string identifierOf(std::string_view text)
{
    QByteArray identifier(text.data(), std::ssize(text));
    identifier = identifier.mid(std::max(identifier.lastIndexOf('/'), identifier.lastIndexOf('#')) + 1);
    const bool hasNumber = !identifier.isEmpty() && QChar::isDigit(static_cast<uchar>(identifier.back()));
    return hasNumber && identifier.replace(':', '_').contains('_') ? identifier.toLower().toStdString() : std::string();
}

} // namespace

Mediator::Mediator(const Entities& source, const Entities& target, const Entities& background)
    : m_targetsOfBackground(background.size())
{
    const Terms& terms = background.ontology.terms();
    const TermId reference = terms.findIri(std::string_view("http://www.geneontology.org/formats/oboInOwl#hasDbXref"));
    std::map<Words, Anchors> byName;
    std::unordered_map<std::string, Anchors> byIdentifier;
    for (Index index = 0; index < background.size(); ++index) {
        const Entity& entity = background[index];
        // Related synonyms are two steps from the truth here.
        for (const Name& name : entity.names)
            byName[sorted(name.words)].emplace_back(index, name.weight < 0.95F ? 0.8F : name.weight);
        std::vector<TermId> references =
            reference ? background.ontology.graph().objects(entity.term, reference) : std::vector<TermId>();
        references.push_back(entity.term);
        for (const TermId text : references)
            byIdentifier[identifierOf(terms.text(text))].emplace_back(index, referenceWeight);
    }
    byIdentifier.erase(std::string());
    const auto anchorsOf = [&](const Entities& entities) {
        std::vector<Anchors> all;
        for (const Entity& entity : entities.all) {
            std::map<Index, float> best;
            const auto take = [&](const auto& table, const auto& key, float weight) {
                const auto found = table.find(key);
                for (const auto& [index, own] : found == table.end() ? Anchors() : found->second) {
                    if (background[index].isClass() == entity.isClass())
                        best[index] = std::max(best[index], own * weight);
                }
            };
            for (const Name& name : entity.names)
                take(byName, sorted(name.words), name.weight);
            take(byIdentifier, identifierOf(entities.ontology.terms().text(entity.term)), 1);
            all.emplace_back(best.begin(), best.end());
        }
        return all;
    };
    m_ofSource = anchorsOf(source);
    m_ofTarget = anchorsOf(target);
    for (Index index = 0; index < target.size(); ++index) {
        for (const auto& [through, weight] : m_ofTarget[index])
            m_targetsOfBackground[through].push_back(index);
    }
}

Mediator::Bridge Mediator::bridgeOf(IndexPair pair) const
{
    Bridge best;
    for (const auto& [through, left] : m_ofSource[pair.source]) {
        for (const auto& [other, right] : m_ofTarget[pair.target]) {
            if (through == other && left * right > best.strength)
                best = {through, left * right};
        }
    }
    return {best.through, std::min(best.strength, 1.F), best.strength > 1.01F};
}

std::vector<Index> Mediator::targetsOf(Index source) const
{
    std::vector<Index> targets;
    for (const auto& [through, weight] : m_ofSource[source])
        std::ranges::copy(m_targetsOfBackground[through], std::back_inserter(targets));
    return targets;
}

} // namespace axiomat::matching
