#include "model/reasoning/calculus/shard.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace axiomat::calculus {
namespace {

using enum Message::Kind;

/// About 3 GB of memory. The Gene Ontology needs under one million.
constexpr std::size_t maxConclusions = 200'000'000;

} // namespace

void Shard::run(const Progress& progress)
{
    for (const Message& received : std::exchange(inbox, {})) {
        for (m_stack.push_back(received); !m_stack.empty();) {
            const Message message = m_stack.back();
            m_stack.pop_back();
            handle(message);
            if (++m_handled % 4096 == 0)
                progress.checkStop();
        }
        if (m_conclusions > maxConclusions / shardCount)
            throw Error(Tr::tr("The reasoner stopped at its limit of %L1 conclusions.").arg(maxConclusions));
    }
}

void Shard::send(const Message& message)
{
    const std::size_t shard = shardOf(message.context);
    (shard == m_number ? m_stack : outboxes[shard]).push_back(message);
}

void Shard::handle(const Message& message)
{
    const ConceptId id = message.context;
    if (m_contexts[id].subsumers.size() == 0) {
        // C ⊑ C and C ⊑ ⊤
        addSubsumer(id, id, false);
        addSubsumer(id, top, false);
    }
    const Link link = makeLink(message.role, message.subject);
    switch (message.kind) {
    case Start: break;
    case Subsumer:
    case Composed:
        if (message.subject == bottom && !m_contexts[id].hasOwnClash) {
            m_contexts.edit(id).hasOwnClash = true;
            if (m_contexts[id].isEmpty())
                m_contexts[id].predecessors.forEach([&](Link predecessor) { passOnClash(id, predecessor); });
        }
        return addSubsumer(id, message.subject, message.kind == Composed);
    case SharedClash: return addSubsumer(id, bottom, true);
    case Source: return addSource(m_contexts.edit(id), {message.role, message.subject});
    case Successor: return addSuccessor(id, link);
    case Predecessor: return addPredecessor(id, link);
    case Chainable:
        if (m_contexts[id].chainable.contains(link))
            break;
        m_contexts.edit(id).chainable.insert(link);
        m_contexts[id].predecessors.forEach([&](Link predecessor) { compose(predecessor, link); });
        break;
    case Inhabited:
        if (m_contexts[id].isInhabited)
            break;
        m_contexts.edit(id).isInhabited = true;
        m_contexts[id].successors.forEach([&](Link successor) { send({Inhabited, endOf(successor)}); });
        break;
    }
}

void Shard::addSubsumer(ConceptId id, ConceptId subsumer, bool isComposed)
{
    if (m_contexts[id].has(subsumer))
        return;
    Context& context = m_contexts.edit(id);
    context.subsumers.insert(subsumer);
    ++m_conclusions;
    const Concept& found = m_concepts[subsumer];
    // C ⊑ D and D ⊑ E give C ⊑ E.
    for (const ConceptId upper : found.supers) {
        if (upper == bottom || !context.has(upper))
            m_stack.push_back({Subsumer, id, upper});
    }
    if (subsumer == bottom)
        context.predecessors.forEach([&](Link predecessor) { passOnClash(id, predecessor); });
    for (const Concept::Source& source : found.sources)
        addSource(context, source);
    conjoin(id, context, subsumer);
    if (!isComposed && found.shape > Shape::Class)
        takeApart(id, context, subsumer);
}

void Shard::takeApart(ConceptId id, Context& context, ConceptId subsumer)
{
    const Concept& found = m_concepts[subsumer];
    switch (found.shape) {
    case Shape::Some: m_stack.push_back({Successor, id, found.filler, found.role}); [[fallthrough]];
    case Shape::Only:
        if (!m_concepts.constrainsSuccessors())
            break;
        context.restrictions.push_back(subsumer);
        if (constrained.empty() || constrained.back() != id)
            constrained.push_back(id);
        break;
    case Shape::Self:
        m_stack.push_back({Successor, id, id, found.role});
        addDomains(id, inverseOf(found.role));
        break;
    case Shape::Or:
        // Cases within cases would grow exponentially.
        if (m_concepts[id].shape != Shape::Case)
            undecided.emplace_back(id, subsumer);
        break;
    case Shape::Individual:
        context.isIndividual = true;
        if (subsumer != id)
            undecided.emplace_back(id, subsumer);
        break;
    default: break;
    }
}

