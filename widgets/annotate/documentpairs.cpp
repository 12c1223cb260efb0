#include "widgets/annotate/documentpairs.h"

#include "widgets/review/reviewer.h"

#include <QApplication>
#include <set>

namespace axiomat {
namespace {

Reply replyOf(const PairAnnotation& annotation)
{
    return {GradedAnswer{annotation.answer, annotation.isStrong}, annotation.rationale, annotation.tags};
}

} // namespace

DocumentPairs::DocumentPairs(Document& document, Question question, Role role)
    : PairList(question), m_document(document), m_role(role)
{
}

void DocumentPairs::ask(const std::vector<Pair>& pairs)
{
    std::vector<Pair> rows;
    std::set<Pair> listed;
    const auto add = [&](Pair pair) {
        if (listed.insert(pair).second)
            rows.push_back(pair);
    };
    for (const Pair& pair : pairs)
        add(ordered(pair));
    for (const auto& [pair, reply] : m_replies)
        add(pair);
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void DocumentPairs::reveal(Pair pair)
{
    append({ordered(pair)});
    emit rowWanted(int(std::ranges::find(m_rows, ordered(pair)) - m_rows.begin()));
}

void DocumentPairs::append(const std::vector<Pair>& pairs)
{
    const std::set<Pair> listed(m_rows.begin(), m_rows.end());
    std::vector<Pair> added;
    std::ranges::copy_if(pairs, std::back_inserter(added), [&](Pair pair) { return !listed.contains(pair); });
    if (m_rows.empty()) {
        ask(added);
    } else if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
        m_rows.insert(m_rows.end(), added.begin(), added.end());
        endInsertRows();
    }
    announceChange();
}

void DocumentPairs::setVotes(const std::vector<PairVotes>& votes)
{
    const QString reviewer = currentReviewer();
    std::map<Pair, Reply> replies;
    std::vector<Pair> wanted;
    for (const PairVotes& said : votes) {
        const Pair pair{said.first, said.second};
        const auto own = std::ranges::find(said.votes, reviewer, &PairAnnotation::annotator);
        if (takesRulings() ? said.ruling.has_value() : own != said.votes.end())
            replies[pair] = replyOf(takesRulings() ? *said.ruling : *own);
        if (takesRulings() || replies.contains(pair))
            wanted.push_back(pair);
    }
    std::vector<int> changed;
    for (int row = 0; row < rowCount(); ++row) {
        const auto reply = replies.find(pairAt(row));
        if (replyAt(row) != (reply == replies.end() ? Reply() : reply->second))
            changed.push_back(row);
    }
    m_replies = std::move(replies);

    if (takesRulings() && std::set(wanted.begin(), wanted.end()) != std::set(m_rows.begin(), m_rows.end())) {
        ask(wanted);
        return;
    }
    append(wanted);
    // A single change that did not come through record() is an undo or a redo, which should be seen.
    if (changed.size() == 1)
        emit rowWanted(changed.front());
}

std::vector<DocumentPairs::Pair> DocumentPairs::unscored() const
{
    std::vector<Pair> pairs;
    std::ranges::copy_if(m_rows, std::back_inserter(pairs), [this](Pair pair) { return !m_scores.contains(pair); });
    return pairs;
}

void DocumentPairs::addScores(const std::vector<Pair>& pairs, const std::vector<double>& scores)
{
    for (std::size_t index = 0; index < pairs.size(); ++index)
        m_scores[pairs[index]] = scores[index];
    announceChange();
}

void DocumentPairs::forgetScores()
{
    m_scores.clear();
    announceChange();
}

void DocumentPairs::setBlind(bool isBlind)
{
    m_isBlind = isBlind;
    announceChange();
}

int DocumentPairs::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

std::pair<PacketClass, PacketClass> DocumentPairs::classesAt(int row) const
{
    const Names names = m_document.names();
    return {describeClass(names, pairAt(row).first), describeClass(names, pairAt(row).second)};
}

Reply DocumentPairs::replyAt(int row) const
{
    const auto reply = m_replies.find(pairAt(row));
    return reply == m_replies.end() ? Reply() : reply->second;
}

bool DocumentPairs::record(int row, const Reply& reply)
{
    // Taken first, since the rows may change while the reviewer is asked for.
    const Pair pair = pairAt(row);
    const QString description =
        (takesRulings() ? tr("Rule “%1” on %2") : tr("Answer “%1” for %2"))
            .arg(titleOf(question(), reply.answer->answer, reply.answer->isStrong), pairText(row));
    if (currentReviewer().isEmpty() && !editReviewer(QApplication::activeWindow()))
        return false;
    const PairAnnotation annotation{.question = question(),
                                    .first = pair.first,
                                    .second = pair.second,
                                    .answer = reply.answer->answer,
                                    .annotator = currentReviewer(),
                                    .rationale = reply.rationale,
                                    .tags = reply.tags,
                                    .isRuling = takesRulings(),
                                    .isStrong = reply.answer->isStrong};
    m_document.edit(setAnnotation(m_document.ontology(), annotation), description);
    m_replies[pair] = reply;
    announceChange();
    return true;
}

std::vector<PairAnnotation> DocumentPairs::votesAt(int row) const
{
    if (!takesRulings())
        return {};
    std::vector<PairAnnotation> votes =
        annotationsOf(m_document.ontology(), question(), pairAt(row).first, pairAt(row).second);
    std::erase_if(votes, [](const PairAnnotation& vote) { return vote.isRuling; });
    return votes;
}

std::optional<double> DocumentPairs::scoreAt(int row) const
{
    const auto score = m_scores.find(pairAt(row));
    return m_isBlind || score == m_scores.end() ? std::nullopt : std::optional(score->second);
}

DocumentPairs::Pair DocumentPairs::ordered(Pair pair) const
{
    return orderedPair(m_document.ontology().terms(), question(), pair.first, pair.second);
}

} // namespace axiomat
