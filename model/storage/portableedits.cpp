#include "model/storage/portableedits.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/rdf/blanknodes.h"

#include <QJsonArray>
#include <charconv>
#include <unordered_map>
#include <unordered_set>

namespace axiomat {
namespace {

/// The triples of both graphs that blank nodes connect with those of the change between them.
std::vector<Triple> connectedWith(const ChangeSet& change, const Graph& before, const Graph& after)
{
    // Most blank nodes of a large change are not in the smaller graph at all.
    const Graph& smaller = before.size() < after.size() ? before : after;
    const Graph& larger = &smaller == &before ? after : before;
    std::unordered_set<TermId> seen;
    std::vector<TermId> pending;
    const auto reach = [&](const Triple& triple) {
        for (const TermId end : {triple.subject, triple.object}) {
            if (smaller.terms().isBlank(end) && seen.insert(end).second)
                pending.push_back(end);
        }
    };
    std::ranges::for_each(change.added, reach);
    std::ranges::for_each(change.removed, reach);
    std::vector<Triple> connected;
    while (!pending.empty()) {
        const TermId node = pending.back();
        pending.pop_back();
        for (const auto& side : {smaller.about(node), smaller.pointingAt(node)}) {
            std::ranges::copy_if(side, std::back_inserter(connected),
                                 [&](const Triple& triple) { return larger.contains(triple); });
            std::ranges::for_each(side, reach);
        }
    }
    sortUnique(connected);
    return connected;
}

/// An IRI is a string, a blank node a number, and a literal its text, datatype and language.
QJsonValue toJson(const Terms& terms, TermId term)
{
    if (terms.isBlank(term))
        return qint64{term};
    if (terms.isIri(term))
        return terms.string(term);
    return QJsonArray{terms.string(term), terms.string(terms.datatype(term)), toQString(terms.language(term))};
}

/// A table of the terms, and a text with their places in it, each followed by a space. An edit may have millions.
QJsonObject toJson(const Terms& terms, const std::vector<Triple>& triples)
{
    QJsonArray table;
    std::unordered_map<TermId, std::string> places;
    std::string text;
    for (const Triple& triple : triples) {
        for (const TermId term : {triple.subject, triple.predicate, triple.object}) {
            std::string& place = places[term];
            if (place.empty()) {
                place = std::to_string(table.size()) + ' ';
                table.append(toJson(terms, term));
            }
            text += place;
        }
    }
    return {{"terms", table}, {"triples", QLatin1String(text.data(), std::ssize(text))}};
}

std::set<TermId> proposalsIn(const std::vector<Triple>& triples)
{
    std::set<TermId> ids;
    for (const Triple& triple : triples) {
        if (triple.predicate == "axm:proposal"_term)
            ids.insert(triple.object);
    }
    return ids;
}

} // namespace

QJsonObject portableEdit(const Graph& before, const Graph& after)
{
    const ChangeSet change = after.changesSince(before);
    const std::vector<Triple> connected = connectedWith(change, before, after);
    return {{"remove", toJson(before.terms(), united(change.removed, connected))},
            {"add", toJson(after.terms(), united(change.added, connected))}};
}

EditReplay::EditReplay(Graph target) : m_target(std::move(target)), m_document(m_target.terms().newBlank()) {}

TermId EditReplay::termOf(const QJsonValue& value)
{
    Terms& terms = m_target.terms();
    if (value.isDouble())
        return terms.labelledBlank("edit" + std::to_string(value.toInteger()), m_document);
    if (value.isString())
        return terms.iri(value.toString());
    if (!value[0].isString())
        throw Error(Tr::tr("This is no edit."));
    const std::string text = value[0].toString().toStdString();
    const QString datatype = value[1].toString();
    return datatype.isEmpty() ? terms.taggedLiteral(text, value[2].toString().toStdString())
                              : terms.literal(text, terms.iri(datatype));
}

std::vector<Triple> EditReplay::triplesOf(const QJsonValue& list)
{
    if (!list.isObject())
        throw Error(Tr::tr("This is no edit."));
    std::vector<TermId> table;
    for (const QJsonValue term : list["terms"].toArray())
        table.push_back(termOf(term));
    const QByteArray text = list["triples"].toString().toLatin1();
    const char* next = text.begin();
    const auto readTerm = [&] {
        std::size_t place = table.size();
        const char* end = std::from_chars(next, text.end(), place).ptr;
        if (place >= table.size() || end == text.end() || *end != ' ')
            throw Error(Tr::tr("This is no edit."));
        next = end + 1;
        return table[place];
    };
    std::vector<Triple> triples;
    while (next != text.end())
        triples.push_back({readTerm(), readTerm(), readTerm()});
    return triples;
}

void EditReplay::add(const QJsonObject& edit)
{
    const std::vector<Triple> removed = triplesOf(edit["remove"]);
    const std::vector<Triple> added = triplesOf(edit["add"]);
    for (const Triple& triple : removed) {
        if (m_added.erase(triple) == 0)
            m_removed.insert(triple);
    }
    m_added.insert(added.begin(), added.end());
}

EditReplay::Result EditReplay::result() const
{
    const Terms& terms = m_target.terms();
    const ChangeSet net =
        differenceUpToBlanks(terms, {m_removed.begin(), m_removed.end()}, {m_added.begin(), m_added.end()});
    if (net.empty())
        return {};
    const std::vector<Triple> present = m_target.triples();
    const ChangeSet apart = differenceUpToBlanks(terms, present, net.removed);
    Result result{m_target.effectOf(differenceUpToBlanks(terms, apart.removed, net.added).added,
                                    without(present, apart.removed))};
    result.decisions = static_cast<int>(proposalsIn(united(result.change.added, result.change.removed)).size());
    result.isWhole = std::ranges::all_of(proposalsIn(apart.added), [&](TermId id) {
        return proposalsIn(net.added).contains(id) || m_target.subjects("axm:proposal"_term, id).empty();
    });
    return result;
}

QString incompleteReplayText()
{
    return Tr::tr("A decision that you reopened was changed in the file meanwhile, so it is still there.");
}

} // namespace axiomat
