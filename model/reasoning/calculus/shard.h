#pragma once

#include "model/base/progress.h"
#include "model/reasoning/calculus/context.h"

namespace axiomat::calculus {

/// The number does not follow that of the cores, so that results do not either.
constexpr std::size_t shardCount = 16;

constexpr std::size_t shardOf(ConceptId context)
{
    return context / SharedVector<Context>::chunkSize % shardCount;
}

/// Applies the rules of the calculus to its share of the contexts. It touches no other's, and sends them messages,
/// so shards run side by side without locks. The rules are those of Kazakov, Krötzsch and Simančík, "The Incredible
/// ELK" (2014), with domains applied as a link is made.
class Shard {
public:
    Shard(std::size_t number, const Concepts& concepts, SharedVector<Context>& contexts)
        : m_number(number), m_concepts(concepts), m_contexts(contexts)
    {
    }

    std::vector<Message> inbox;
    std::array<std::vector<Message>, shardCount> outboxes;
    /// Contexts that have gained a union or another's individual, with that subsumer.
    std::vector<std::pair<ConceptId, ConceptId>> undecided;
    /// Contexts whose restrictions may now constrain each other.
    std::vector<ConceptId> constrained;

    /// Works off the inbox and all that follows within the shard. Throws Error past the limit on conclusions.
    void run(const Progress& progress);

private:
    void send(const Message& message);
    void handle(const Message& message);
    void addSubsumer(ConceptId id, ConceptId subsumer, bool isComposed);
    void takeApart(ConceptId id, Context& context, ConceptId subsumer);
    void conjoin(ConceptId id, const Context& context, ConceptId subsumer);
    void addSource(Context& context, const Concept::Source& source);
    void apply(const Concept::Source& source, Link predecessor);
    void addSuccessor(ConceptId id, Link link);
    void addPredecessor(ConceptId id, Link link);
    void passOnClash(ConceptId id, Link predecessor);
    void compose(Link predecessor, Link successor);
    void addDomains(ConceptId id, RoleId role);

    std::size_t m_number;
    const Concepts& m_concepts;
    SharedVector<Context>& m_contexts;
    std::vector<Message> m_stack;
    std::size_t m_handled = 0;
    std::size_t m_conclusions = 0;
};

} // namespace axiomat::calculus
