#pragma once

#include "model/annotation/gold.h"
#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabBar;

namespace axiomat {

class Banner;
class StudyPane;

/// The Annotate tab: the four steps of a study, for the chosen question. A step costs nothing until it is shown.
class AnnotatePage : public QWidget {
    Q_OBJECT

public:
    enum Step { PairsStep, VotesStep, RulingsStep, GoldStep };

    explicit AnnotatePage(Document& document, QWidget* parent = nullptr);

    void showStep(Step step);
    /// `first` may be noTerm.
    void startPair(TermId first);
    void drawSample();
    void makePackets();
    void mergeReturns();

signals:
    void evaluationRequested(axiomat::Question question, axiomat::Majority majority, int minVotes);

protected:
    void showEvent(QShowEvent* event) override;

private:
    StudyPane& showPane();
    template <typename Pane>
    Pane& paneOf(Step step);

    Document& m_document;
    QTabBar* m_steps;
    QComboBox* m_question;
    Banner* m_banner;
    QStackedWidget* m_stack;
    std::map<std::pair<int, int>, StudyPane*> m_panes; ///< by question and step
};

} // namespace axiomat
