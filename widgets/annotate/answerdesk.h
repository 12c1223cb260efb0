#pragma once

#include "widgets/annotate/pairlist.h"

#include <QStackedWidget>

class QLabel;
class QProgressBar;

namespace axiomat {

class EmptyState;
class KeyButton;
class Notice;
class QuestionCard;
class RationaleField;
class RowTable;

/// Where pairs are answered by single keys: their list with the progress made, and the card of the current one.
class AnswerDesk : public QStackedWidget {
    Q_OBJECT

public:
    /// Takes ownership. `whenDone` is shown once every pair has an answer.
    AnswerDesk(PairList* pairs, QString whenDone);
    ~AnswerDesk() override;

    /// Shown while there are no pairs.
    EmptyState& emptyState() const { return *m_empty; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using PairIris = std::pair<QString, QString>;

    QWidget* makeList();
    QWidget* makeDesk();
    KeyButton* withAction(KeyButton* button, const std::function<void()>& action);
    PairIris irisAt(int row) const;
    void goTo(int row);
    void findPlace();
    void refresh();
    Reply typed() const;
    void keepTyped();
    void answer(GradedAnswer given);
    bool record(const Reply& reply);

    PairList& m_pairs;
    QString m_whenDone;
    RowTable* m_table;
    QLabel* m_count;
    QProgressBar* m_progress;
    QuestionCard* m_card;
    RationaleField* m_rationale;
    Notice* m_done;
    Notice* m_error;
    EmptyState* m_empty;
    QList<KeyButton*> m_buttons;
    int m_row = -1;
    PairIris m_shownPair;
    Reply m_shownReply;
    std::map<PairIris, Reply> m_drafts; ///< reasons given for pairs that have no answer, or lose it by an undo
};

} // namespace axiomat
