#pragma once

#include "widgets/annotate/studypane.h"

class QLabel;
class QLineEdit;
class QStackedWidget;

namespace axiomat {

class SheetTable;
struct Merge;

/// Takes in returned packets and tables, and shows who has voted and how far they agree.
class VotesPane : public StudyPane {
    Q_OBJECT

public:
    VotesPane(Document& document, Question question, Banner& banner);

    void chooseAndMerge();

protected:
    void refresh() override;

private:
    QLayout* makeBar();
    QWidget* makeFigures();
    void adopt(const Merge& merge);

    SheetTable* m_returns;
    SheetTable* m_agreement;
    SheetTable* m_annotators;
    QLineEdit* m_tableAnnotator;
    QLabel* m_elsewhere;
    QStackedWidget* m_figuresOrEmpty;
};

} // namespace axiomat
