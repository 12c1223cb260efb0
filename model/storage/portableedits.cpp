#include "model/storage/portableedits.h"

#include "model/base/error.h"
#include "model/base/strings.h"
#include "model/base/tr.h"
#include "model/rdf/blanknodes.h"

#include <QJsonArray>

namespace axiomat {
namespace {

/// Adds the triples of `graph` that blank nodes connect with any of `touched`.
void addConnected(const Graph& graph, const std::vector<Triple>& touched, std::vector<Triple>& triples)
{
    std::set<TermId> seen;
    std::vector<TermId> pending;
    const auto reach = [&](const Triple& triple) {
        for (const TermId end : {triple.subject, triple.object}) {
            if (graph.terms().isBlank(end) && seen.insert(end).second)
                pending.push_back(end);
        }
    };
    std::ranges::for_each(touched, reach);
    while (!pending.empty()) {
        const TermId node = pending.back();
        pending.pop_back();
        for (const auto& side : {graph.about(node), graph.pointingAt(node)}) {
            triples.insert(triples.end(), side.begin(), side.end());
            std::ranges::for_each(side, reach);
        }
    }
    sortUnique(triples);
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

QJsonArray toJson(const Terms& terms, const std::vector<Triple>& triples)
{
    QJsonArray list;
    for (const Triple& triple : triples)
        list.append(
            QJsonArray{toJson(terms, triple.subject), toJson(terms, triple.predicate), toJson(terms, triple.object)});
    return list;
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
    ChangeSet change = after.changesSince(before);
    const std::vector<Triple> touched = united(change.added, change.removed);
    addConnected(before, touched, change.removed);
    addConnected(after, touched, change.added);
    return {{"remove", toJson(before.terms(), change.removed)}, {"add", toJson(after.terms(), change.added)}};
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
    std::vector<Triple> triples;
    for (const QJsonValue triple : list.toArray())
        triples.push_back({termOf(triple[0]), termOf(triple[1]), termOf(triple[2])});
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
