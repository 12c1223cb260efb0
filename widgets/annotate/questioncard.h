#pragma once

#include <QScrollArea>

class QLabel;

namespace axiomat {

class ConfusionPanel;
class PairList;

/// One pair as it is asked: the question, both classes, and whatever score and votes its list lets be seen.
class QuestionCard : public QScrollArea {
    Q_OBJECT

public:
    explicit QuestionCard(const PairList& pairs);

    /// -1 for none.
    void showRow(int row);
    ConfusionPanel& confusions() const { return *m_confusions; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QString standingHtml() const;

    const PairList& m_pairs;
    int m_row = -1;
    QLabel* m_question;
    QLabel* m_standing;
    QLabel* m_first;
    QLabel* m_second;
    QLabel* m_votes;
    ConfusionPanel* m_confusions;
};

} // namespace axiomat
