#pragma once

#include "model/annotation/gold.h"
#include "widgets/annotate/studypane.h"

class QComboBox;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace axiomat {

class SheetTable;
struct GoldAxioms;

/// The majority sets: their sizes, their pairs, and the one step that turns answers into axioms.
class GoldPane : public StudyPane {
    Q_OBJECT

public:
    GoldPane(Document& document, Question question, Banner& banner);

signals:
    void evaluationRequested(axiomat::Question question, axiomat::Majority majority, int minVotes);

protected:
    void refresh() override;

private:
    QWidget* makeSets();
    Majority chosenMajority() const;
    /// Gives the set that is chosen now; for any thread.
    std::function<std::vector<GoldPair>(const Ontology&)> chosenSet() const;
    void apply();
    void adopt(const GoldAxioms& axioms);

    QSpinBox* m_minVotes;
    QComboBox* m_majority;
    SheetTable* m_sizes;
    SheetTable* m_pairs;
    QPushButton* m_apply = nullptr;
    QStackedWidget* m_setsOrEmpty;
};

} // namespace axiomat
