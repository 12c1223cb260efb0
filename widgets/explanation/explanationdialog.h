#pragma once

#include "widgets/document/document.h"

#include <QDialog>

namespace axiomat {

/// Explains conclusions, given with root causes first, of a reasoner that may have assumed axioms.
/// Retracting an axiom accepts the dialog, and following a link rejects it. It must go before the document.
class ExplanationDialog : public QDialog {
    Q_OBJECT

public:
    ExplanationDialog(Document& document, ReasonerPtr reasoner, std::vector<Axiom> conclusions, QWidget* parent);

signals:
    void entityActivated(axiomat::TermId entity);
};

} // namespace axiomat
