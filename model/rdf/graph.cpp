#include "model/rdf/graph.h"

#include <bit>
#include <numeric>
#include <span>
#include <tuple>

namespace axiomat {
namespace {

/// An order of triples: by one end, the predicate, and then the other end.
struct Order {
    TermId Triple::*key;
    TermId Triple::*other;

    bool operator()(const Triple& a, const Triple& b) const
    {
        return std::tie(a.*key, a.predicate, a.*other) < std::tie(b.*key, b.predicate, b.*other);
    }

    /// The part of `sorted` with this key and, if given, this predicate.
    std::span<const Triple> slice(std::span<const Triple> sorted, TermId wanted, TermId predicate) const
    {
        const auto keyOf = [&](const Triple& t) { return std::pair(t.*key, predicate ? t.predicate : noTerm); };
        const std::pair sought(wanted, predicate);
        const auto first = std::ranges::lower_bound(sorted, sought, {}, keyOf);
        return {first, std::ranges::upper_bound(first, sorted.end(), sought, {}, keyOf)};
    }
};

constexpr Order bySubject{&Triple::subject, &Triple::object};
constexpr Order byObject{&Triple::object, &Triple::subject};

/// Distinct triples in one order, with where each key starts.
struct Index {
    std::vector<Triple> triples;
    std::vector<std::uint32_t> starts;

    void build(const std::vector<Triple>& unsorted, const Order& order)
    {
        TermId highest = noTerm;
        for (const Triple& triple : unsorted)
            highest = std::max(highest, triple.*order.key);
        starts.assign(std::size_t{highest} + 2, 0);
        for (const Triple& triple : unsorted)
            ++starts[triple.*order.key];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        triples.resize(unsorted.size());
        for (auto triple = unsorted.rbegin(); triple != unsorted.rend(); ++triple)
            triples[--starts[(*triple).*order.key]] = *triple;

        auto kept = triples.begin();
        for (std::size_t key = 0; key + 1 < starts.size(); ++key) {
            const auto begin = triples.begin() + starts[key];
            const auto end = triples.begin() + starts[key + 1];
            std::sort(begin, end, order);
            starts[key] = static_cast<std::uint32_t>(kept - triples.begin());
            const auto distinctEnd = std::unique(begin, end);
            kept = kept == begin ? distinctEnd : std::copy(begin, distinctEnd, kept);
        }
        triples.erase(kept, triples.end());
        starts.back() = static_cast<std::uint32_t>(triples.size());
    }

