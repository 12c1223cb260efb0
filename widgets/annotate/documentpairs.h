#pragma once

#include "widgets/annotate/pairlist.h"
#include "widgets/document/document.h"

namespace axiomat {

/// Pairs whose answers are edits of the document: the reviewer's own votes, or rulings on disagreements.
/// Rows keep their order while they are answered.
class DocumentPairs : public PairList {
    Q_OBJECT

public:
    enum class Role { Voter, Adjudicator };
    using Pair = std::pair<TermId, TermId>;

    DocumentPairs(Document& document, Question question, Role role);

    /// Lists these, and after them the other pairs that the reviewer has answered.
    void ask(const std::vector<Pair>& pairs);
    /// Goes to a pair, which is added if need be.
    void reveal(Pair pair);
    /// Takes in what the document holds now: all votes for a voter, the disagreements for an adjudicator.
    void setVotes(const std::vector<PairVotes>& votes);

    std::vector<Pair> unscored() const;
    void addScores(const std::vector<Pair>& pairs, const std::vector<double>& scores);
    void forgetScores();
    void setBlind(bool isBlind);

    int rowCount(const QModelIndex& parent = {}) const override;
    std::pair<PacketClass, PacketClass> classesAt(int row) const override;
    Reply replyAt(int row) const override;
    bool record(int row, const Reply& reply) override;
    std::vector<PairAnnotation> votesAt(int row) const override;
    std::optional<double> scoreAt(int row) const override;
    bool takesRulings() const override { return m_role == Role::Adjudicator; }

private:
    Pair ordered(Pair pair) const;
    Pair pairAt(int row) const { return m_rows[std::size_t(row)]; }
    void append(const std::vector<Pair>& pairs);

    Document& m_document;
    Role m_role;
    std::vector<Pair> m_rows; ///< each as orderedPair() gives it
    std::map<Pair, Reply> m_replies;
    std::map<Pair, double> m_scores;
    bool m_isBlind = false;
};

} // namespace axiomat
