#include "model/reasoning/calculus/saturation.h"

#include "model/base/parallel.h"
#include "model/rdf/changeset.h"
#include "model/reasoning/calculus/shard.h"

#include <numeric>

namespace axiomat::calculus {
namespace {

using enum Message::Kind;

/// Fewer messages are not worth waking threads for.
constexpr std::size_t parallelMessages = 2000;

/// Runs the shards in rounds until none has anything left to say.
void exchange(std::vector<Shard>& shards, const std::vector<Message>& messages, const Progress& progress)
{
    for (const Message& message : messages)
        shards[shardOf(message.context)].inbox.push_back(message);
    for (std::size_t waiting = messages.size(); waiting > 0;) {
        if (waiting >= parallelMessages)
            parallelFor(shardCount, [&](std::size_t shard) { shards[shard].run(progress); });
        else
            std::ranges::for_each(shards, [&](Shard& shard) { shard.run(progress); });
        waiting = 0;
        for (Shard& sender : shards) {
            for (std::size_t shard = 0; shard < shardCount; ++shard) {
                waiting += sender.outboxes[shard].size();
                shards[shard].inbox.insert(shards[shard].inbox.end(), sender.outboxes[shard].begin(),
                                           sender.outboxes[shard].end());
                sender.outboxes[shard].clear();
            }
        }
    }
}

} // namespace

Saturation::Saturation(const Saturation* earlier)
    : concepts(earlier->concepts), m_earlier(earlier), m_contexts(earlier->m_contexts), m_splits(earlier->m_splits),
      m_conceptBudget(earlier->m_conceptBudget), m_isContradictory(earlier->m_isContradictory)
{
}

bool Saturation::saturate(Scope scope, std::span<const ConceptId> goals, const Progress& progress)
{
    const NewRules rules = concepts.finish();
    if (m_earlier &&
        (concepts.roles.isOutdated() || concepts.constrainsSuccessors() != m_earlier->concepts.constrainsSuccessors()))
        return false;
    std::vector<Message> messages;
    if (m_earlier)
        m_earlier->catchUp(rules, messages);
    const auto firstNew = static_cast<ConceptId>(m_contexts.size());
    for (ConceptId id = firstNew; id < concepts.size(); ++id) {
        if (id == top || concepts[id].shape == Shape::Individual)
            messages.push_back({Inhabited, id});
        else if (concepts[id].shape == Shape::Class && scope == Scope::AllClasses)
            messages.push_back({Start, id});
    }
    for (const ConceptId goal : goals)
        messages.push_back({Start, goal});
    m_conceptBudget = std::max(m_conceptBudget, std::size_t{firstNew} + 1000) + 4 * (concepts.size() - firstNew) +
                      (m_earlier ? 0 : 20'000);

    std::vector<Shard> shards;
    for (std::size_t number = 0; number < shardCount; ++number)
        shards.emplace_back(number, concepts, m_contexts);
    m_contexts.growTo(concepts.size());
    while (!messages.empty()) {
        exchange(shards, std::exchange(messages, {}), progress);
        // These steps read several contexts or make concepts, so they run between the rounds.
        for (std::size_t index = 0; index < m_splits.size(); ++index)
            joinCases(index, messages);
        for (Shard& shard : shards) {
            progress.checkStop();
            for (const auto& [whole, subsumer] : std::exchange(shard.undecided, {}))
                split(whole, subsumer, messages);
            sortUnique(shard.constrained);
            for (const ConceptId id : std::exchange(shard.constrained, {}))
                constrain(id, messages);
        }
        m_contexts.growTo(concepts.size());
    }
    for (ConceptId id = 0; id < m_contexts.size() && !m_isContradictory; ++id)
        m_isContradictory = mayDiffer(id) && m_contexts[id].isInhabited && m_contexts[id].isEmpty();
    if (!std::exchange(m_earlier, nullptr))
        concepts.freeze();
    return true;
}

std::span<const ConceptId> Saturation::holdersOf(ConceptId id) const
{
    std::call_once(m_holders->computed, [this] {
        std::vector<std::uint32_t>& starts = m_holders->starts;
        starts.resize(m_contexts.size() + 1);
        for (ConceptId context = 0; context < m_contexts.size(); ++context)
            m_contexts[context].subsumers.forEach([&](ConceptId subsumer) { ++starts[subsumer]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        m_holders->contexts.resize(starts.back());
        for (auto context = static_cast<ConceptId>(m_contexts.size()); context-- > 0;)
            m_contexts[context].subsumers.forEach(
                [&](ConceptId subsumer) { m_holders->contexts[--starts[subsumer]] = context; });
    });
    if (id >= m_contexts.size())
        return {};
    return std::span(m_holders->contexts)
        .subspan(m_holders->starts[id], m_holders->starts[id + 1] - m_holders->starts[id]);
}

void Saturation::catchUp(const NewRules& rules, std::vector<Message>& out) const
{
    for (const auto& [lower, upper] : rules.supers) {
        for (const ConceptId context : holdersOf(lower))
            out.push_back({Subsumer, context, upper});
    }
    for (const auto& [one, rule] : rules.conjunctions) {
        const bool isRarer = holdersOf(one).size() < holdersOf(rule.other).size();
        for (const ConceptId context : holdersOf(isRarer ? one : rule.other)) {
            if (m_contexts[context].has(isRarer ? rule.other : one))
                out.push_back({Composed, context, rule.result});
        }
    }
    for (const auto& [filler, source] : rules.sources) {
        for (const ConceptId context : holdersOf(filler))
            out.push_back({Source, context, source.result, source.role});
    }
    for (const std::vector<ConceptId>& group : rules.disjointGroups) {
        IdSet<ConceptId> inOne;
        for (const ConceptId member : group) {
            for (const ConceptId context : holdersOf(member)) {
                if (!inOne.insert(context))
                    out.push_back({Composed, context, bottom});
            }
        }
    }
}

/// Cases and constrained successors are beyond EL and may multiply without bound. Leaving some out is sound.
bool Saturation::mayGrow() const
{
    return concepts.size() < m_conceptBudget;
}

void Saturation::split(ConceptId whole, ConceptId subsumer, std::vector<Message>& out)
{
    std::vector<ConceptId> cases;
    if (concepts[subsumer].shape == Shape::Individual) {
        cases = {subsumer};
    } else {
        const std::vector<ConceptId> members = concepts[subsumer].members;
        if (!mayGrow() || std::ranges::any_of(members, [&](ConceptId member) { return m_contexts[whole].has(member); }))
            return;
        for (const ConceptId member : members)
            cases.push_back(concepts.caseOf(whole, member));
    }
    for (const ConceptId each : cases)
        out.push_back({Start, each});
    m_splits.append() = {whole, std::move(cases)};
}

void Saturation::joinCases(std::size_t index, std::vector<Message>& out)
{
    const Split& split = m_splits[index];
    const Context& whole = m_contexts[split.whole];
    const bool isSameAsIndividual = split.cases.size() == 1 && whole.isInhabited;
    std::size_t sizes = isSameAsIndividual ? whole.subsumers.size() : 0;
    for (const ConceptId each : split.cases)
        sizes += m_contexts[each].subsumers.size();
    if (sizes == split.seen)
        return;

    std::vector<const Context*> open;
    for (const ConceptId each : split.cases) {
        if (!m_contexts[each].isEmpty())
            open.push_back(&m_contexts[each]);
    }
    if (open.empty()) {
        const bool isOwn = split.cases.size() > 1 && std::ranges::all_of(split.cases, [&](ConceptId each) {
                               return m_contexts[each].hasOwnClash;
                           });
        out.push_back({isOwn ? Subsumer : SharedClash, split.whole, bottom});
    } else {
        open.front()->subsumers.forEach([&](ConceptId subsumer) {
            const auto hasIt = [&](const Context* each) { return each->has(subsumer); };
            if (!whole.has(subsumer) && concepts[subsumer].shape != Shape::Case && std::ranges::all_of(open, hasIt))
                out.push_back({Subsumer, split.whole, subsumer});
        });
    }
    if (isSameAsIndividual) {
        whole.subsumers.forEach([&](ConceptId subsumer) {
            if (!m_contexts[split.cases.front()].has(subsumer))
                out.push_back(
                    {subsumer == bottom && !whole.hasOwnClash ? SharedClash : Subsumer, split.cases.front(), subsumer});
        });
    }
    m_splits.edit(index).seen = sizes;
}

/// C ⊑ ∃r.D and C ⊑ ∀r.E give C ⊑ ∃r.(D ⊓ E); so does C ⊑ ∃r.E if r is functional.
void Saturation::constrain(ConceptId id, std::vector<Message>& out)
{
    const Roles& roles = concepts.roles;
    const std::vector<ConceptId>& restrictions = m_contexts[id].restrictions;
    std::vector<ConceptId> constraints;
    std::ranges::copy_if(restrictions, std::back_inserter(constraints), [&](ConceptId each) {
        return concepts[each].shape == Shape::Only || !roles[concepts[each].role].functionalSupers.empty();
    });
    for (const ConceptId demand : constraints.empty() ? std::vector<ConceptId>() : restrictions) {
        const RoleId role = concepts[demand].role;
        if (concepts[demand].shape != Shape::Some || !mayGrow())
            continue;
        std::vector<ConceptId> fillers{concepts[demand].filler};
        for (const ConceptId constraint : constraints) {
            const Concept& other = concepts[constraint];
            const auto joinsBoth = [&](RoleId functional) { return roles.isBelow(other.role, functional); };
            if (other.shape == Shape::Only ? roles.isBelow(role, other.role)
                                           : std::ranges::any_of(roles[role].functionalSupers, joinsBoth))
                fillers.push_back(other.filler);
        }
        const ConceptId filler = concepts.conjunction(std::move(fillers), Positive);
        if (!m_contexts[id].successors.contains(makeLink(role, filler)))
            out.push_back({Successor, id, filler, role});
    }
}

bool Saturation::hasConditionsOnIndividuals() const
{
    bool found = false;
    for (std::size_t index = 0; index < m_splits.size() && !found; ++index) {
        const Split& split = m_splits[index];
        if (split.cases.size() > 1 || m_contexts[split.whole].isEmpty())
            continue;
        m_contexts[split.whole].subsumers.forEach([&](ConceptId subsumer) {
            found = found || (concepts[subsumer].shape != Shape::And && !m_contexts[split.cases.front()].has(subsumer));
        });
    }
    return found;
}

} // namespace axiomat::calculus
