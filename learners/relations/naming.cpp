#include "learners/relations/naming.h"

#include "model/base/parallel.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/owl/names.h"

#include <algorithm>

namespace axiomat {

namespace {

/// It goes into the ontology, and is English like the names from the text.
constexpr auto fallbackName = "related to";
constexpr qsizetype maxOffered = 6;
constexpr std::size_t maxTested = 12;

// A plain statement in the text scores 1.
constexpr double knownNameFactor = 3;
/// A domain and range that fit beat the fallback only where the text gives no verb.
constexpr double coveringScore = 0.4;
constexpr double contradictedCoveringScore = 0.1;
constexpr double fitScore = 0.08;
/// For a property that would make a class a kind of something else: offered, but never first.
constexpr double misplacingScore = 0.29;
constexpr double fallbackScore = 0.3;

ItemPair turned(ItemPair pair, bool isTurned = true)
{
    return isTurned ? ItemPair(pair.second, pair.first) : pair;
}

} // namespace

RelationNamer::RelationNamer(const Reasoner& reasoner, const MentionIndex& index, const StatedRelations& stated,
                             const LinkReader& reader)
    : m_reasoner(reasoner), m_index(index), m_reader(reader)
{
    const Ontology& ontology = *reasoner.ontology();
    const Names names(ontology);
    for (const TermId term : ontology.declared(Construct::ObjectProperty)) {
        if (ontology.isDeprecated(term))
            continue;
        QStringList texts{toQString(localName(ontology.terms().text(term)))};
        for (const TermId name : names.allNames(term))
            texts.append(ontology.terms().string(name));
        for (const QString& text : texts) {
            const std::pair entry(reader.lemmasOf(text), m_properties.size());
            if (!m_byVerb.contains(reader.verbOf(entry.first), entry))
                m_byVerb.insert(reader.verbOf(entry.first), entry);
        }
        m_properties.push_back({term, stated.endsOf(term)});
    }
}

double RelationNamer::fitOf(const Property& property, ItemPair direction) const
{
    const Taxonomy& taxonomy = m_index.taxonomy();
    const auto fit = [&](const Itemset& ends, Item node) {
        double best = 0;
        for (const Item end : ends) {
            if (taxonomy.subsumes(end, node))
                best = std::max(best, static_cast<double>(taxonomy.depth(end)) / taxonomy.depth(node));
        }
        return best;
    };
    return fit(property.ends.domains, direction.first) + fit(property.ends.ranges, direction.second);
}

bool RelationNamer::isBelowAny(Item node, const Itemset& ends) const
{
    return std::ranges::any_of(ends, [&](Item end) { return m_index.taxonomy().subsumes(end, node); });
}

bool RelationNamer::covers(const Property& property, ItemPair direction) const
{
    return isBelowAny(direction.first, property.ends.domains) && isBelowAny(direction.second, property.ends.ranges);
}

bool RelationNamer::misplaces(const Property& property, ItemPair direction) const
{
    const auto isElsewhere = [&](Item node, const Itemset& ends) {
        return !ends.empty() && !m_index.taxonomy().parents(node).empty() && !isBelowAny(node, ends);
    };
    return isElsewhere(direction.first, property.ends.domains) || isElsewhere(direction.second, property.ends.ranges);
}

std::vector<RelationNamer::Suggestion> RelationNamer::suggestionsFor(const MetPair& pair) const
{
    std::map<std::pair<QString, ItemPair>, double> votes;
    int firstComesFirst = 0;
    for (const Meeting& meeting : pair.meetings) {
        firstComesFirst += meeting.earlier->node == pair.concepts.first ? 1 : -1;
        if (const Link* link = meeting.link)
            votes[{link->name, turned({meeting.earlier->node, meeting.later->node}, link->isReversed)}] += link->weight;
    }
    // Where nothing else tells the direction, the concept that is mostly named first is the subject.
    const ItemPair usual = turned(pair.concepts, firstComesFirst < 0);

    std::map<std::pair<QString, ItemPair>, Suggestion> found;
    const auto add = [&](const QString& name, TermId term, ItemPair direction, double score) -> double& {
        return found.try_emplace({name, direction}, Suggestion{name, term, direction}).first->second.score += score;
    };
    const auto addKnown = [&](const Property& property, ItemPair direction, double score) {
        double& sum = add(m_reasoner.ontology()->terms().string(property.term), property.term, direction, score);
        if (misplaces(property, direction))
            sum = std::min(sum, misplacingScore);
    };
    const auto addName = [&](const QString& name, ItemPair direction, double score, double knownFactor) {
        const Link lemmas = m_reader.lemmasOf(name);
        bool isKnown = false;
        for (const auto& [known, position] : m_byVerb.values(m_reader.verbOf(lemmas))) {
            const Property& property = m_properties[position];
            const ItemPair way = turned(direction, known.isReversed != lemmas.isReversed);
            if (known.name == lemmas.name) {
                isKnown = true;
                addKnown(property, way, score * knownFactor);
            } else if (covers(property, way)) {
                addKnown(property, way, score);
            }
        }
        if (!isKnown)
            add(name, noTerm, direction, score);
    };
    for (const auto& [vote, weight] : votes)
        addName(vote.first, vote.second, weight, knownNameFactor);
    for (const ItemPair& direction : {usual, turned(usual)}) {
        addName(fallbackName, direction, fallbackScore, 1);
        for (const Property& property : m_properties) {
            if (covers(property, direction))
                addKnown(property, direction,
                         (votes.empty() ? coveringScore : contradictedCoveringScore) +
                             fitScore * fitOf(property, direction));
        }
    }

    std::vector<Suggestion> suggestions;
    suggestions.reserve(found.size());
    for (auto& [key, suggestion] : found)
        suggestions.push_back(std::move(suggestion));
    std::stable_sort(suggestions.begin(), suggestions.end(), [&](const Suggestion& left, const Suggestion& right) {
        return std::pair(left.score, left.direction == usual) > std::pair(right.score, right.direction == usual);
    });
    std::size_t known = 0;
    std::erase_if(suggestions,
                  [&](const Suggestion& suggestion) { return suggestion.term != noTerm && ++known > maxTested; });
    return suggestions;
}

std::vector<RelationNames> RelationNamer::namesOf(std::span<const MetPair> pairs, const Progress& progress) const
{
    const QString stage = Tr::tr("Naming the relations");
    std::vector<std::vector<Suggestion>> suggestions(pairs.size());
    parallelFor(pairs.size(), [&](std::size_t position) {
        progress.report(stage);
        suggestions[position] = suggestionsFor(pairs[position]);
    });

    const auto classOf = [&](Item node) { return m_index.usage(node).cls; };
    const auto isTested = [&](const Suggestion& suggestion) {
        return suggestion.term != noTerm && m_reasoner.isConsistent();
    };
    std::vector<Axiom> impossibilities;
    for (const std::vector<Suggestion>& ofPair : suggestions) {
        for (const Suggestion& suggestion : ofPair) {
            if (!isTested(suggestion))
                continue;
            Expression restriction =
                make(Construct::ObjectSomeValuesFrom, leaf(Construct::ObjectProperty, suggestion.term),
                     namedClass(classOf(suggestion.direction.second)));
            impossibilities.push_back(
                make(Construct::SubClassOf,
                     make(Construct::ObjectIntersectionOf, namedClass(classOf(suggestion.direction.first)),
                          std::move(restriction)),
                     namedClass("owl:Nothing"_term)));
        }
    }
    const std::vector<Entailment> answers = m_reasoner.entails(impossibilities, progress);

    std::vector<RelationNames> all;
    auto answer = answers.begin();
    for (const std::vector<Suggestion>& ofPair : suggestions) {
        RelationNames& names = all.emplace_back();
        for (const Suggestion& suggestion : ofPair) {
            if (isTested(suggestion) && *answer++ == Entailment::Yes)
                continue;
            if (names.properties.isEmpty())
                names = {classOf(suggestion.direction.first), classOf(suggestion.direction.second)};
            if (classOf(suggestion.direction.first) == names.subject && names.properties.size() < maxOffered)
                names.properties.append(suggestion.property);
        }
        if (const qsizetype fallback = names.properties.indexOf(fallbackName); fallback > 0)
            names.properties.move(fallback, names.properties.size() - 1);
    }
    return all;
}

} // namespace axiomat
