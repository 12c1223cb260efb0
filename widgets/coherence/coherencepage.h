#pragma once

#include "widgets/coherence/coherence.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace axiomat {

class ExplanationView;

/// Says what is known of coherence and by whom, above the faults with their explanations.
class CoherencePage : public QWidget {
    Q_OBJECT

public:
    CoherencePage(Document& document, Coherence& coherence, QWidget* parent = nullptr);

    void select(const Axiom& fault);

signals:
    void entityActivated(axiomat::TermId entity);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showSummary();
    void showFaults();

    Coherence& m_coherence;
    QLabel* m_symbol;
    QLabel* m_headline;
    QLabel* m_details;
    QPushButton* m_check;
    ExplanationView* m_faults;
};

} // namespace axiomat