    std::span<const Triple> at(TermId key) const
    {
        if (std::size_t{key} + 1 >= starts.size())
            return {};
        return {triples.data() + starts[key], triples.data() + starts[key + 1]};
    }
};

/// Calls `visit` with the triples that have a key and, if given, a predicate: in order, and with the edits applied.
template <typename Visit>
void visitSlice(const Order& order, const Index& base, const ChangeSet& edits, TermId key, TermId predicate,
                Visit visit)
{
    const auto read = predicate ? order.slice(base.at(key), key, predicate) : base.at(key);
    if (edits.empty()) {
        std::ranges::for_each(read, visit);
        return;
    }
    const auto added = order.slice(edits.added, key, predicate);
    const auto removed = order.slice(edits.removed, key, predicate);
    auto nextAdded = added.begin();
    auto nextRemoved = removed.begin();
    for (const Triple& triple : read) {
        while (nextAdded != added.end() && order(*nextAdded, triple))
            visit(*nextAdded++);
        if (nextRemoved != removed.end() && *nextRemoved == triple)
            ++nextRemoved;
        else
            visit(triple);
    }
    std::for_each(nextAdded, added.end(), visit);
}

/// `sorted`, which is in object order, with some triples gone and others come.
std::vector<Triple> updatedByObject(const std::vector<Triple>& sorted, ChangeSet change)
{
    std::ranges::stable_sort(change.added, byObject);
    if (change.removed.size() == sorted.size())
        return std::move(change.added);
    std::ranges::stable_sort(change.removed, byObject);
    std::vector<Triple> kept;
    std::ranges::set_difference(sorted, change.removed, std::back_inserter(kept), byObject);
    std::vector<Triple> result(kept.size() + change.added.size());
    std::ranges::merge(kept, change.added, result.begin(), byObject);
    return result;
}

} // namespace

struct Graph::Base {
    Index subjects;
    Index objects;
};

/// The net change since the base, in both orders.
struct Graph::Edits {
    ChangeSet subjects;
    ChangeSet objects;
};

Graph::Graph(std::shared_ptr<Terms> terms, std::vector<Triple> triples)
    : m_terms(std::move(terms)), m_edits(std::make_shared<Edits>())
{
    auto base = std::make_shared<Base>();
    // One after the other, so that there are never three copies of the triples.
    base->subjects.build(std::exchange(triples, {}), bySubject);
    base->objects.build(base->subjects.triples, byObject);
    m_base = std::move(base);
}

std::size_t Graph::size() const
{
    return m_base->subjects.triples.size() + m_edits->subjects.added.size() - m_edits->subjects.removed.size();
}

bool Graph::contains(const Triple& triple) const
{
    if (std::ranges::binary_search(m_base->subjects.at(triple.subject), triple))
        return !std::ranges::binary_search(m_edits->subjects.removed, triple);
    return std::ranges::binary_search(m_edits->subjects.added, triple);
}

std::vector<Triple> Graph::triples() const
{
    const ChangeSet& edits = m_edits->subjects;
    return edits.empty() ? m_base->subjects.triples
                         : without(united(m_base->subjects.triples, edits.added), edits.removed);
}

void Graph::forEach(const std::function<void(const Triple&)>& visit) const
{
    const ChangeSet& edits = m_edits->subjects;
    auto nextRemoved = edits.removed.begin();
    for (const Triple& triple : m_base->subjects.triples) {
        if (nextRemoved != edits.removed.end() && *nextRemoved == triple)
            ++nextRemoved;
        else
            visit(triple);
    }
    for (const Triple& triple : edits.added)
        visit(triple);
}

std::vector<Triple> Graph::about(TermId subject) const
{
    std::vector<Triple> found;
    found.reserve(m_base->subjects.at(subject).size());
    visitSlice(bySubject, m_base->subjects, m_edits->subjects, subject, noTerm,
               [&](const Triple& t) { found.push_back(t); });
    return found;
}

std::vector<Triple> Graph::pointingAt(TermId object) const
{
    std::vector<Triple> found;
    found.reserve(m_base->objects.at(object).size());
    visitSlice(byObject, m_base->objects, m_edits->objects, object, noTerm,
               [&](const Triple& t) { found.push_back(t); });
    return found;
}

std::vector<Triple> Graph::withPredicate(TermId predicate) const
{
    const auto select = [&](const std::vector<Triple>& all) {
        std::vector<Triple> found;
        std::ranges::copy_if(all, std::back_inserter(found), [&](const Triple& t) { return t.predicate == predicate; });
        return found;
    };
    return united(without(select(m_base->subjects.triples), m_edits->subjects.removed),
                  select(m_edits->subjects.added));
}

std::vector<TermId> Graph::objects(TermId subject, TermId predicate) const
{
    std::vector<TermId> found;
    visitSlice(bySubject, m_base->subjects, m_edits->subjects, subject, predicate,
               [&](const Triple& t) { found.push_back(t.object); });
    return found;
}

std::vector<TermId> Graph::subjects(TermId predicate, TermId object) const
{
    std::vector<TermId> found;
    visitSlice(byObject, m_base->objects, m_edits->objects, object, predicate,
               [&](const Triple& t) { found.push_back(t.subject); });
    return found;
}

TermId Graph::object(TermId subject, TermId predicate) const
{
    TermId first = noTerm;
    visitSlice(bySubject, m_base->subjects, m_edits->subjects, subject, predicate,
               [&](const Triple& t) { first = first ? first : t.object; });
    return first;
}

std::vector<TermId> Graph::listItems(TermId head) const
{
    std::vector<TermId> items;
    // Brent's cycle test: compare with the cell at the last power of two.
    TermId milestone = noTerm;
    for (TermId cell = head; cell != milestone; cell = object(cell, "rdf:rest"_term)) {
        const TermId item = object(cell, "rdf:first"_term);
        if (item == noTerm)
            break;
        items.push_back(item);
        if (std::has_single_bit(items.size()))
            milestone = cell;
    }
    return items;
}

ChangeSet Graph::effectOf(std::vector<Triple> add, std::vector<Triple> remove) const
{
    sortUnique(add);
    sortUnique(remove);
    remove = without(remove, add);
    std::erase_if(add, [&](const Triple& triple) { return contains(triple); });
    std::erase_if(remove, [&](const Triple& triple) { return !contains(triple); });
    return {std::move(add), std::move(remove)};
}

Graph Graph::applied(const ChangeSet& change) const
{
    const ChangeSet& before = m_edits->subjects;
    auto edits = std::make_shared<Edits>();
    edits->subjects = before.followedBy(change);
    const ChangeSet& after = edits->subjects;
    edits->objects.added = updatedByObject(m_edits->objects.added,
                                           {without(after.added, before.added), without(before.added, after.added)});
    edits->objects.removed = updatedByObject(
        m_edits->objects.removed, {without(after.removed, before.removed), without(before.removed, after.removed)});
    Graph next = *this;
    next.m_edits = std::move(edits);
    return next;
}

ChangeSet Graph::changesSince(const Graph& earlier) const
{
    Q_ASSERT(m_base == earlier.m_base);
    return earlier.m_edits->subjects.inverted().followedBy(m_edits->subjects);
}

} // namespace axiomat
