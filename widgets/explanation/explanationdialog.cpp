#include "widgets/explanation/explanationdialog.h"

#include "widgets/explanation/explanationview.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace axiomat {

ExplanationDialog::ExplanationDialog(Document& document, ReasonerPtr reasoner, std::vector<Axiom> conclusions,
                                     QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Explanation"));
    resize(conclusions.size() > 1 ? 920 : 700, 460);
    auto* view = new ExplanationView(document);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(view, 1);
    layout->addWidget(buttons);
    view->setConclusions(std::move(reasoner), std::move(conclusions));
    view->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view, &ExplanationView::retracted, this, &QDialog::accept);
    connect(view, &ExplanationView::entityActivated, this, [this](TermId entity) {
        reject();
        emit entityActivated(entity);
    });
}

} // namespace axiomat