/// C ⊑ D and C ⊑ E give C ⊑ D ⊓ E, which is ⊥ if they are disjoint.
void Shard::conjoin(ConceptId id, const Context& context, ConceptId subsumer)
{
    const Concept& found = m_concepts[subsumer];
    if (found.conjunctions.size() <= 4 * context.subsumers.size()) {
        for (const Concept::Conjunction& rule : found.conjunctions) {
            if (context.has(rule.other))
                m_stack.push_back({Composed, id, rule.result});
        }
    } else {
        context.subsumers.forEach([&](ConceptId other) {
            for (auto rule = std::ranges::lower_bound(found.conjunctions, other, {}, &Concept::Conjunction::other);
                 rule != found.conjunctions.end() && rule->other == other; ++rule)
                m_stack.push_back({Composed, id, rule->result});
        });
    }
    if (found.disjointGroups.empty())
        return;
    context.subsumers.forEach([&](ConceptId other) {
        const auto isShared = [&](std::uint32_t group) {
            return std::ranges::binary_search(found.disjointGroups, group);
        };
        if (other != subsumer && std::ranges::any_of(m_concepts[other].disjointGroups, isShared))
            m_stack.push_back({Composed, id, bottom});
    });
}

void Shard::addSource(Context& context, const Concept::Source& source)
{
    context.sources.push_back(source);
    context.predecessors.forEach([&](Link predecessor) { apply(source, predecessor); });
}

/// E ⊑ ∃r.C, C ⊑ D and r ⊑ s give E ⊑ ∃s.D.
void Shard::apply(const Concept::Source& source, Link predecessor)
{
    if (m_concepts.roles.isBelow(roleOf(predecessor), source.role))
        send({Composed, endOf(predecessor), source.result});
}

void Shard::addSuccessor(ConceptId id, Link link)
{
    if (m_contexts[id].successors.contains(link))
        return;
    m_contexts.edit(id).successors.insert(link);
    send({Predecessor, endOf(link), id, roleOf(link)});
    addDomains(id, roleOf(link));
    if (m_concepts.roles[roleOf(link)].continuesChain)
        send({Chainable, id, endOf(link), roleOf(link)});
    if (m_contexts[id].isInhabited)
        send({Inhabited, endOf(link)});
}

void Shard::addPredecessor(ConceptId id, Link link)
{
    if (m_contexts[id].predecessors.contains(link))
        return;
    Context& context = m_contexts.edit(id);
    context.predecessors.insert(link);
    ++m_conclusions;
    if (context.isEmpty())
        passOnClash(id, link);
    for (const Concept::Source& source : context.sources)
        apply(source, link);
    if (!m_concepts.roles[roleOf(link)].chains.empty())
        context.chainable.forEach([&](Link successor) { compose(link, successor); });
}

/// E ⊑ ∃r.C and C ⊑ ⊥ give E ⊑ ⊥.
void Shard::passOnClash(ConceptId id, Link predecessor)
{
    const bool isOwn = m_contexts[id].hasOwnClash && !m_contexts[id].isIndividual;
    send({isOwn ? Composed : SharedClash, endOf(predecessor), bottom});
}

/// E ⊑ ∃r.C, C ⊑ ∃s.D and r ∘ s ⊑ t give E ⊑ ∃t.D.
void Shard::compose(Link predecessor, Link successor)
{
    for (const Chain& chain : m_concepts.roles[roleOf(predecessor)].chains) {
        if (!m_concepts.roles.isBelow(roleOf(successor), chain.second))
            continue;
        send({Predecessor, endOf(successor), endOf(predecessor), chain.result});
        if (m_concepts.roles[chain.result].continuesChain)
            send({Chainable, endOf(predecessor), endOf(successor), chain.result});
        if (chain.result != roleOf(predecessor))
            addDomains(endOf(predecessor), chain.result);
    }
}

void Shard::addDomains(ConceptId id, RoleId role)
{
    for (const ConceptId domain : m_concepts.roles[role].domains)
        send({Subsumer, id, domain});
}

} // namespace axiomat::calculus
