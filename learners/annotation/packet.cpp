#include "learners/annotation/packet.h"

#include "learners/annotation/draws.h"
#include "model/annotation/confusion.h"
#include "model/base/tr.h"
#include "model/owl/hierarchy.h"
#include "model/review/record.h"

#include <numeric>

namespace axiomat {
namespace {

constexpr qint64 maxVotes = 1'000'000;

void checkAnnotatorCount(qsizetype count)
{
    if (count < 1 || count > maxAnnotators)
        throw Error(Tr::tr("A study has from 1 to %L1 annotators.").arg(maxAnnotators));
}

void check(const PacketPlan& plan, qint64 pairs)
{
    const qsizetype annotators = plan.annotators.size();
    checkAnnotatorCount(annotators);
    QSet<QString> seen;
    for (const QString& name : plan.annotators) {
        const QString key = storedName(name).toCaseFolded();
        if (key.isEmpty() || seen.contains(key))
            throw Error(Tr::tr("Every annotator needs a name of their own, and “%1” is none.").arg(name));
        seen << key;
    }
    if (plan.votesPerPair < 1 || plan.votesPerPair > annotators)
        throw Error(Tr::tr("The votes for each pair must be from 1 to the number of annotators, %1.").arg(annotators));
    if (pairs * plan.votesPerPair < annotators)
        throw Error(Tr::tr("There are too few pairs to give every annotator one."));
    if (pairs * plan.votesPerPair > maxVotes)
        throw Error(Tr::tr("A study has at most %L1 votes.").arg(maxVotes));
}

/// Deals annotators like cards: nobody comes again until all have come, and each round has a new order.
class Dealer {
public:
    Dealer(std::size_t annotators, std::mt19937_64& engine) : m_all(annotators), m_engine(engine)
    {
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    std::vector<std::size_t> deal(int count)
    {
        std::vector<std::size_t> hand;
        while (std::ssize(hand) < count) {
            if (m_deck.empty()) {
                m_deck = shuffled(m_all, m_engine);
                std::stable_partition(m_deck.begin(), m_deck.end(),
                                      [&](std::size_t one) { return std::ranges::count(hand, one) > 0; });
            }
            hand.push_back(m_deck.back());
            m_deck.pop_back();
        }
        return hand;
    }

private:
    std::vector<std::size_t> m_all;
    std::vector<std::size_t> m_deck;
    std::mt19937_64& m_engine;
};

} // namespace

QString ontologyIriOf(const Ontology& ontology)
{
    return ontology.terms().isIri(ontology.header()) ? ontology.terms().string(ontology.header()) : QString();
}

PacketClass describeClass(const Names& names, TermId cls)
{
    PacketClass described{names.ontology().terms().string(cls), names.label(cls), names.definition(cls)};
    for (const TermId parent : assertedParents(names.ontology(), cls))
        described.parents << names.label(parent);
    described.parents.sort();
    return described;
}

int Packet::answered() const
{
    return static_cast<int>(
        std::ranges::count_if(items, [](const PacketItem& item) { return item.answer.has_value(); }));
}

std::size_t Packet::firstUnanswered() const
{
    return std::ranges::find_if(items, [](const PacketItem& item) { return !item.answer; }) - items.begin();
}

void Packet::setAnswer(std::size_t item, GradedAnswer answer, const QString& rationale, const QStringList& tags)
{
    PacketItem next = items.at(item);
    next.answer = answer.answer;
    next.isStrong = answer.isStrong && answer.answer == Answer::Yes && question == Question::Related;
    next.rationale = storedText(rationale);
    next.tags = confusionIds(tags);
    if (next == items[item])
        return;
    next.date = dateAfter(next.date);
    items[item] = std::move(next);
}

QStringList numberedAnnotators(int count)
{
    checkAnnotatorCount(count);
    QStringList names;
    for (int number = 1; number <= count; ++number)
        names << "annotator-" + QString::number(number);
    return names;
}

std::vector<Packet> makePackets(const Names& names, const std::vector<SampledPair>& pairs, const PacketPlan& plan)
{
    check(plan, std::ssize(pairs));
    const Ontology& ontology = names.ontology();
    const QString iri = ontologyIriOf(ontology);
    std::vector<Packet> packets;
    for (const QString& annotator : plan.annotators)
        packets.push_back(
            {plan.question, storedName(annotator), iri, iri.isEmpty() ? iri : names.label(ontology.header())});

    QHash<TermId, PacketClass> described;
    const auto describe = [&](TermId cls) {
        if (!described.contains(cls))
            described.insert(cls, describeClass(names, cls));
        return described.value(cls);
    };
    // Pairs are dealt in the order of the sample, so that everyone gets a like share of each stratum.
    std::mt19937_64 engine(plan.seed);
    Dealer dealer(packets.size(), engine);
    for (const SampledPair& pair : pairs) {
        for (const std::size_t annotator : dealer.deal(plan.votesPerPair))
            packets[annotator].items.push_back({describe(pair.first), describe(pair.second)});
    }
    for (Packet& packet : packets)
        packet.items = shuffled(std::move(packet.items), engine);
    return packets;
}

} // namespace axiomat
