#pragma once

#include "learners/annotation/packet.h"
#include "model/annotation/gold.h"

#include <QAbstractTableModel>

namespace axiomat {

/// What one person has said about a pair.
struct Reply {
    std::optional<GradedAnswer> answer;
    QString rationale;
    QStringList tags; ///< sorted

    bool operator==(const Reply&) const = default;
};

/// The pairs that an AnswerDesk asks about, wherever their answers are kept.
class PairList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PairColumn, AnswerColumn, ColumnCount };

    explicit PairList(Question question) : m_question(question) {}

    Question question() const { return m_question; }
    virtual std::pair<PacketClass, PacketClass> classesAt(int row) const = 0;
    virtual Reply replyAt(int row) const = 0;
    /// Keeps a reply that has an answer. False if the user thought better of it. Throws Error.
    virtual bool record(int row, const Reply& reply) = 0;
    /// The votes that may be seen while answering.
    virtual std::vector<PairAnnotation> votesAt(int) const { return {}; }
    /// The model's confidence in "yes", if it may be seen.
    virtual std::optional<double> scoreAt(int) const { return {}; }
    virtual bool takesRulings() const { return false; }

    int answeredCount() const;
    /// The first row without an answer from this one on, starting over at the end; -1 if there is none.
    int nextUnanswered(int from) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The row should be shown: it was asked for, or an undo changed it.
    void rowWanted(int row);

protected:
    QString pairText(int row) const;
    void announceChange();

private:
    Question m_question;
};

} // namespace axiomat
